"""The outermost check on every request, pages and socket alike: its Host, Origin and size."""

import ipaddress
from collections.abc import Iterable
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from .limits import MAX_MESSAGE_BYTES


class Guard:
    """A web page elsewhere could otherwise reach this server by pointing its own name at it."""

    def __init__(self, app: WSGIApplication, names: Iterable[str], origin: str | None) -> None:
        """`origin` is that of `--address`. A proxy there need not pass its own Host header on."""
        self._app = app
        self._names = {"localhost", *(name.lower().removesuffix(".") for name in names)}
        self._origin = origin

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        host, length = environ.get("HTTP_HOST", "").lower(), environ.get("CONTENT_LENGTH") or "0"
        origin = environ.get("HTTP_ORIGIN", f"http://{host}").lower()
        if not self._is_ours(host):
            status = "403 Forbidden"
            reason = "Cheat Party does not answer to that name. Use the address on the TV."
        elif origin not in (f"http://{host}", f"https://{host}", self._origin):
            status, reason = "403 Forbidden", "Cheat Party answers only to its own pages."
        elif not length.isdecimal() or int(length) > MAX_MESSAGE_BYTES:
            status = "413 Content Too Large"
            reason = f"A message is at most {MAX_MESSAGE_BYTES} bytes."
        else:
            return self._app(environ, start_response)
        start_response(status, [("Content-Type", "text/plain; charset=utf-8")])
        return [reason.encode()]

    def _is_ours(self, host: str) -> bool:
        try:
            name = (urlsplit(f"//{host}").hostname or "").removesuffix(".")
            if name not in self._names:
                ipaddress.ip_address(name)
        except ValueError:
            return False
        return True
