"""Scripts, styles, fonts and catalogues: compressed, and cached for ever under a versioned path.

The version is a hash of them all, so an upgrade or an edit changes every address at once. The
bundle is laid over the sources, unless one of those has been edited since it was built.
"""

import gzip
import hashlib
import json
from functools import lru_cache
from pathlib import Path, PurePosixPath

import msgspec
from flask import Response, abort, request

_PACKAGE = Path(__file__).parents[1]
# A wheel has the pages inside the package, and a checkout has them beside server/.
IN_A_CHECKOUT = not (_PACKAGE / "static").is_dir()
PAGES_ROOT = _PACKAGE.parents[1] if IN_A_CHECKOUT else _PACKAGE

_MADE_FROM = "made-from.json"  # Written by tools/build/bundle.py.
# Not `mimetypes`: it reads the Windows registry, which can call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff2": "font/woff2",
}


class Assets:
    """`root` holds static/, templates/ and bundle/. They are read once, and again by `reread`."""

    def __init__(self, root: Path = PAGES_ROOT, *, use_bundle: bool = True) -> None:
        self._root = root
        self._use_bundle = use_bundle
        self.reread()

    def reread(self) -> None:
        self._files = _files_in(self._root / "static")
        bundle = _files_in(self._root / "bundle") if self._use_bundle else {}
        self.bundled = _MADE_FROM in bundle and self._are_unedited(bundle.pop(_MADE_FROM))
        if self.bundled:
            self._files |= bundle
        digest = hashlib.sha256()
        for name, body in sorted(self._files.items()):
            digest.update(f"{name} {len(body)} ".encode() + body)
        self._version = digest.hexdigest()[:12]
        self.prefix = f"/static/{self._version}/"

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

    def _are_unedited(self, made_from: bytes) -> bool:
        sources = {f"static/{name}": body for name, body in self._files.items()} | {
            f"templates/{file.name}": file.read_bytes()
            for file in self._root.glob("templates/*.html")
        }
        return all(
            name in sources and hashlib.sha256(sources[name]).hexdigest() == digest
            for name, digest in json.loads(made_from).items()
        )


def _files_in(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.suffix in _TYPES)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@lru_cache(maxsize=512)
def _zipped(body: bytes) -> bytes:
    return gzip.compress(body)
