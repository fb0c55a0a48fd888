"""What everyone may see. A view lists its fields one by one; nothing is copied and pruned.

Hidden cards leave this module in `_reveal` only.
"""

from functools import lru_cache
from typing import Any

import msgspec

from ..game import turns
from ..game.cards import false_last
from ..game.house_rules import MAX_SEATS, HouseRules, pace_of, preset_of
from ..game.state import Game
from ..guests import roster, score
from ..guests.requests import approvers
from ..guests.room import Person, Room, SeatRequest
from .match import match_view
from .result import result_view, seated_winners
from .scene import Scene
from .shapes import (
    GameView,
    GuessesView,
    PublicView,
    RequestView,
    RevealView,
    ScoreView,
    SeatView,
    ShowView,
    VotesView,
)


def public_view(scene: Scene) -> PublicView:
    """The part of a view that is the same for everyone."""
    room = scene.room
    host = room.person(room.host)
    house_rules, preset = _described(room.rules)
    return {
        **(_game(scene, scene.game) if scene.game else _lobby(room)),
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


def _lobby(room: Room) -> GameView:
    return {
        "phase": "lobby",
        "turn": room.last_turn,
        "to_play": None,
        "next": None,
        "ranks": [],
        "pile": 0,
        "retired": 0,
        "passed": [],
        "claim": None,
        "reveal": None,
        "guesses": None,
        "next_ranks": [],
        "ready": False,
        "recent": [],
        "last_lap": False,
        "taught": False,
        "winners": [],
        "result": None,
    }


def _game(scene: Scene, game: Game) -> GameView:
    on = game.phase != "over"
    play = game.play if game.phase in ("challenge", "reveal") else None
    return {
        "phase": game.phase,
        "turn": game.turn,
        "to_play": game.to_play if on else None,
        "next": turns.next_to_play(game) if on and not turns.is_last_turn(game) else None,
        "ranks": list(game.ranks) if on else [],
        "pile": len(game.pile),
        "retired": len(game.retired),
        "passed": list(game.passed),
        "claim": {"seat": play.seat, "rank": play.rank, "count": len(play.cards)} if play else None,
        "reveal": _reveal(game),
        "guesses": _guesses(game),
        "next_ranks": list(turns.next_ranks(game)) if game.phase == "challenge" else [],
        "ready": scene.ready_seat is not None,
        "recent": [msgspec.structs.asdict(past) for past in game.recent] if on else [],
        "last_lap": on and game.last_lap is not None,
        "taught": game.in_taught_lap,
        "winners": seated_winners(scene.room, game),
        "result": result_view(scene, game),
    }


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


def _reveal(game: Game) -> RevealView | None:
    if game.phase != "reveal" or game.play is None or game.challenge is None:
        return None
    return {
        "challenger": game.challenge.challenger,
        "cards": list(false_last(game.play.cards, game.play.rank)),
        "lie": game.challenge.lie,
        "taker": game.challenge.taker,
        "taken": game.taken,
    }


def _guesses(game: Game) -> GuessesView | None:
    if game.phase == "challenge" or game.play is None or not game.guesses:
        return None
    lie = sum(guess.lie for guess in game.guesses.values())
    return {"turn": game.play.turn, "lie": lie, "truth": len(game.guesses) - lie}
