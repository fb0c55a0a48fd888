"""Installing npm's lints and test tools into node_modules, when the lock has changed."""

import hashlib
import sys

from . import ROOT, node

STAMP = ROOT / "node_modules" / ".installed-from"


def main() -> None:
    wanted = hashlib.sha256((ROOT / "package-lock.json").read_bytes()).hexdigest()
    if not (STAMP.exists() and STAMP.read_text("ascii") == wanted):
        print("Downloading the lints and test tools for the pages.", flush=True)
        if failure := node.run("npm", node.CLEAN_INSTALL, cwd=ROOT).returncode:
            sys.exit(failure)
        STAMP.write_text(wanted, "ascii")


if __name__ == "__main__":
    main()
