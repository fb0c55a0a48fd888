"""The HTTP routes. Pages are shells that scripts fill in; everything else is JSON or SVG."""

from typing import Any, TypedDict, TypeVar

import msgspec
from flask import Blueprint, Response, abort, render_template, request

from ..game.refusal import Refusal
from ..party.tables import MAIN, Tables
from ..storage.opening import Fallback
from ..views.public import public_view
from ..views.scene import Scene
from .address import Address, parse_address
from .assets import Assets
from .door import door_to
from .invitation import Choice, Invitation, Problem, qr_svg
from .owner import is_owner, require_owner
from .wifi import WifiChange

T = TypeVar("T")


class Network(TypedDict):
    origin: str
    bookmark: str | None
    laptop: bool  # Whether the host machine may have a lid to shut.
    local: bool  # Whether the request had the owner's key.
    choices: tuple[Choice, ...]
    problem: Problem | None
    wifi: str | None
    wifi_locked: bool
    wifi_hidden: bool
    wifi_wpa3: bool
    revision: str
    fallback: Fallback | None


class _NoFields(msgspec.Struct, forbid_unknown_fields=True):
    pass


class _NetworkChange(msgspec.Struct, forbid_unknown_fields=True):
    address: str | None = None
    wifi: WifiChange | msgspec.UnsetType | None = msgspec.UNSET


def table_routes(tables: Tables, invitation: Invitation, assets: Assets) -> Blueprint:
    routes = Blueprint("tables", __name__)

    def known(code: str) -> str:
        try:
            return tables.find(code).scene.room.code
        except Refusal:
            abort(404)

    @routes.get("/")
    @routes.get("/t/<code>")
    def phone(code: str = MAIN) -> str:
        table = known(code)
        door = door_to(tables.find(table).scene, assets)
        return render_template("page.html", page="phone", table=table, door=door)

    @routes.get("/tv")
    @routes.get("/t/<code>/tv")
    def tv(code: str = MAIN) -> str:
        return render_template("page.html", page="tv", table=known(code))

    @routes.get("/qr.svg")
    @routes.get("/t/<code>/qr.svg")
    def join_code(code: str = MAIN) -> Response:
        code, url = known(code), invitation.way_in(_reached_at()).url
        return _qr(f"{url}/" if code == MAIN else f"{url}/t/{code}")

    @routes.get("/tables")
    def open_tables() -> Response:
        listed = sorted(tables, key=lambda table: table.scene.room.code != MAIN)
        return as_json({"tables": [_at_a_glance(table.scene) for table in listed]})

    @routes.post("/tables")
    def open_table() -> Response:
        _body(_NoFields)
        return as_json({"table": tables.open()})

    return routes


def network_routes(tables: Tables, invitation: Invitation) -> Blueprint:
    invitation.recall(tables.settings)
    routes = Blueprint("network", __name__)

    @routes.get("/network")
    def network() -> Response:
        (url, problem), wifi = invitation.way_in(_reached_at()), invitation.wifi
        answer: Network = {
            "origin": url,
            "bookmark": invitation.bookmark(),
            "laptop": invitation.survey().is_laptop,
            "local": is_owner(),
            "choices": invitation.survey().choices if is_owner() else (),
            "problem": problem,
            "wifi": wifi.name if wifi else None,
            "wifi_locked": bool(wifi and wifi.password),
            "wifi_hidden": bool(wifi and wifi.hidden),
            "wifi_wpa3": bool(wifi and wifi.wpa3),
            "revision": invitation.revision(url),
            "fallback": tables.database.fallback,
        }
        return as_json(answer)

    @routes.post("/network")
    def change_network() -> Response:
        require_owner()
        change, wifi = _body(_NetworkChange), invitation.wifi
        if change.wifi is not msgspec.UNSET:
            wifi = change.wifi.made_to(wifi) if change.wifi else None
        if change.address is not None:
            invitation.prefer(change.address, tables.settings)
        invitation.wifi = wifi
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
        "places_free": view["places_free"],
        "phase": view["phase"],
    }


def _reached_at() -> Address | None:
    scheme = "https" if request.headers.get("X-Forwarded-Proto") == "https" else "http"
    try:
        return parse_address(f"{scheme}://{request.headers['Host']}")
    except ValueError:
        return None


def _qr(text: str) -> Response:
    return Response(qr_svg(text), mimetype="image/svg+xml")


def _body(shape: type[T]) -> T:
    try:
        return msgspec.json.decode(request.get_data() or b"{}", type=shape)
    except (ValueError, RecursionError) as error:
        raise Refusal("bad_command", f"That request cannot be read: {error}") from None
