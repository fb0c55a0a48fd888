"""The HTTP routes. Pages are shells that scripts fill in; everything else is JSON or SVG."""

from typing import Any, TypeVar

import msgspec
from flask import Blueprint, Response, abort, render_template, request

from ..game.events import Event
from ..game.refusal import Refusal
from ..party.tables import MAIN, Tables
from ..story.replay import replay
from .guard import is_local
from .invitation import Invitation, Wifi, qr_svg

T = TypeVar("T")


class _NoFields(msgspec.Struct, forbid_unknown_fields=True):
    pass


class _NetworkChange(msgspec.Struct, forbid_unknown_fields=True):
    address: str | None = None
    wifi: Wifi | msgspec.UnsetType | None = msgspec.UNSET


def table_routes(tables: Tables, invitation: Invitation) -> Blueprint:
    routes = Blueprint("tables", __name__)

    def known(code: str) -> str:
        try:
            return tables.find(code).scene.room.code
        except Refusal:
            abort(404)

    @routes.get("/")
    @routes.get("/t/<code>", strict_slashes=False)
    def phone(code: str = MAIN) -> str:
        return render_template("phone.html", table=known(code))

    @routes.get("/tv", strict_slashes=False)
    @routes.get("/t/<code>/tv")
    def tv(code: str = MAIN) -> str:
        return render_template("tv.html", table=known(code))

    @routes.get("/qr.svg")
    @routes.get("/t/<code>/qr.svg")
    def join_code(code: str = MAIN) -> Response:
        return _qr(invitation.url(known(code)))

    @routes.post("/tables")
    def open_table() -> Response:
        _body(_NoFields)
        return as_json({"table": tables.open()})

    return routes


def network_routes(invitation: Invitation) -> Blueprint:
    routes = Blueprint("network", __name__)

    @routes.get("/network")
    def network() -> Response:
        survey, local = invitation.survey(), is_local(request.environ)
        return as_json(
            {
                "origin": invitation.origin(survey),
                "local": local,
                "choices": survey.choices if local else [],
                "problem": survey.problem,
                "wifi": invitation.wifi and invitation.wifi.name,
            }
        )

    @routes.post("/network")
    def change_network() -> Response:
        if not is_local(request.environ):
            raise Refusal("not_local", "That can only be done on the host's computer.")
        change = _body(_NetworkChange)
        if change.address is not None:
            invitation.prefer(change.address)
        if change.wifi is not msgspec.UNSET:
            invitation.wifi = change.wifi
        return network()

    @routes.get("/wifi.svg")
    def wifi_code() -> Response:
        return _qr(invitation.wifi.as_code()) if invitation.wifi else abort(404)

    return routes


def history_routes(tables: Tables) -> Blueprint:
    routes = Blueprint("history", __name__)

    def finished(game: str) -> list[Event]:
        return tables.archive.log_of(game) or abort(404)

    def may_delete() -> bool:
        token = request.authorization.token if request.authorization else None
        return is_local(request.environ) or bool(token and tables.is_main_host(token))

    @routes.get("/games/<game>")
    def replay_page(game: str) -> str:
        finished(game)
        return render_template("replay.html", game=game)

    @routes.get("/games/<game>.json")
    def replay_json(game: str) -> Response:
        return as_json(replay(finished(game)))

    @routes.get("/history")
    def history_page() -> str:
        return render_template("history.html")

    @routes.get("/history.json")
    def history_json() -> Response:
        page = tables.archive.page(request.args.get("page", 1, type=int))
        return as_json(page | {"can_delete": may_delete()})

    @routes.delete("/history")
    def delete_history() -> Response:
        if not may_delete():
            raise Refusal("not_host", "Only the host can delete the history.")
        tables.delete_history()
        return as_json({"ok": True})

    return routes


def as_json(value: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")


def _qr(text: str) -> Response:
    return Response(qr_svg(text), mimetype="image/svg+xml")


def _body(shape: type[T]) -> T:
    try:
        return msgspec.json.decode(request.get_data() or b"{}", type=shape)
    except (ValueError, RecursionError) as error:
        raise Refusal("bad_command", f"That request cannot be read: {error}") from None
