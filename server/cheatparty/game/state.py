"""The state of one game, and how each event changes it. Nothing is decided here."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeVar

import msgspec
from msgspec.structs import replace

from .cards import Cards, Rank, in_order, without
from .events import (
    Allowed,
    Challenged,
    Dealt,
    Ended,
    Event,
    Guessed,
    Passed,
    PileRetired,
    Played,
    Player,
    TakenBack,
    TurnBegan,
    WentOut,
)
from .house_rules import HouseRules

T = TypeVar("T")


class Spotter(msgspec.Struct, frozen=True):
    """A watcher's record on the plays that were challenged."""

    name: str
    right: int = 0
    total: int = 0


def best_spotters(spotters: Iterable[Spotter]) -> list[Spotter]:
    """Most right, then fewest wrong. Ties share the crown."""
    scored = [((each.right, -each.total), each) for each in spotters if each.right]
    top = max((score for score, _ in scored), default=None)
    return [spotter for score, spotter in scored if score == top]


class Game(msgspec.Struct, frozen=True):
    id: str
    rules: HouseRules
    players: tuple[Player, ...]
    hands: tuple[Cards, ...]
    pickups: tuple[Cards, ...]  # The pile that each seat last took, until it next plays.
    phase: Literal["play", "challenge", "reveal", "over"] = "play"
    turn: int = 0
    to_play: int = 0
    ranks: tuple[Rank, ...] = ()
    pile: Cards = ()
    retired: Cards = ()
    play: Played | None = None  # The latest, kept until the next one.
    challenge: Challenged | None = None  # Likewise.
    taken: int = 0  # The size of the pile that `challenge` moved.
    allowed: tuple[int, ...] = ()
    passed: tuple[int, ...] = ()
    out: tuple[int, ...] = ()
    guesses: dict[int, Guessed] = {}  # At `play`, by watcher.
    spotters: dict[int, Spotter] = {}
    ending: Ended | None = None

    @property
    def latest_play(self) -> Played:
        if self.play is None:
            raise ValueError("Nothing has been played yet")
        return self.play

    @property
    def winners(self) -> tuple[int, ...]:
        return self.ending.places[0] if self.ending and self.ending.places else ()

    def place_of(self, seat: int) -> int | None:
        """From 1, or None until it is known."""
        ahead = 0
        for tied in self.ending.places if self.ending else [(each,) for each in self.out]:
            if seat in tied:
                return ahead + 1
            ahead += len(tied)
        return None


def fold(log: Sequence[Event]) -> Game:
    """The game that a log, from its deal on, leads to."""
    dealt = log[0]
    if not isinstance(dealt, Dealt):
        raise ValueError("A game's log starts with its deal")
    game = Game(dealt.game, dealt.rules, dealt.players, dealt.hands, ((),) * len(dealt.hands))
    return advance(game, log[1:])


def advance(game: Game, events: Iterable[Event]) -> Game:
    for event in events:
        game = apply(game, event)
    return game


def apply(game: Game, event: Event) -> Game:  # noqa: C901 - one flat case for each event
    match event:
        case Allowed():
            return replace(game, allowed=(*game.allowed, event.seat))
        case Played():
            return _played(game, event)
        case TurnBegan():
            return replace(
                game, phase="play", turn=event.turn, to_play=event.seat, ranks=event.ranks
            )
        case Challenged():
            return _challenged(game, event)
        case Passed():
            return replace(game, passed=(*game.passed, event.seat))
        case Guessed():
            return replace(game, guesses=game.guesses | {event.watcher: event})
        case PileRetired():
            return replace(game, pile=(), retired=game.retired + game.pile, passed=())
        case TakenBack():
            return _taken_back(game)
        case WentOut():
            return replace(game, out=(*game.out, event.seat))
        case Ended():
            return replace(game, phase="over", ending=event)
        case Dealt():
            raise ValueError("A game is dealt once")


def _played(game: Game, play: Played) -> Game:
    return replace(
        game,
        phase="challenge",
        hands=_put(game.hands, play.seat, without(game.hands[play.seat], play.cards)),
        pickups=_put(game.pickups, play.seat, ()),
        pile=game.pile + play.cards,
        play=play,
        allowed=(),
        passed=(),
        guesses={},
    )


def _challenged(game: Game, challenge: Challenged) -> Game:
    spotters = dict(game.spotters)
    for watcher, guess in game.guesses.items():
        before = spotters.get(watcher, Spotter(guess.name))
        right = before.right + (guess.lie == challenge.lie)
        spotters[watcher] = Spotter(guess.name, right, before.total + 1)
    taker = challenge.taker
    return replace(
        game,
        phase="reveal",
        hands=_put(game.hands, taker, in_order(game.hands[taker] + game.pile)),
        # Sorted, because the pile's order would tell the taker who played what.
        pickups=_put(game.pickups, taker, in_order(game.pile)),
        pile=(),
        challenge=challenge,
        taken=len(game.pile),
        spotters=spotters,
    )


def _taken_back(game: Game) -> Game:
    play = game.latest_play
    hands = _put(game.hands, play.seat, in_order(game.hands[play.seat] + play.cards))
    return replace(game, hands=hands, pile=game.pile[: -len(play.cards)])


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
