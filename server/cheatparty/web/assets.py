"""Scripts, styles, fonts and catalogues: compressed, and cached for ever under a versioned path.

The version is a hash of them all, so an upgrade or an edit changes every address at once, and
relative imports keep working with no build step.
"""

import gzip
import hashlib
from pathlib import Path

from flask import Response, abort, request

_PACKAGE = Path(__file__).parents[1]
# A wheel has the pages inside the package, and a checkout has them beside server/.
PAGES_ROOT = _PACKAGE if (_PACKAGE / "static").is_dir() else _PACKAGE.parents[1]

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
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._listing: list[tuple[Path, int, int]] = []
        self._files: dict[str, bytes] = {}
        self._zipped: dict[str, bytes] = {}
        self._version = ""

    def prefix(self) -> str:
        """Where the files are served now. Asking notices edits, so a reload shows them."""
        files = sorted(path for path in self._folder.rglob("*") if path.suffix in _TYPES)
        listing = [(path, (stat := path.stat()).st_mtime_ns, stat.st_size) for path in files]
        if listing != self._listing:
            self._listing = listing
            self._files = {
                path.relative_to(self._folder).as_posix(): path.read_bytes() for path in files
            }
            self._zipped = {}
            digest = hashlib.sha256()
            for name, body in self._files.items():
                digest.update(f"{name} {len(body)} ".encode() + body)
            self._version = digest.hexdigest()[:12]
        return f"/static/{self._version}/"

    def serve(self, version: str, name: str) -> Response:
        if version != self._version:
            self.prefix()
        if name not in self._files:
            abort(404)
        response = Response(self._files[name], mimetype=_TYPES[Path(name).suffix])
        if request.accept_encodings["gzip"]:
            if name not in self._zipped:
                self._zipped[name] = gzip.compress(self._files[name])
            response.set_data(self._zipped[name])
            response.content_encoding = "gzip"
        response.vary.add("Accept-Encoding")
        if version == self._version:
            response.headers["Cache-Control"] = "max-age=31536000, immutable"
        return response
