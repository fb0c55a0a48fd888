"""What each viewer may see. A view lists its fields one by one; nothing is copied and pruned.

Hidden cards leave this module in three places only: `_reveal`, `_last_play` and `_you`.
"""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from typing import Any

import msgspec

from ..game import rules
from ..game.cards import Card, Rank, is_lie, matches, step
from ..game.events import Allowed, Event, Guessed, Played
from ..game.house_rules import MAX_SEATS, HouseRules, preset_of
from ..game.state import Game, Spotter
from ..guests.room import Person, Room, SeatRequest
from .shapes import (
    GameView,
    GuessesView,
    LastPlayView,
    PausedBy,
    PrivateView,
    PublicView,
    RequestView,
    ResultView,
    RevealView,
    SeatView,
    SpotterView,
    You,
)

RANKS_AHEAD = 3


class Scene(msgspec.Struct, frozen=True, dict=True):
    """Everything about a table that views are made from."""

    room: Room
    game: Game | None
    online: frozenset[int] = frozenset()  # Ids of the people with a page open.
    paused_by: PausedBy | None = None
    not_saving: bool = False
    host_can: tuple[str, ...] = ()  # Between games: which of "start" and "add_bot" would work.
    recap: object = None  # Of a game that has ended.

    @cached_property
    def coming(self) -> dict[int, list[Rank]]:
        return _coming(self.game) if self.game else {}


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


def private_view(scene: Scene, seat: int | None, person: Person | None) -> PrivateView:
    """The part of a view that is one person's own. `seat` is theirs, if they have one."""
    if person is None:
        return {"you": None, "asking": None}
    return {"you": _you(scene, seat, person), "asking": asked_by(scene.room, person.token_hash)}


def sole_witness(room: Room, events: Sequence[Event]) -> Person | None:
    """The one person whose view these events change, if they change no other."""
    match events:
        case [Allowed(seat=seat)]:
            return room.seats[seat]
        case [Guessed(watcher=watcher)]:
            return room.person(watcher)
    return None


def asked_by(room: Room, token_hash: str | None) -> int | None:
    for request in room.requests:
        if request.token_hash == token_hash:
            return request.id
    return None


def approvers(room: Room, request: SeatRequest) -> set[int]:
    """Who may answer a request: the host, or any other player if the host is a party to it."""
    host = room.person(room.host)
    if host and host.id != request.person and host.token_hash != request.token_hash:
        return {host.id}
    return {each.id for each in room.seats if each.token_hash and each.id != request.person}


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
        "held": _is_held(person),
        "host": person.id == scene.room.host,
        "wins": scene.room.wins.get(person.name, 0),
        "place": _place(game, seat) if game else None,
    }


def _dealt_in(game: Game | None, seat: int | None) -> Game | None:
    """None for a watcher, and for someone who sat down after the game ended."""
    return game if game and seat is not None and seat < len(game.hands) else None


def _is_held(person: Person) -> bool:
    return person.level is not None and person.token_hash is not None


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
        "spotters": [_spotter(spotter) for spotter in _best(game.spotters.values())],
        "recap": recap,
    }


def _best(spotters: Iterable[Spotter]) -> list[Spotter]:
    """Most right, then fewest wrong. Ties share the crown."""
    scored = [((each.right, -each.total), each) for each in spotters if each.right]
    top = max((score for score, _ in scored), default=None)
    return [spotter for score, spotter in scored if score == top]


def _spotter(spotter: Spotter) -> SpotterView:
    return {"name": spotter.name, "right": spotter.right, "total": spotter.total}


def _guesses(game: Game) -> GuessesView | None:
    if game.phase == "challenge" or game.play is None or not game.guesses:
        return None
    lie = sum(guess.lie for guess in game.guesses.values())
    return {"turn": game.play.turn, "lie": lie, "truth": len(game.guesses) - lie}


def _you(scene: Scene, seat: int | None, person: Person) -> You:
    room, game = scene.room, scene.game
    is_host = person.id == room.host
    you: You = {
        "id": person.id,
        "name": person.name,
        "character": person.character,
        "seat": seat,
        "host": is_host,
        "held": _is_held(person),
        "wants_seat": person.wants_seat,
        "hand": [],
        "picked_up": [],
        "coming": [],
        "can": list(scene.host_can) if is_host else [],
        "allowed": False,
        "guess": None,
        "spotted": None,
        "approves": [each.id for each in room.requests if person.id in approvers(room, each)],
        "watchers": [],
    }
    if is_host:
        you["watchers"] = [
            {
                "id": watcher.id,
                "name": watcher.name,
                "online": watcher.id in scene.online,
                "wants_seat": watcher.wants_seat,
            }
            for watcher in room.audience
        ]
    if game is None:
        return you
    if seat is not None and seat < len(game.hands):
        you["hand"] = list(game.hands[seat])
        you["picked_up"] = list(game.pickups[seat])
        you["coming"] = scene.coming.get(seat, [])
        you["allowed"] = game.phase == "challenge" and seat in game.allowed
        if not scene.paused_by and not you["held"]:
            you["can"] += rules.can(game, seat)
        return you
    if guess := game.guesses.get(person.id):
        you["guess"] = guess.lie
    if spotter := game.spotters.get(person.id):
        you["spotted"] = _spotter(spotter)
    if not scene.paused_by and rules.can_guess(game, person.id):
        you["can"].append("guess")
    return you


def _coming(game: Game) -> dict[int, list[Rank]]:
    """The ranks of each seat's next turns, if the turn keeps going round as it is now."""
    direction = rules.STEPS.get(game.rules.order)
    if direction is None or game.phase == "over":
        return {}
    playing = [seat for seat, hand in enumerate(game.hands) if hand]
    first = playing.index(rules.next_to_play(game))
    ahead = _ranks_after(game.ranks[0], direction)
    return {
        seat: list(ahead[wait :: len(playing)][:RANKS_AHEAD])
        for wait, seat in enumerate(playing[first:] + playing[:first])
    }


@cache
def _ranks_after(rank: Rank, direction: int) -> tuple[Rank, ...]:
    return tuple(step(rank, direction * (turns + 1)) for turns in range(RANKS_AHEAD * MAX_SEATS))
