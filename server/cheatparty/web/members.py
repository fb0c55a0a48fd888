"""The routes to the household's members."""

import msgspec
from flask import Blueprint, Response, request

from ..game.refusal import Refusal
from ..guests import names
from ..party.tables import Tables
from ..views.house import CardView, card, member_face
from .history import Surroundings, surroundings
from .owner import require_owner
from .routes import as_json


class MemberCard(CardView, Surroundings):
    pass


class _Edit(msgspec.Struct, forbid_unknown_fields=True):
    name: str | None = None
    merge_into: str | None = None


def member_routes(tables: Tables) -> Blueprint:
    routes = Blueprint("members", __name__)
    members = tables.archive.members

    @routes.get("/members")
    def find_members() -> Response:
        if (name := request.args.get("name")) is None:
            found = tables.household.expected()
        else:
            found = members.named(names.tidy(name), with_any_accents=True)
        return as_json({"members": [member_face(each) for each in found]})

    @routes.get("/members/<member>.json")
    def member_card(member: str) -> Response:
        shown: MemberCard = {**card(members.find(member), members.get), **surroundings(tables)}
        return as_json(shown)

    @routes.post("/members/<member>")
    def edit_member(member: str) -> Response:
        require_owner()
        match _edit_in(request.get_data()):
            case _Edit(name=str(name), merge_into=None):
                tables.rename_member(member, name)
            case _Edit(name=None, merge_into=str(other)):
                tables.merge_member(member, other)
            case _:
                raise Refusal("bad_command", "Give either `name` or `merge_into`.")
        return as_json({"ok": True})

    @routes.delete("/members/<member>")
    def forget_member(member: str) -> Response:
        require_owner()
        tables.forget_member(member)
        return as_json({"ok": True})

    return routes


def _edit_in(body: bytes) -> _Edit:
    try:
        return msgspec.json.decode(body, type=_Edit)
    except ValueError as error:
        raise Refusal("bad_command", f"That is not a change to a member: {error}") from None
