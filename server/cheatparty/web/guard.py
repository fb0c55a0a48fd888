"""The outermost check on every request, pages and socket alike: its Host, Origin and size."""

import ipaddress
from collections.abc import Iterable
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from .limits import MAX_MESSAGE_BYTES

_PROXY_HEADERS = (
    "HTTP_X_FORWARDED_FOR",
    "HTTP_X_FORWARDED_HOST",
    "HTTP_X_REAL_IP",
    "HTTP_FORWARDED",
    "HTTP_VIA",
)


class Guard:
    """A web page elsewhere could otherwise reach this server by pointing its own name at it."""

    def __init__(self, app: WSGIApplication, names: Iterable[str]) -> None:
        self._app = app
        self._names = {"localhost", *(name.lower() for name in names)}

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        host, length = environ.get("HTTP_HOST", "").lower(), environ.get("CONTENT_LENGTH") or "0"
        if not self._is_ours(host):
            status = "403 Forbidden"
            reason = "Cheat Party does not answer to that name. Use the address on the TV."
        elif environ.get("HTTP_ORIGIN", f"http://{host}").lower() != f"http://{host}":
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
            name = urlsplit(f"//{host}").hostname or ""
            if name not in self._names:
                ipaddress.ip_address(name)
        except ValueError:
            return False
        return True


def is_local(environ: WSGIEnvironment) -> bool:
    """Whether a request comes from the host machine itself, and not through a proxy on it."""
    if any(header in environ for header in _PROXY_HEADERS):
        return False
    peer = environ["REMOTE_ADDR"]
    return peer == environ.get("SERVER_ADDR") or ipaddress.ip_address(peer).is_loopback
