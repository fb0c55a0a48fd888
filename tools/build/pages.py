"""Building static/ into bundle/: `python -m tools.build.pages [--watch | --tools]`."""

import hashlib
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

from . import ROOT, node

BUNDLE = ROOT / "bundle"
MODULES = ROOT / "node_modules"
_LOCK = ROOT / "package-lock.json"
_CONFIG = Path(__file__).with_name("vite.config.js")
_BUILT_FROM = BUNDLE / "built-from.sha256"
_INSTALLED_FROM = MODULES / ".installed-from"


def are_built() -> bool:
    return _read(_BUILT_FROM) == _sources()


def build() -> None:
    if are_built():
        return
    sources = _sources()
    shutil.rmtree(BUNDLE, ignore_errors=True)
    vite(_CONFIG)
    for licence in MODULES.glob("@fontsource/*/LICENSE"):
        shutil.copy(licence, BUNDLE / "fonts" / f"{licence.parent.name}.txt")
    _BUILT_FROM.write_text(sources, "ascii")


def vite(config: Path, *flags: str) -> None:
    install(with_tools=False)
    program = MODULES / "vite" / "bin" / "vite.js"
    node.run("node", [str(program), "build", f"--config={config}", *flags], cwd=ROOT, check=True)


def install(*, with_tools: bool) -> None:
    """Only when the lock has changed, so that building again needs no internet."""
    least, whole = _digest([_LOCK]), _digest([_LOCK]) + " with tools"
    wanted = whole if with_tools else least
    if _read(_INSTALLED_FROM) not in (wanted, whole):
        print("Downloading what builds the pages.", flush=True)
        omit = [] if with_tools else ["--omit=dev"]
        node.run("npm", [*node.CLEAN_INSTALL, *omit], cwd=ROOT, check=True)
        _INSTALLED_FROM.write_text(wanted, "ascii")


def _sources() -> str:
    # Names that start with a dot are a file manager's or an editor's.
    return _digest([_LOCK, _CONFIG, *sorted((ROOT / "static").rglob("[!.]*.*"))])


def _digest(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in files:
        digest.update(file.relative_to(ROOT).as_posix().encode() + file.read_bytes())
    return digest.hexdigest()


def _read(stamp: Path) -> str | None:
    return stamp.read_text("ascii") if stamp.exists() else None


if __name__ == "__main__":
    if "--tools" in sys.argv:
        install(with_tools=True)
    build()
    if "--watch" in sys.argv:
        vite(_CONFIG, "--watch", "--logLevel=info")
