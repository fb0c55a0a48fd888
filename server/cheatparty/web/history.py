"""The routes to finished games."""

from typing import TypedDict

from flask import Blueprint, Response, abort, render_template, request

from ..party.tables import Tables
from ..storage.archive import Page
from ..story.plays import bare
from ..story.replay import replay_json
from ..views.shapes import HouseView
from .owner import is_owner, require_owner
from .routes import as_json


class Surroundings(TypedDict):
    can_delete: bool
    house: HouseView


class History(Page, Surroundings):
    pass


def history_routes(tables: Tables) -> Blueprint:
    routes = Blueprint("history", __name__)

    @routes.get("/games/<game>")
    def replay_page(game: str) -> str:
        if not tables.archive.has(game):
            abort(404)
        return render_template("page.html", page="history")

    @routes.get("/games/<game>.json")
    def replay(game: str) -> Response:
        if not tables.archive.has(game):
            abort(404)
        events = bare(tables.archive.log_of(game))
        return Response(replay_json(events), mimetype="application/json")

    @routes.get("/history")
    def history_page() -> str:
        return render_template("page.html", page="history")

    @routes.get("/history.json")
    def history_json() -> Response:
        asked = request.args
        page = tables.archive.page(asked.get("page", 1, int), asked.get("players_from", 0, int))
        history: History = {**page, **surroundings(tables)}
        return as_json(history)

    @routes.delete("/history")
    def delete_history() -> Response:
        require_owner()
        tables.delete_history()
        return as_json({"ok": True})

    return routes


def surroundings(tables: Tables) -> Surroundings:
    return {"can_delete": is_owner(), "house": tables.household.view()}
