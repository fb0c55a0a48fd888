"""The checkout's .venv: made from the locked versions, and mended whatever state it is in."""

import hashlib
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypedDict

LOCK = "constraints.txt"
TESTED_PYTHON = "3.13"
_NO_NETWORK = re.compile("Retrying|ConnectionError|ProxyError|SSLError|timed out")
_NO_WHEEL = re.compile(r"(?:No matching distribution found for|Cannot install) ([\w.-]+)")


class SetUpFailed(Exception):
    """Its text tells the host what to do."""


class _Record(TypedDict):
    python: str
    recipe: str
    extras: list[str]
    files: dict[str, int]  # Everything that was installed, with its size.


class Environment:
    def __init__(self, checkout: Path, folder: str = ".venv") -> None:
        self._checkout = checkout
        self.folder = checkout / folder
        self.python = self.folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        self._record_file = self.folder / "installed.json"

    def provide(self, extras: Iterable[str]) -> None:
        """Make sure of the dependencies, and of these optional ones from pyproject.toml."""
        wanted, record = set(extras), self._sound_record()
        if record is None:
            self._start_afresh(wanted)
        elif record["recipe"] != self._recipe():
            self._install(wanted)
        elif not wanted <= set(record["extras"]):
            self._install(wanted.union(record["extras"]))

    def variables(self) -> dict[str, str]:
        """For programs run in it. macOS ignores a .pth file that iCloud has marked as hidden."""
        paths = [str(self._checkout / "server"), os.environ.get("PYTHONPATH")]
        return os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, paths))}

    def _sound_record(self) -> _Record | None:
        """What was installed, if this Python did it and all of it is still there."""
        try:
            record: _Record = json.loads(self._record_file.read_text("utf-8"))
            files = record["files"].items()
            is_whole = all((self.folder / name).lstat().st_size == size for name, size in files)
            is_ours = record["python"] == _this_python() and self.python.exists()
        except (OSError, ValueError, KeyError, TypeError):
            return None
        return record if is_whole and is_ours else None

    def _start_afresh(self, extras: set[str]) -> None:
        """The old one comes back if this fails: with no internet, it may be all that there is."""
        old = self.folder.with_name(f"{self.folder.name}.old")
        _remove(old)
        if os.path.lexists(self.folder):
            self.folder.rename(old)
        try:
            self._create()
            self._install(extras)
        except BaseException:
            _remove(self.folder)
            if os.path.lexists(old):
                old.rename(self.folder)
            raise
        _remove(old)

    def _create(self) -> None:
        print("Making a place for Cheat Party's libraries.", flush=True)
        # This may be the very Python of the .venv that has just been moved away.
        base_python = getattr(sys, "_base_executable", sys.executable)
        if subprocess.call([base_python, "-m", "venv", str(self.folder)]):
            raise SetUpFailed(
                "This Python cannot make a .venv. On Debian, Ubuntu or Raspberry Pi OS, run: "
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
        record = _Record(
            python=_this_python(), recipe=self._recipe(), extras=sorted(extras), files=self._files()
        )
        self._record_file.write_text(json.dumps(record), "utf-8")

    def _recipe(self) -> str:
        declared = _project(self._checkout)
        needs = json.dumps([declared["dependencies"], declared["optional-dependencies"]])
        return hashlib.sha256(needs.encode() + (self._checkout / LOCK).read_bytes()).hexdigest()

    def _files(self) -> dict[str, int]:
        return {
            path.relative_to(self.folder).as_posix(): path.lstat().st_size
            for path in self.folder.rglob("*")
            if path.is_file() and path.suffix != ".pyc" and path != self._record_file
        }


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
        return (
            "Install Node.js, then start Cheat Party again. "
            "On a Raspberry Pi or Debian: sudo apt install npm"
        )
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


def _this_python() -> str:
    """A security update of the same Python changes nothing here, and needs no new download."""
    return f"{sysconfig.get_python_version()} {sysconfig.get_platform()} {sys.base_prefix}"


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
