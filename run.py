"""Start the party (`python run.py [flags]`) or its tests (`python run.py test [flags]`).

On first use, and when the dependencies change, this installs the project into .venv.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = str(ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
RECIPE = ("pyproject.toml", "package-lock.json", "hatch_build.py")


def set_up(testing: bool) -> None:
    digest = hashlib.sha256((str(ROOT) + sys.version).encode())
    for name in RECIPE:
        digest.update((ROOT / name).read_bytes())
    stamp = ENVIRONMENT / (("test-" if testing else "play-") + digest.hexdigest()[:16])
    if stamp.exists() and (ROOT / "static" / "vendor").exists():
        return
    print("Setting up Cheat Party. This needs the internet, once.", flush=True)
    install = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    for step in (
        [sys.executable, "-m", "venv", str(ENVIRONMENT)],
        [*install, "--editable", ".[test]" if testing else "."],
    ):
        if subprocess.call(step, cwd=str(ROOT)):
            sys.exit("Setting up failed for the reason above. Mend that, then run this again.")
    stamp.touch()
    stamp.with_name("play-" + digest.hexdigest()[:16]).touch()


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this is the file that an old Python meets
        sys.exit("Cheat Party needs Python 3.11 or newer. This is " + sys.version.split()[0] + ".")
    testing = sys.argv[1:2] == ["test"]
    set_up(testing)
    if testing:
        os.chdir(ROOT)
        command = [PYTHON, "-m", "pytest", *sys.argv[2:]]
    else:
        command = [PYTHON, "-m", "cheatparty", *sys.argv[1:]]
    if os.name == "nt":
        # Windows cannot replace a process. Ctrl+C reaches the child, which stops by itself.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main()
