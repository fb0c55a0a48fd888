"""The routes to the household's members."""

from flask import Blueprint, Response

from ..party.tables import Tables
from ..views.house import card, face
from .history import MemberCard, surroundings
from .owner import require_owner
from .routes import as_json


def member_routes(tables: Tables) -> Blueprint:
    routes = Blueprint("members", __name__)

    @routes.get("/members")
    def expected_members() -> Response:
        return as_json({"members": [face(each) for each in tables.household.expected()]})

    @routes.get("/members/<member>.json")
    def member_card(member: str) -> Response:
        members = tables.archive.members
        shown: MemberCard = {**card(members.find(member), members.get), **surroundings(tables)}
        return as_json(shown)

    @routes.delete("/members/<member>")
    def forget_member(member: str) -> Response:
        require_owner()
        tables.forget_member(member)
        return as_json({"ok": True})

    return routes
