"""How each round of a Showdown ended. It tells that game as hand sizes tell the others."""

from collections.abc import Sequence

import msgspec

from ..game.cards import Rank
from .plays import PlayRecord


class Round(msgspec.Struct, frozen=True):
    rank: Rank
    play: int  # The one that was called.
    right: int
    wrong: int
    lie: bool
    by_table: bool
    dishes: int  # Those that `wrong` had to choose from.
    pie: bool | None  # None if the game was ended before one was lifted.
    out: bool  # The pie put them out. In a duel, only the third does.


def rounds(plays: Sequence[PlayRecord]) -> list[Round]:
    """Those that came to a call. A game that has no rounds gives none."""
    return [
        Round(
            rank=play.rank,
            play=play.number,
            right=play.was_right,
            wrong=play.taker,
            lie=play.lie,
            by_table=play.by_table,
            dishes=play.dishes,
            pie=play.pie,
            out=play.is_knockout,
        )
        for play in plays
        if play.round and play.taker is not None and play.was_right is not None
    ]
