"""The HTTP routes. Pages are shells that scripts fill in; everything else is JSON or SVG."""

from typing import Any, TypeVar

import msgspec
from flask import Blueprint, Response, abort, render_template, request

from ..game.refusal import Refusal
from ..party.tables import MAIN, Tables
from ..storage.settings import Settings
from ..views.public import public_view
from ..views.scene import Scene
from .guard import is_local
from .invitation import Invitation, WifiChange, qr_svg

T = TypeVar("T")


class _NoFields(msgspec.Struct, forbid_unknown_fields=True):
    pass


class _NetworkChange(msgspec.Struct, forbid_unknown_fields=True):
    address: str | None = None
    wifi: WifiChange | msgspec.UnsetType | None = msgspec.UNSET


def table_routes(tables: Tables, invitation: Invitation) -> Blueprint:
    routes = Blueprint("tables", __name__)

    def known(code: str) -> str:
        try:
            return tables.find(code).scene.room.code
        except Refusal:
            abort(404)

    @routes.get("/")
    @routes.get("/t/<code>")
    def phone(code: str = MAIN) -> str:
        return render_template("phone.html", table=known(code))

    @routes.get("/tv")
    @routes.get("/t/<code>/tv")
    def tv(code: str = MAIN) -> str:
        return render_template("tv.html", table=known(code))

    @routes.get("/qr.svg")
    @routes.get("/t/<code>/qr.svg")
    def join_code(code: str = MAIN) -> Response:
        return _qr(invitation.url(known(code)))

    @routes.get("/tables")
    def open_tables() -> Response:
        listed = sorted(tables, key=lambda table: table.scene.room.code != MAIN)
        return as_json({"tables": [_at_a_glance(table.scene) for table in listed]})

    @routes.post("/tables")
    def open_table() -> Response:
        _body(_NoFields)
        return as_json({"table": tables.open()})

    return routes


def network_routes(invitation: Invitation, settings: Settings) -> Blueprint:
    invitation.recall(settings)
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
                "wifi_locked": bool(invitation.wifi and invitation.wifi.password),
                "revision": invitation.revision(survey),
            }
        )

    @routes.post("/network")
    def change_network() -> Response:
        if not is_local(request.environ):
            raise Refusal("not_local", "That can only be done on the host's computer.")
        change = _body(_NetworkChange)
        if change.address is not None:
            invitation.prefer(change.address, settings)
        if change.wifi is not msgspec.UNSET:
            invitation.wifi = change.wifi.made_to(invitation.wifi) if change.wifi else None
        return network()

    @routes.get("/wifi.svg")
    def wifi_code() -> Response:
        return _qr(invitation.wifi.as_code()) if invitation.wifi else abort(404)

    return routes


def as_json(value: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")


def _at_a_glance(scene: Scene) -> dict[str, object]:
    view = public_view(scene)
    people = sum(each.is_guest and each.is_present for each in scene.room.people)
    return {
        "table": view["table"],
        "host": view["host"],
        "people": people,
        "seats_free": view["seats_free"],
        "places_free": view["places_free"],
        "phase": view["phase"],
    }


def _qr(text: str) -> Response:
    return Response(qr_svg(text), mimetype="image/svg+xml")


def _body(shape: type[T]) -> T:
    try:
        return msgspec.json.decode(request.get_data() or b"{}", type=shape)
    except (ValueError, RecursionError) as error:
        raise Refusal("bad_command", f"That request cannot be read: {error}") from None
