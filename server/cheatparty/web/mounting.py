"""Answering under the path in `--address`, whether or not the proxy takes that path off."""

from collections.abc import Iterable
from urllib.parse import unquote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, redirect


def under_path(routes: Flask, path: str, app: WSGIApplication) -> WSGIApplication:
    """A path such as /games could be meant for a route, so the proxy has to take that one off."""
    prefix = unquote(path, "latin-1")  # As WSGI gives it.
    if not prefix or any(
        f"{rule}/".startswith(f"{prefix}/") for rule in routes.url_map.iter_rules()
    ):
        return app

    def mounted(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["PATH_INFO"] == prefix:  # The page's relative addresses need the slash.
            return redirect(f"{path}/")(environ, start_response)
        if environ["PATH_INFO"].startswith(f"{prefix}/"):
            environ["PATH_INFO"] = environ["PATH_INFO"].removeprefix(prefix)
        return app(environ, start_response)

    return mounted
