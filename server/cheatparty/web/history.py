"""The routes to what is remembered: finished games, and the household's members."""

from flask import Blueprint, Response, abort, render_template, request

from ..game.refusal import Refusal
from ..guests.room import Room
from ..party.tables import MAIN, Tables
from ..story.plays import bare
from ..story.replay import replay_json
from ..views.house import card, face
from .guard import is_local
from .routes import as_json


def history_routes(tables: Tables) -> Blueprint:
    routes = Blueprint("history", __name__)

    @routes.get("/games/<game>")
    def replay_page(game: str) -> str:
        if not tables.archive.has(game):
            abort(404)
        return render_template("replay.html", game=game)

    @routes.get("/games/<game>.json")
    def replay(game: str) -> Response:
        if not tables.archive.has(game):
            abort(404)
        events = bare(tables.archive.logs.whole(game))
        return Response(replay_json(events), mimetype="application/json")

    @routes.get("/history")
    def history_page() -> str:
        return render_template("history.html")

    @routes.get("/history.json")
    def history_json() -> Response:
        page = tables.archive.page(request.args.get("page", 1, type=int))
        house = tables.household.known_to(Room(MAIN)).house
        return as_json(page | {"can_delete": _may_delete(tables), "house": house})

    @routes.delete("/history")
    def delete_history() -> Response:
        if not _may_delete(tables):
            raise Refusal("not_host", "Only the host can delete the history.")
        tables.delete_history()
        return as_json({"ok": True})

    return routes


def member_routes(tables: Tables) -> Blueprint:
    routes = Blueprint("members", __name__)

    @routes.get("/members")
    def expected_members() -> Response:
        return as_json({"members": [face(each) for each in tables.household.expected()]})

    @routes.get("/members/<member>.json")
    def member_card(member: str) -> Response:
        members = tables.archive.members
        return as_json(card(members.find(member), members.get))

    @routes.delete("/members/<member>")
    def forget_member(member: str) -> Response:
        if not _may_delete(tables):
            raise Refusal("not_host", "Only the host can forget a member.")
        tables.forget_member(member)
        return as_json({"ok": True})

    return routes


def _may_delete(tables: Tables) -> bool:
    token = request.authorization.token if request.authorization else None
    return is_local(request.environ) or bool(token and tables.is_main_host(token))
