"""Which plays of a game are worth seeing again."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import msgspec

from ..game.cards import Cards, Rank
from .plays import PlayRecord

MOMENTS = 3


class Moment(msgspec.Struct, frozen=True):
    kind: str
    play: int
    seat: int
    rank: Rank
    cards: Cards
    lie: bool
    forced: bool
    challenger: int | None
    taker: int | None
    pile: int
    paid: int


class _Kind(NamedTuple):
    name: str
    fits: Callable[[PlayRecord], bool]
    # A play's drama is the pile at stake, plus this for being rare or for being news.
    bonus: int = 0
    # The best of a kind has most of this, and then the biggest pile.
    size: Callable[[PlayRecord], tuple[int, ...]] = lambda play: ()


# Lies that got through are what nobody has seen yet, so the boldest always has a place.
_BOLDEST = _Kind(
    "boldest_lie",
    lambda play: play.got_through,
    size=lambda play: (play.false_cards, not play.forced),
)
_OTHERS = (
    _Kind("lied_out", lambda play: play.got_through and play.last, bonus=10),
    _Kind("foiled_exit", lambda play: play.caught and play.last, bonus=10),
    _Kind(
        "slipped_in",
        lambda play: play.got_through and play.false_cards < len(play.cards),
        bonus=5,
        size=lambda play: (len(play.cards),),
    ),
    _Kind("wrong_call", lambda play: play.wrongly_accused, bonus=5),
    _Kind("best_catch", lambda play: play.caught),
    _Kind("steady_nerve", lambda play: play.got_through),
)


def moments(plays: Sequence[PlayRecord]) -> list[Moment]:
    """Up to three plays, each the best of a different kind, in the order they were played."""
    best = _best_of_each_kind(plays)
    chosen: dict[_Kind, PlayRecord] = {}

    def drama(kind: _Kind) -> tuple[bool, float]:
        """Someone who already stars in a moment needs twice the drama for another."""
        starred = sum(_star(play) == _star(best[kind]) for play in chosen.values())
        return kind is _BOLDEST, (best[kind].pile + kind.bonus) / 2**starred

    while best and len(chosen) < MOMENTS:
        kind = max(best, key=drama)
        play = best.pop(kind)
        if play not in chosen.values():
            chosen[kind] = play
    return sorted((_moment(kind, play) for kind, play in chosen.items()), key=lambda m: m.play)


def notable(plays: Sequence[PlayRecord]) -> list[PlayRecord]:
    """The few of these that can still be moments, whatever is played later."""
    return sorted(set(_best_of_each_kind(plays).values()), key=lambda play: play.number)


def _best_of_each_kind(plays: Sequence[PlayRecord]) -> dict[_Kind, PlayRecord]:
    return {
        kind: max(fitting, key=lambda play: (kind.size(play), play.pile))
        for kind in (_BOLDEST, *_OTHERS)
        if (fitting := [play for play in plays if kind.fits(play)])
    }


def _star(play: PlayRecord) -> int:
    return play.seat if play.challenger is None else play.challenger


def _moment(kind: _Kind, play: PlayRecord) -> Moment:
    return Moment(
        kind=kind.name,
        play=play.number,
        seat=play.seat,
        rank=play.rank,
        cards=play.cards,
        lie=play.lie,
        forced=play.forced,
        challenger=play.challenger,
        taker=play.taker,
        pile=play.pile,
        paid=play.paid,
    )
