"""Every lint and type check: `python run.py lint`. One that fails does not hide the rest."""

import subprocess
import sys

from . import ROOT, node

PYTHON_LINTS = (
    ("-m", "ruff", "check"),
    ("-m", "ruff", "format", "--check"),
    ("-m", "mypy"),
    ("-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"),
)
# Neither script may start the other: in the Node.js that pip lends, `npm` on the PATH does not run.
NPM_LINTS = (("lint",), ("prettier", "--", "--check"))


def main() -> None:
    failures = [subprocess.call([sys.executable, *lint], cwd=ROOT) for lint in PYTHON_LINTS]
    failures += [
        node.run("npm", ["run", "--silent", *lint], cwd=ROOT).returncode for lint in NPM_LINTS
    ]
    sys.exit(any(failures))


if __name__ == "__main__":
    main()
