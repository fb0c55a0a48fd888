"""Ways to play a game of shedding cards: the modelled person, with a habit or two changed."""

from collections.abc import Callable
from functools import partial
from random import Random

from cheatparty.bots.hand import Choice, by_need, honest_play, is_last_play, most_cards
from cheatparty.bots.reading import chance_of_a_lie
from cheatparty.game.cards import without
from cheatparty.views.shapes import ClaimView, View, You

from ..pace.person import NEARLY_OUT, OrdinaryPerson
from .game import Style

GOOD_READ = 0.7
HUNCH = 0.25  # Of all plays.
BIG_PILE = 10
SMALL_PILE = 3

Calls = Callable[[View, You, ClaimView], bool]
Size = Callable[[int, int], int]  # From the true cards and the cards held, to the cards played.


class _Person(OrdinaryPerson):
    def __init__(self, rng: Random, calls: Calls | None, size: Size | None) -> None:
        super().__init__(rng)
        self._calls, self._size = calls, size

    def doubts(self, view: View, you: You, claim: ClaimView) -> bool:
        return (self._calls or super().doubts)(view, you, claim)

    def choose(self, view: View, you: You) -> Choice | None:
        if self._size is None:
            return super().choose(view, you)
        rank, true = honest_play(view, you)
        size = min(self._size(len(true), len(you["hand"])), most_cards(view, you))
        if not size and "pass" in you["can"]:
            return None
        spare = by_need(view, without(you["hand"], true), rank)
        return Choice(rank, (true + spare)[: max(size, len(true), 1)])


class _Hunches(OrdinaryPerson):
    def doubts(self, view: View, you: You, claim: ClaimView) -> bool:
        return super().doubts(view, you, claim) or self.by_chance(HUNCH)


def _style(name: str, calls: Calls | None = None, size: Size | None = None) -> Style:
    return Style(name, partial(_Person, calls=calls, size=size))


def _reads(view: View, you: You, claim: ClaimView) -> bool:
    return is_last_play(view, claim) or chance_of_a_lie(view, you, claim) >= GOOD_READ


def _last_plays_and(sign: Callable[[View, ClaimView], bool]) -> Calls:
    return lambda view, you, claim: is_last_play(view, claim) or sign(view, claim)


def _is_nearly_out(view: View, claim: ClaimView) -> bool:
    """Leaving out a play on an empty pile, which may claim any rank."""
    return view["seats"][claim["seat"]]["cards"] < NEARLY_OUT and view["pile"] > claim["count"]


ORDINARY = Style("Ordinary", OrdinaryPerson)
NEVER = _style("Never calls", calls=lambda *_: False)
ALWAYS = _style("Always calls", calls=lambda *_: True)
READER = _style("Reads its hand", calls=_reads)
HUNCHES = Style("Hunches", _Hunches)
STYLES = (
    NEVER,
    ALWAYS,
    HUNCHES,
    READER,
    _style("Pads", size=lambda true, held: min(max(true, 1) + 1, held - 1)),
    _style("Honest", size=lambda true, held: true),
)
CHILD = _style("Child", calls=_last_plays_and(lambda view, _: view["pile"] >= BIG_PILE))

# What someone out to break the game would try. None of them weighs its own hand to make a call.
_CALLS = {
    "never calls": lambda *_: False,
    "calls last plays": _last_plays_and(lambda *_: False),
    "calls the nearly out": _last_plays_and(_is_nearly_out),
    "calls three or more": _last_plays_and(lambda _, claim: claim["count"] >= 3),
    "calls single cards": _last_plays_and(lambda _, claim: claim["count"] == 1),
    "calls small piles": _last_plays_and(lambda view, _: view["pile"] <= SMALL_PILE),
}
_SIZES = {
    "Plays as usual": None,
    "Always plays two": lambda true, held: min(2, held - 1),
    "Dumps three": lambda true, held: min(3, held - 2),
    "Dumps all it may": lambda true, held: held - 2,
}
TRICKS = tuple(
    _style(f"{plays} and {calls}", _CALLS[calls], _SIZES[plays])
    for plays in _SIZES
    for calls in _CALLS
)
