"""The checkout's .venv: made from the locked versions, tested at each start, and else made anew."""

import hashlib
import json
import os
import platform
import re
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

LOCK = "tools/build/constraints.txt"
TESTED_PYTHON = "3.13"
# Run by the .venv's own Python: every file that pip recorded is there, at its size.
_SELF_TEST = """
import csv, importlib.metadata as installed, os, sys
assert all(map(installed.distribution, sys.argv[1:]))
for library in installed.distributions():
    os.chdir(library.locate_file(""))
    for name, _, size in csv.reader(library.read_text("RECORD").splitlines()):
        assert not size or os.path.getsize(name) == int(size)
"""
_NO_NETWORK = re.compile("Retrying|ConnectionError|ProxyError|SSLError|timed out")
_NO_WHEEL = re.compile(r"(?:No matching distribution found for|Cannot install) ([\w.-]+)")


class SetUpFailed(Exception):
    """Its text tells the host what to do."""


class Environment:
    def __init__(self, checkout: Path, folder: str = ".venv") -> None:
        self._checkout = checkout
        self.folder = checkout / folder
        self.python = self.folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        self._record_file = self.folder / "installed.json"

    def provide(self, extras: Iterable[str]) -> None:
        """Make sure of the dependencies, and of these optional ones from pyproject.toml."""
        wanted, installed = set(extras), self._installed_extras()
        if installed is None:
            self._create()
        if installed is None or not wanted <= installed:
            self._install(wanted.union(installed or ()))

    def variables(self) -> dict[str, str]:
        """For programs run in it. macOS ignores a .pth file that iCloud has marked as hidden."""
        paths = [str(self._checkout / "server"), os.environ.get("PYTHONPATH")]
        return os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, paths))}

    def _installed_extras(self) -> set[str] | None:
        """None unless it was made from today's lock, and passes its test."""
        names = [re.split(r"[^\w.-]", each)[0] for each in requirements(self._checkout)]
        try:
            record = json.loads(self._record_file.read_text("utf-8"))
            test = subprocess.run([self.python, "-Ic", _SELF_TEST, *names], capture_output=True)
            is_sound = record["recipe"] == self._recipe() and test.returncode == 0
            return set(record["extras"]) if is_sound else None
        except (OSError, ValueError, KeyError, TypeError):
            return None

    def _create(self) -> None:
        print("Making a place for Cheat Party's libraries.", flush=True)
        # This may be the very Python of the .venv that is about to be cleared.
        base_python = getattr(sys, "_base_executable", sys.executable)
        if subprocess.call([base_python, "-m", "venv", "--clear", str(self.folder)]):
            raise SetUpFailed(
                "This Python cannot make a .venv. Close any other Cheat Party, or delete "
                f"{self.folder}. On Debian, Ubuntu or Raspberry Pi OS, run: "
                "sudo apt install python3-venv"
            )
        # The path is relative because Python 3.11 on Windows misreads one with an "ë" in it.
        libraries = Path(sysconfig.get_path("purelib", "venv", {"base": str(self.folder)}))
        to_source = os.path.relpath(self._checkout / "server", libraries)
        (libraries / "cheatparty.pth").write_text(to_source + "\n", "ascii")

    def _install(self, extras: set[str]) -> None:
        print("Downloading libraries. This needs the internet, once.", flush=True)
        pip = [str(self.python), "-m", "pip", "install", "--disable-pip-version-check"]
        # Left to itself, pip would spend an hour compiling what has no wheel, and then fail.
        locked = ["--only-binary", ":all:", "--constraint", LOCK]
        _run_showing_progress(
            [*pip, *locked, *requirements(self._checkout, extras)], self._checkout
        )
        record = {"recipe": self._recipe(), "extras": sorted(extras)}
        self._record_file.write_text(json.dumps(record), "utf-8")

    def _recipe(self) -> str:
        declared = _project(self._checkout)
        needs = json.dumps([declared["dependencies"], declared["optional-dependencies"]])
        return hashlib.sha256(needs.encode() + (self._checkout / LOCK).read_bytes()).hexdigest()


def requirements(checkout: Path, extras: Iterable[str] = ()) -> list[str]:
    declared = _project(checkout)
    optional = [each for extra in extras for each in declared["optional-dependencies"][extra]]
    return [*declared["dependencies"], *optional]


def advice_after(pip_output: str) -> str:
    """One line on what to do about pip's failure."""
    if _NO_NETWORK.search(pip_output):
        return "The download failed. Connect to the internet, then start Cheat Party again."
    if (missing := _NO_WHEEL.search(pip_output)) is None:
        return "Setting up failed for the reason above. Mend that, then start Cheat Party again."
    if missing[1].startswith("nodejs"):
        return "Install Node.js 22.18 or newer from nodejs.org, then start Cheat Party again."
    return (
        f"There is no ready-made {missing[1]} for Python {platform.python_version()} on this "
        f"system. Install 64-bit Python {TESTED_PYTHON} (on a Raspberry Pi, the 64-bit system)."
    )


def _run_showing_progress(pip: list[str], folder: Path) -> None:
    output = ""
    with subprocess.Popen(
        pip,
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    ) as process:
        for line in process.stdout or ():
            output += line
            if package := re.match(r"Collecting ([\w.-]+)", line):
                print(f"  {package[1]}", flush=True)
            elif line.startswith("Installing collected"):
                print("Unpacking them.", flush=True)
            elif "Retrying" in line:
                print("  No answer from the internet. Trying again.", flush=True)
    if process.returncode:
        print(output, file=sys.stderr)
        raise SetUpFailed(advice_after(output))


def _project(checkout: Path) -> dict[str, Any]:
    declared: dict[str, Any] = tomllib.loads((checkout / "pyproject.toml").read_text("utf-8"))
    return dict(declared["project"])
