"""The pages' scripts and styles, joined and made small in bundle/ by bundle.js."""

import hashlib
import json
import shutil
from pathlib import Path

from . import ROOT, WORKSHOP, node, packages

BUNDLE = ROOT / "bundle"
# The server reads this too, and serves the sources if one of them has been edited since.
MADE_FROM = BUNDLE / "made-from.json"
RECIPE = BUNDLE / "recipe.sha256"
_BUNDLER = Path(__file__).with_suffix(".js")


def is_current() -> bool:
    wanted = {MADE_FROM: _sources(), RECIPE: _recipe()}
    return all(file.exists() and file.read_text("ascii") == text for file, text in wanted.items())


def build() -> None:
    packages.install()
    sources = _sources()
    shutil.rmtree(BUNDLE, ignore_errors=True)
    node.run("node", [str(_BUNDLER), str(WORKSHOP), str(BUNDLE)], cwd=ROOT, check=True)
    RECIPE.write_text(_recipe(), "ascii")
    MADE_FROM.write_text(sources, "ascii")


def _sources() -> str:
    patterns = ("static/**/*.js", "static/**/*.css", "templates/*.html")
    files = [file for pattern in patterns for file in ROOT.glob(pattern)]
    digests = {file.relative_to(ROOT).as_posix(): _digest(file.read_bytes()) for file in files}
    return json.dumps(digests, indent=0, sort_keys=True)


def _recipe() -> str:
    return _digest(_BUNDLER.read_bytes() + packages.LOCK.read_bytes())


def _digest(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()
