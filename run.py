"""Cheat Party, from a checkout. Each command first sets up what it needs, in .venv.

python run.py [flags]          start the party
python run.py test [--quick]   run the tests; other flags go to pytest
python run.py lint             run the lints and type checks
python run.py watch            build the pages again after each edit
python run.py package          build the program to double-click, into dist/
"""

# An old Python must be able to read this far, so this file uses no newer syntax.
import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(
            "Cheat Party needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ". "
            "Get it from https://www.python.org/downloads/"
        )
    from tools.build.commands import main

    main(sys.argv[1:])
