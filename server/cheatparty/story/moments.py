"""Which plays of a game are worth seeing again."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import msgspec

from ..game.cards import Cards, Rank
from .plays import PlayRecord

MOMENTS = 3
NARROW = 3  # Covered dishes, or fewer.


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
    swept: int = 0
    round: int = 0
    by_table: bool = False
    dishes: int = 0
    pie: bool | None = None


class _Kind(NamedTuple):
    name: str
    fits: Callable[[PlayRecord], bool]
    # Added to a play's stake when kinds are ranked, so that rare ones are chosen.
    bonus: int = 0
    # Sort key for plays of this kind. The stake breaks a tie.
    size: Callable[[PlayRecord], tuple[int, ...]] = lambda play: ()

    def merit(self, play: PlayRecord) -> tuple[int, ...]:
        return (*self.size(play), play.stake)


# Lies that got through are what nobody has seen yet, so the boldest always has a place.
_BOLDEST = _Kind("boldest_lie", lambda play: play.got_through, size=lambda play: play.boldness)
_LAST_PIE = _Kind("last_pie", lambda play: play.pie is True, size=lambda play: (play.number,))
_KINDS = (
    _BOLDEST,
    _LAST_PIE,
    _Kind("narrow_escape", lambda play: play.pie is False and play.dishes <= NARROW, bonus=10),
    _Kind("lied_out", lambda play: play.got_through and play.last, bonus=10),
    _Kind(
        "foiled_exit",
        lambda play: play.caught and play.last and not play.taker_has_cushion,
        bonus=10,
    ),
    _Kind(
        "slipped_in",
        lambda play: play.got_through and play.false_cards < len(play.cards),
        bonus=5,
        size=lambda play: (len(play.cards),),
    ),
    _Kind(
        "wrong_call",
        lambda play: play.wrongly_accused and not play.taker_has_cushion,
        bonus=5,
        size=lambda play: (play.pie is True,),
    ),
    _Kind("best_catch", lambda play: play.caught and not play.taker_has_cushion),
    _Kind("steady_nerve", lambda play: play.got_through),
)


class Contenders:
    """The best play of each kind so far: the few that can still be moments."""

    def __init__(self, plays: Sequence[PlayRecord] = ()) -> None:
        self.best: dict[_Kind, PlayRecord] = {}
        for play in plays:
            self.enter(play)

    @property
    def plays(self) -> list[PlayRecord]:
        return sorted(set(self.best.values()), key=lambda play: play.number)

    def enter(self, play: PlayRecord) -> None:
        """In the order of play, since a tie goes to the earlier."""
        for kind in _KINDS:
            if kind.fits(play):
                self.best[kind] = max(self.best.get(kind, play), play, key=kind.merit)


def moments(plays: Sequence[PlayRecord]) -> list[Moment]:
    """Up to three plays, each the best of a different kind, in the order they were played."""
    found = Contenders(plays).best
    best = {kind: found[kind] for kind in _KINDS if kind in found}
    chosen: dict[_Kind, PlayRecord] = {}

    def drama(kind: _Kind) -> tuple[bool, float]:
        """Someone who already stars in a moment needs twice the drama for another."""
        starred = sum(_star(play) == _star(best[kind]) for play in chosen.values())
        return kind in (_BOLDEST, _LAST_PIE), (best[kind].stake + kind.bonus) / 2**starred

    while best and len(chosen) < MOMENTS:
        kind = max(best, key=drama)
        play = best.pop(kind)
        if play not in chosen.values():
            chosen[kind] = play
    return sorted((_moment(kind, play) for kind, play in chosen.items()), key=lambda m: m.play)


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
        swept=play.swept,
        round=play.round,
        by_table=play.by_table,
        dishes=play.dishes,
        pie=play.pie,
    )
