"""Rewrite constraints.txt: `python -m tools.build.lock [--upgrade]`. It needs uv on the PATH."""

import subprocess
import sys

from . import ROOT
from .environment import LOCK

if __name__ == "__main__":
    every_system = ["--universal", "--python-version", "3.11", "--all-extras"]
    plain = ["--no-annotate", "--custom-compile-command", "python -m tools.build.lock", "--quiet"]
    command = ["uv", "pip", "compile", "pyproject.toml", "--output-file", LOCK]
    sys.exit(subprocess.call([*command, *every_system, *plain, *sys.argv[1:]], cwd=ROOT))
