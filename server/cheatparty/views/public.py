"""What everyone may see. A view lists its fields one by one; nothing is copied and pruned."""

from functools import lru_cache
from operator import itemgetter
from typing import Any

import msgspec

from ..game.estimate import Estimate
from ..game.house_rules import PRESETS, HouseRules, amend, pace_of, preset_of
from ..guests import roster, score, seating
from ..guests.requests import approvers
from ..guests.room import Person, SeatRequest
from ..presentation import offers
from ..presentation.lessons import Lesson
from .match import match_section
from .scene import Scene
from .shapes import (
    LessonView,
    PublicView,
    RequestView,
    ScoreView,
    SeatsView,
    SeatView,
    ShowView,
    TableView,
    VotesView,
    WatcherView,
)
from .turn import turn_view

_moved_by_a_move = itemgetter("cards", "place", "ready", "dishes", "pies")


def public_view(scene: Scene) -> PublicView:
    """The part of a view that is the same for everyone. A live table adds the remark."""
    return {
        **table_view(scene),
        **seats_view(scene),
        **turn_view(scene),
        **match_section(scene),
        "remark": None,
    }


def seats_view(scene: Scene) -> SeatsView:
    return {"seats": after_a_move([_seat(scene, each) for each in scene.room.seats], scene)}


def after_a_move(seats: list[SeatView], scene: Scene) -> list[SeatView]:
    """`seats`, with the fields that a move can change."""
    game, dealt, ready_seat = scene.game, scene.room.dealt, scene.ready_seat
    if game is None:
        return seats
    moved = []
    for seat in seats:
        if seat["id"] in dealt:
            hand = dealt.index(seat["id"])
            dishes = list(game.showdown.dishes[hand]) if game.showdown else []
            cards, place, ready = len(game.hands[hand]), game.place_of(hand), hand == ready_seat
            pies = game.showdown.pies[hand] if game.showdown else 0
            if (cards, place, ready, dishes, pies) != _moved_by_a_move(seat):
                seat = seat | {"cards": cards, "place": place, "ready": ready}
                seat |= {"dishes": dishes, "pies": pies}
        moved.append(seat)
    return moved


def table_view(scene: Scene) -> TableView:
    """The public fields that no move changes."""
    room = scene.room
    host = room.person(room.host)
    house_rules, preset = _described(scene.rules)
    estimate = scene.estimate(scene.rules)
    estimates = {name: scene.estimate(each) for name, each in _presets(room.rules).items()}
    return {
        "table": room.code,
        "game": scene.game.id if scene.game else None,
        "game_number": room.games_dealt,
        "paused": scene.paused_by is not None,
        "paused_by": scene.paused_by,
        "not_saving": scene.not_saving,
        "rules": dict(house_rules),
        "preset": preset,
        "decks": scene.rules.decks_for(len(room.seats)),
        "places_free": seating.places_free(room, scene.online),
        "host": host.name if host else None,
        "watchers": [_watcher(scene, person) for person in room.audience],
        "requests": [_request(scene, request) for request in room.requests],
        "score": [_score(person) for person in score.leaders(room)],
        "next_players": len(scene.forecast.ids),
        "fewest_players": scene.forecast.fewest,
        "estimate_s": round(estimate.usual_s),
        "estimates_s": {name: round(each.usual_s) for name, each in estimates.items()},
        "range_s": _range(estimate),
        "ranges_s": {name: _range(each) for name, each in estimates.items()},
        "overrunning": scene.waits is not None and scene.waits.is_overrunning,
        "abandoned": scene.may_start_afresh(None),
        "waiting_for": _waiting_for(scene),
        "ending_ms": scene.ending_s * 1000,
        "pace": pace_of(room.rules),
        "slow": scene.waits.slow if scene.waits else None,
        "votes": _votes(scene),
        "ayes": sorted(scene.ballot.ayes) if scene.ballot else [],
        "not_yet": sorted(scene.ballot.noes) if scene.ballot else [],
        "show": _show(scene),
        "demo": room.lesson is not None,
        "lesson": _lesson(room.lesson) if room.lesson else None,
        "ask_young": _ask_young(scene),
        "offer_cast": _offer_cast(scene),
        "house": scene.known.house,
        "locked": room.locked,
        "offer_payback": room.payback_offer == "open",
        "set_aside": room.set_aside,
    }


def _range(estimate: Estimate) -> list[int]:
    return [round(estimate.low_s), round(estimate.high_s)]


def _lesson(lesson: Lesson) -> LessonView:
    differs = None if lesson.differs is None else list(lesson.differs)
    return {"ms": lesson.length_s * 1000, "differs": differs, "then_deal": lesson.then_deal}


def _ask_young(scene: Scene) -> list[int]:
    new = (each for each in scene.guests_to_deal if not scene.games_finished(each))
    return [each.id for each in new if each.id not in scene.room.asked_if_young]


def _offer_cast(scene: Scene) -> list[str]:
    room, game, guests = scene.room, scene.game, scene.guests_to_deal
    if scene.in_play or len(guests) != 1 or (room.running_match and room.running_match.rounds):
        return []
    has_won = game is not None and room.hand_of(guests[0].id) in game.winners
    bots = [each.who for each in room.seats if each.level and each.wants_seat]
    return list(offers.next_cast(bots, has_won=has_won))


def _waiting_for(scene: Scene) -> list[int]:
    """In an `empty` pause, those whose phones would end it."""
    if scene.paused_by != "empty" or scene.game is None:
        return []
    players = [each for each in scene.room.players if each.is_guest]
    if any(each.id in scene.online for each in players):  # Nobody answers a last play.
        players = [each for each in players if scene.room.hand_of(each.id) != scene.game.to_play]
    return [each.id for each in players]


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


@lru_cache(maxsize=64)
def _described(house_rules: HouseRules) -> tuple[dict[str, Any], str | None]:
    return msgspec.structs.asdict(house_rules), preset_of(house_rules)


@lru_cache(maxsize=64)
def _presets(house_rules: HouseRules) -> dict[str, HouseRules]:
    return {name: amend(house_rules, {"preset": name}) for name in PRESETS}


def _seat(scene: Scene, person: Person) -> SeatView:
    """Before any cards are dealt."""
    level = person.played_by
    return {
        "id": person.id,
        "name": person.name,
        "character": person.character,
        "cards": 0,
        "online": not person.is_guest or person.id in scene.online,
        "bot": level is not None,
        "level": level,
        "who": person.who,
        "held": person.is_held,
        "host": person.id == scene.room.host,
        "wins": person.wins,
        "place": None,
        "standing": person.standing,
        "ready": False,
        "shared": person.id in scene.devices.shared,
        "cushion": person.cushion,
        "dishes": [],
        "pies": 0,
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


def _watcher(scene: Scene, person: Person) -> WatcherView:
    return {
        "id": person.id,
        "name": person.name,
        "online": person.id in scene.online,
        "wants_seat": person.wants_seat,
        "standing": person.standing,
    }
