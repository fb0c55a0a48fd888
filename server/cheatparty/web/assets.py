"""Scripts, styles, fonts and catalogues: compressed, and cached for ever under a versioned path.

The version is a hash of them all, so an upgrade or an edit changes every address at once.
"""

import gzip
import hashlib
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import msgspec
from flask import Response, abort, request

_PACKAGE = Path(__file__).parents[1]
# A wheel has the pages inside the package, and a checkout has them beside server/.
IN_A_CHECKOUT = not (_PACKAGE / "bundle").is_dir()
PAGES_ROOT = _PACKAGE.parents[1] if IN_A_CHECKOUT else _PACKAGE

# Not `mimetypes`: it reads the Windows registry, which can call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class _Chunk(msgspec.Struct, rename="camel"):
    """An entry of Vite's manifest."""

    file: str
    css: list[str] = []
    is_entry: bool = False
    is_dynamic_entry: bool = False


class PageFiles(NamedTuple):
    script: str
    styles: list[str]
    later: list[str]  # What the page fetches in the background.


class Assets:
    """The built pages in `bundle`. They are read once, and again by `reread`."""

    def __init__(self, bundle: Path = PAGES_ROOT / "bundle") -> None:
        self._bundle = bundle
        self.reread()

    def reread(self) -> None:
        files = (path for path in self._bundle.rglob("*") if path.suffix in _TYPES)
        self._files = {
            path.relative_to(self._bundle).as_posix(): path.read_bytes() for path in files
        }
        manifests = self._bundle.glob("*/manifest.json")
        self.pages = {path.parent.name: _page_files(path.read_bytes()) for path in manifests}
        self.languages = list(msgspec.json.decode(self._files["locales/languages.json"]))
        digest = hashlib.sha256()
        for name, body in sorted(self._files.items()):
            digest.update(f"{name} {len(body)} ".encode() + body)
        self._version = digest.hexdigest()[:12]
        self.prefix = f"static/{self._version}/"

    def serve(self, version: str, name: str) -> Response:
        body = self._files[name] if name in self._files else self._joined_catalogues(name)
        response = Response(body, mimetype=_TYPES[PurePosixPath(name).suffix])
        if request.accept_encodings["gzip"]:
            response.set_data(_zipped(body))
            response.content_encoding = "gzip"
        response.vary.add("Accept-Encoding")
        if version == self._version:
            response.headers["Cache-Control"] = "max-age=31536000, immutable"
        return response

    def catalogue(self, language: str, name: str) -> dict[str, object]:
        file = self._files[f"locales/{language}/{name}.json"]
        return msgspec.json.decode(file, type=dict[str, object])

    def _joined_catalogues(self, name: str) -> bytes:
        """locales/en/a+b.json is a.json and b.json as one, which spares a page its requests."""
        path = PurePosixPath(name)
        parts = dict.fromkeys(f"{path.parent}/{part}.json" for part in path.stem.split("+"))
        if path.suffix != ".json" or not parts.keys() <= self._files.keys():
            abort(404)
        catalogue: dict[str, object] = {}
        for part in parts:
            catalogue |= msgspec.json.decode(self._files[part])
        return msgspec.json.encode(catalogue)


def _page_files(manifest: bytes) -> PageFiles:
    chunks = msgspec.json.decode(manifest, type=dict[str, _Chunk]).values()
    (entry,) = (chunk for chunk in chunks if chunk.is_entry)
    later = [file for each in chunks if each.is_dynamic_entry for file in (each.file, *each.css)]
    return PageFiles(entry.file, entry.css, later)


@lru_cache(maxsize=512)
def _zipped(body: bytes) -> bytes:
    return gzip.compress(body)
