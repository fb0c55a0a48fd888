"""The door that a new phone's first response holds, so that a guest can type before any script.

It has the shape of `Join`, in static/phone/join/join.tsx, which then takes its place.
"""

from typing import NamedTuple

from flask import request

from ..party.tables import MAIN
from ..views.public import public_view
from ..views.scene import Scene
from .assets import Assets

_TOKEN_COOKIE = "cheat_party_token"


class Door(NamedTuple):
    language: str
    text: dict[str, object]
    leads: list[str]  # The lines over the name field.
    has_members: bool


def door_to(scene: Scene, assets: Assets) -> Door | None:
    """None for a phone that may have a seat already, and for a table that is not simply open."""
    if _TOKEN_COOKIE in request.cookies:
        return None
    view = public_view(scene)
    if view["locked"] or view["abandoned"]:
        return None
    language = _language(assets.languages)
    text = assets.catalogue(language, "phone")
    is_full = view["places_free"] == 0
    applies = {
        "door.table": view["table"] != MAIN,
        "join.late": scene.in_play and not is_full,
        "join.full": is_full,
    }
    leads = [str(text[key]).format(code=view["table"]) for key in applies if applies[key]]
    return Door(language, text, leads, view["house"]["last_evening"] is not None)


def _language(offered: list[str]) -> str:
    """The first wish that can be met, from any region. Werkzeug would prefer a later, exact one."""
    by_language = {tag.partition("-")[0]: tag for tag in offered}
    wishes = (wish.partition("-")[0].lower() for wish in request.accept_languages.values())
    return next((by_language[wish] for wish in wishes if wish in by_language), offered[0])
