"""What everyone may see. A view lists its fields one by one; nothing is copied and pruned."""

from functools import lru_cache
from typing import Any

import msgspec

from ..game.house_rules import MAX_SEATS, HouseRules, pace_of, preset_of
from ..guests import roster, score
from ..guests.requests import approvers
from ..guests.room import Person, SeatRequest
from .match import match_view
from .scene import Scene
from .shapes import (
    PublicView,
    RequestView,
    ScoreView,
    SeatView,
    ShowView,
    VotesView,
)
from .turn import turn_view


def public_view(scene: Scene) -> PublicView:
    """The part of a view that is the same for everyone."""
    room = scene.room
    host = room.person(room.host)
    house_rules, preset = _described(room.rules)
    return {
        **turn_view(scene),
        "table": room.code,
        "game": scene.game.id if scene.game else None,
        "game_number": room.games_dealt,
        "paused": scene.paused_by is not None,
        "paused_by": scene.paused_by,
        "not_saving": scene.not_saving,
        "rules": dict(house_rules),
        "preset": preset,
        "decks": room.rules.decks_for(len(room.seats)),
        "seats": [_seat(scene, person) for person in room.seats],
        "seats_free": _seats_free(scene),
        "host": host.name if host else None,
        "audience": {
            "count": len(room.audience),
            "waiting": [person.name for person in room.audience if person.wants_seat][:MAX_SEATS],
        },
        "requests": [_request(scene, request) for request in room.requests],
        "score": [_score(person) for person in score.leaders(room)],
        "next_players": len(scene.forecast.ids),
        "estimate_s": round(scene.estimate_s),
        "remark": None,  # A live table makes it from the rest of this view.
        "pace": pace_of(room.rules),
        "slow": scene.waits.slow if scene.waits else None,
        "votes": _votes(scene),
        "match": match_view(scene),
        "show": _show(scene),
        "demo": room.demo == "showing",
        "offer_demo": room.demo == "offered" and not room.games_dealt,
    }


def _show(scene: Scene) -> ShowView:
    show = scene.room.show
    return {
        "tv": scene.devices.has_tv,
        "on_phones": scene.is_on_phones,
        "unseen": show.unseen,
        "muted": show.muted,
        "music": show.music,
        "voice": show.voice,
    }


def _votes(scene: Scene) -> VotesView | None:
    if (ballot := scene.ballot) is None:
        return None
    return {
        "to": "resume" if scene.in_play else "start",
        "count": len(ballot.ayes),
        "needed": ballot.needed,
    }


def _seats_free(scene: Scene) -> int:
    if scene.game and not scene.in_play:
        return scene.forecast.seats_free  # The result may still show seats that were given up.
    return MAX_SEATS - len(scene.room.seats)


@lru_cache(maxsize=64)
def _described(house_rules: HouseRules) -> tuple[dict[str, Any], str | None]:
    return msgspec.structs.asdict(house_rules), preset_of(house_rules)


def _seat(scene: Scene, person: Person) -> SeatView:
    game, hand = scene.game, scene.room.hand_of(person.id)
    level = person.played_by
    return {
        "id": person.id,
        "name": person.name,
        "character": person.character,
        "cards": len(game.hands[hand]) if game and hand is not None else 0,
        "online": not person.is_guest or person.id in scene.online,
        "bot": level is not None,
        "level": level,
        "who": person.who,
        "held": person.is_held,
        "host": person.id == scene.room.host,
        "wins": person.wins,
        "place": game.place_of(hand) if game and hand is not None else None,
        "standing": person.standing,
        "ready": hand is not None and hand == scene.ready_seat,
        "shared": person.id in scene.devices.shared,
    }


def _score(person: Person) -> ScoreView:
    return {
        "id": person.id,
        "name": person.name,
        "character": person.character,
        "bot": person.level is not None,
        "wins": person.wins,
    }


def _request(scene: Scene, request: SeatRequest) -> RequestView:
    owner = roster.find(scene.room, request.person)
    return {
        "id": request.id,
        "seat": scene.room.seat_of(owner.id),
        "player": owner.id,
        "name": owner.name,
        "character": owner.character,
        "unattended": not approvers(scene.room, request) & scene.online,
    }
