"""The app factory, and what every response has in common."""

import base64
import hashlib
import re
from collections.abc import Iterable
from functools import partial
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, render_template, request

from ..game.refusal import Refusal
from ..party.connection import refused
from ..party.tables import Tables
from .assets import IN_A_CHECKOUT, PAGES_ROOT, Assets
from .backup import backup_routes
from .guard import Guard
from .history import history_routes
from .invitation import Invitation
from .limits import MAX_CONNECTIONS, MAX_MESSAGE_BYTES
from .members import member_routes
from .mounting import under_path
from .owner import OWNER_KEY
from .routes import as_json, network_routes, table_routes
from .sockets import Sockets

# The one inline script. The policy names it by its hash, and so allows no other.
_BOOT = (PAGES_ROOT / "templates" / "boot.js").read_text("utf-8")
_BOOT_HASH = base64.b64encode(hashlib.sha256(_BOOT.encode()).digest()).decode()

_TYPED = re.compile(r"(/tv|/history|/t/\w+(?:/tv)?)/?", re.IGNORECASE)
_ASKED_PATH = "cheatparty.asked_path"
_STATUS = {
    "not_owner": 403,
    "no_such_member": 404,
    "too_many_tables": 429,
    "not_saved": 507,
    "damaged_game": 500,
    "no_backup": 500,
}


def create_app(
    tables: Tables,
    invitation: Invitation,
    names: Iterable[str],
    assets: Assets,
    owner_key: str,
    connections: int = MAX_CONNECTIONS,
) -> Flask:
    """`names` are the host names to answer to, besides localhost and bare addresses."""
    app = Flask(__name__, static_folder=None, template_folder=PAGES_ROOT / "templates")
    app.config.update(MAX_CONTENT_LENGTH=MAX_MESSAGE_BYTES, TEMPLATES_AUTO_RELOAD=IN_A_CHECKOUT)
    app.add_url_rule("/static/<version>/<path:name>", view_func=assets.serve)
    app.register_blueprint(table_routes(tables, invitation, assets))
    app.register_blueprint(network_routes(tables, invitation))
    app.register_blueprint(backup_routes(tables.database))
    app.register_blueprint(history_routes(tables))
    app.register_blueprint(member_routes(tables))
    app.config[OWNER_KEY] = owner_key
    address = invitation.address
    origin = address.origin(invitation.port) if address else None
    app.after_request(partial(_protected, origin))

    @app.context_processor
    def page_files() -> dict[str, object]:
        if IN_A_CHECKOUT and _is_a_reload():
            assets.reread()
        return {
            "assets": assets.prefix,
            "pages": assets.pages,
            "boot": _BOOT,
            "base": _way_to_the_top(),
        }

    @app.get("/health")
    def health() -> Response:
        return as_json({"ok": True, "assets": assets.prefix})

    @app.errorhandler(Refusal)
    def refuse(refusal: Refusal) -> Response:
        return as_json(refused(refusal), _STATUS.get(refusal.code, 400))

    @app.errorhandler(404)
    def missing(_error: Exception) -> Response:
        if request.path.endswith(".json"):
            return as_json(refused(Refusal("no_game", "No finished game has that id.")), 404)
        return Response(render_template("page.html", page="missing"), 404)

    Sockets(app, tables, connections, owner_key)
    mounted = under_path(app, address.path if address else "", _forgiving(app.wsgi_app))
    app.wsgi_app = Guard(mounted, names, origin)  # type: ignore[method-assign]
    return app


def _forgiving(app: WSGIApplication) -> WSGIApplication:
    """People type these with a TV's remote, in capitals or with a stroke at the end."""

    def as_meant(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ[_ASKED_PATH] = environ["PATH_INFO"]
        if typed := _TYPED.fullmatch(environ["PATH_INFO"]):
            environ["PATH_INFO"] = typed[1].lower()
        return app(environ, start_response)

    return as_meant


def _way_to_the_top() -> str:
    """Relative, since a proxy may serve the pages under a path that the server never sees."""
    depth: int = request.environ[_ASKED_PATH].count("/") - 1
    return "../" * depth or "./"


def _is_a_reload() -> bool:
    return request.cache_control.max_age == 0 or bool(request.cache_control.no_cache)


def _protected(origin: str | None, response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers.setdefault("Cache-Control", "no-store")
    # A policy binds only documents. Repeated on these, it was a tenth of a phone's first load.
    if response.mimetype in ("text/css", "text/javascript", "font/woff2"):
        return response
    # Older Safaris do not count a WebSocket to the same host as 'self'.
    sockets = f"ws://{request.host} wss://{request.host}"
    if origin:
        sockets += f" ws{origin.removeprefix('http')}"
    response.headers["Content-Security-Policy"] = (
        f"default-src 'none'; script-src 'self' 'sha256-{_BOOT_HASH}'; "
        "style-src 'self'; font-src 'self'; manifest-src 'self'; "
        f"connect-src 'self' {sockets}; img-src 'self' data:; "
        "media-src 'self' data: blob:; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
    )
    return response
