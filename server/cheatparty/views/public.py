"""What everyone may see. A view lists its fields one by one; nothing is copied and pruned.

Hidden cards leave this module in two places only: `_reveal` and `_last_play`.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import msgspec

from ..game import rules
from ..game.cards import Card, is_lie, matches
from ..game.events import Played
from ..game.house_rules import MAX_SEATS, HouseRules, preset_of
from ..game.state import Game, Spotter
from ..guests.requests import approvers
from ..guests.room import Person, Room, SeatRequest
from .scene import Scene
from .shapes import (
    GameView,
    GuessesView,
    LastPlayView,
    PublicView,
    RequestView,
    ResultView,
    RevealView,
    SeatView,
    SpotterView,
)


def public_view(scene: Scene) -> PublicView:
    """The part of a view that is the same for everyone."""
    room = scene.room
    host = room.person(room.host)
    house_rules, preset = _described(room.rules)
    return {
        **(_game(scene.game, scene.recap) if scene.game else _lobby(room)),
        "table": room.code,
        "game": room.game,
        "game_number": room.games_dealt,
        "paused": scene.paused_by is not None,
        "paused_by": scene.paused_by,
        "not_saving": scene.not_saving,
        "rules": dict(house_rules),
        "preset": preset,
        "decks": room.rules.decks_for(len(room.seats)),
        "seats": [_seat(scene, seat, person) for seat, person in enumerate(room.seats)],
        "seats_free": MAX_SEATS - len(room.seats),
        "host": host.name if host else None,
        "audience": {
            "count": len(room.audience),
            "waiting": [person.name for person in room.audience if person.wants_seat][:MAX_SEATS],
        },
        "requests": [_request(scene, request) for request in room.requests],
    }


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
        "winners": [],
        "result": None,
    }


def _game(game: Game, recap: object) -> GameView:
    on = game.phase != "over"
    play = game.play if game.phase in ("challenge", "reveal") else None
    return {
        "phase": game.phase,
        "turn": game.turn,
        "to_play": game.to_play if on else None,
        "next": rules.next_to_play(game) if on else None,
        "ranks": list(game.ranks) if on else [],
        "pile": len(game.pile),
        "retired": len(game.retired),
        "passed": list(game.passed),
        "claim": {"seat": play.seat, "rank": play.rank, "count": len(play.cards)} if play else None,
        "reveal": _reveal(game),
        "guesses": _guesses(game),
        "winners": list(game.ending.places[0]) if game.ending else [],
        "result": _result(game, recap),
    }


def _seat(scene: Scene, seat: int, person: Person) -> SeatView:
    game = _dealt_in(scene.game, seat)
    return {
        "id": person.id,
        "name": person.name,
        "character": person.character,
        "cards": len(game.hands[seat]) if game else 0,
        "online": person.token_hash is None or person.id in scene.online,
        "bot": person.level is not None,
        "level": person.level,
        "held": person.is_held,
        "host": person.id == scene.room.host,
        "wins": scene.room.wins.get(person.name, 0),
        "place": _place(game, seat) if game else None,
    }


def _dealt_in(game: Game | None, seat: int | None) -> Game | None:
    """None for a watcher, and for someone who sat down after the game ended."""
    return game if game and seat is not None and seat < len(game.hands) else None


def _place(game: Game, seat: int) -> int | None:
    if game.ending is None:
        return game.out.index(seat) + 1 if seat in game.out else None
    ahead = 0
    for tied in game.ending.places:
        if seat in tied:
            break
        ahead += len(tied)
    return ahead + 1


def _request(scene: Scene, request: SeatRequest) -> RequestView:
    return {
        "id": request.id,
        "seat": [person.id for person in scene.room.seats].index(request.person),
        "unattended": not approvers(scene.room, request) & scene.online,
    }


def _turned_over(play: Played) -> list[Card]:
    """False cards come last, so that a reveal keeps its suspense."""
    return sorted(play.cards, key=lambda card: not matches(card, play.rank))


def _reveal(game: Game) -> RevealView | None:
    if game.phase != "reveal" or game.play is None or game.challenge is None:
        return None
    return {
        "challenger": game.challenge.challenger,
        "cards": _turned_over(game.play),
        "lie": game.challenge.lie,
        "taker": game.challenge.taker,
        "taken": game.taken,
    }


def _last_play(game: Game) -> LastPlayView | None:
    """The play that ended the game, if nobody had it turned over."""
    play = game.play
    if play is None or (game.challenge and game.challenge.turn == play.turn):
        return None
    lie = is_lie(play.cards, play.rank)
    return {"seat": play.seat, "rank": play.rank, "cards": _turned_over(play), "lie": lie}


def _result(game: Game, recap: object) -> ResultView | None:
    if game.ending is None:
        return None
    return {
        "how": game.ending.how,
        "last_play": _last_play(game) if game.ending.how == "out" else None,
        "spotters": [spotter_view(spotter) for spotter in _best(game.spotters.values())],
        "recap": recap,
    }


def _best(spotters: Iterable[Spotter]) -> list[Spotter]:
    """Most right, then fewest wrong. Ties share the crown."""
    scored = [((each.right, -each.total), each) for each in spotters if each.right]
    top = max((score for score, _ in scored), default=None)
    return [spotter for score, spotter in scored if score == top]


def spotter_view(spotter: Spotter) -> SpotterView:
    return {"name": spotter.name, "right": spotter.right, "total": spotter.total}


def _guesses(game: Game) -> GuessesView | None:
    if game.phase == "challenge" or game.play is None or not game.guesses:
        return None
    lie = sum(guess.lie for guess in game.guesses.values())
    return {"turn": game.play.turn, "lie": lie, "truth": len(game.guesses) - lie}
