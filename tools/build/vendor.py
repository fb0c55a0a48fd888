"""The pages' libraries and fonts: fetched by npm, and copied into static/vendor."""

import hashlib
import shutil
from pathlib import Path

from . import ROOT, packages

VENDOR = ROOT / "static" / "vendor"
STAMP = VENDOR / "stamp.txt"

# Name in static/vendor: (the module that has its types, its file in node_modules).
SCRIPTS = {
    "preact": ("preact", "preact/dist/preact.module.js"),
    "hooks": ("preact/hooks", "preact/hooks/dist/hooks.module.js"),
    "htm": ("htm", "htm/dist/htm.module.js"),
    "socket.io": ("socket.io-client", "socket.io-client/dist/socket.io.esm.min.js"),
}
FONTS = {"lilita-one": [400], "atkinson-hyperlegible-next": [700], "signika": [700]}
LICENSED = ["preact", "htm", "socket.io-client", *(f"@fontsource/{font}" for font in FONTS)]


def is_current() -> bool:
    return STAMP.exists() and STAMP.read_text("ascii") == _wanted_stamp()


def fetch() -> None:
    packages.install()
    _copy_to_vendor(packages.MODULES)
    STAMP.write_text(_wanted_stamp(), "ascii")


def _wanted_stamp() -> str:
    recipe = packages.LOCK.read_bytes() + Path(__file__).read_bytes()
    return hashlib.sha256(recipe).hexdigest()


def _copy_to_vendor(modules: Path) -> None:
    shutil.rmtree(VENDOR, ignore_errors=True)
    VENDOR.mkdir()
    for name, (typed_by, source) in SCRIPTS.items():
        code = (modules / source).read_text("utf-8").split("//# sourceMappingURL")[0]
        # Old TVs have no import maps, so the one bare import becomes a relative one.
        code = code.replace('from"preact"', 'from"./preact.js"')
        (VENDOR / f"{name}.js").write_text(code, "utf-8")
        exported = "{ default }" if name == "htm" else "*"
        (VENDOR / f"{name}.d.ts").write_text(f'export {exported} from "{typed_by}";\n', "utf-8")
    for font, weights in FONTS.items():
        for weight in weights:
            for subset in ("latin", "latin-ext"):
                file = f"{font}-{subset}-{weight}-normal.woff2"
                shutil.copy(modules / "@fontsource" / font / "files" / file, VENDOR)
    for package in LICENSED:
        shutil.copy(modules / package / "LICENSE", VENDOR / f"{Path(package).name}.LICENSE.txt")
