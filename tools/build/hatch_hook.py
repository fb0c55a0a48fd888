"""Build hook: builds the pages, and ships them in the package."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).parents[2]))
from tools.build import PAGE_FOLDERS, ROOT, node, pages


class PagesHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        borrows_npm = not (pages.are_built() or node.is_on_this_machine())
        return self.metadata.core.optional_dependencies["node"] if borrows_npm else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        pages.build()
        if self.target_name == "wheel" and version != "editable":
            for name in PAGE_FOLDERS:
                build_data["force_include"][str(ROOT / name)] = f"cheatparty/{name}"
