"""The npm packages that the pages are built from and with."""

import shutil

from . import ROOT, WORKSHOP, node

LOCK = ROOT / "package-lock.json"
# A folder of their own, since `npm ci` would empty a developer's node_modules.
MODULES = WORKSHOP / "node_modules"
_INSTALLED_FROM = MODULES / ".installed-from.json"


def install() -> None:
    """Only when the lock has changed, so that building again needs no internet."""
    if _INSTALLED_FROM.exists() and _INSTALLED_FROM.read_bytes() == LOCK.read_bytes():
        return
    WORKSHOP.mkdir(exist_ok=True)
    for file in (ROOT / "package.json", LOCK):
        shutil.copy(file, WORKSHOP)
    node.run("npm", [*node.CLEAN_INSTALL, "--omit=dev"], cwd=WORKSHOP, check=True)
    shutil.copy(LOCK, _INSTALLED_FROM)
