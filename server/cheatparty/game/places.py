"""Who finishes where."""

from collections.abc import Sequence
from itertools import groupby

from .state import Game

Places = tuple[tuple[int, ...], ...]  # From first to last. Seats that tie share a place.


def places(game: Game) -> Places:
    """If the game ended now, with the cards where they lie."""
    held = [len(hand) for hand in game.hands]
    if game.in_match and game.phase == "reveal" and game.is_last_play and game.challenge:
        held[game.challenge.taker] -= game.taken  # Or nobody would dare to call a last play.
    return ranked(game.out, held)


def ranked(out: Sequence[int], held: Sequence[int]) -> Places:
    """Those who went out, in that order, and then the rest by the size of their hands."""
    rest = sorted((seat for seat in range(len(held)) if seat not in out), key=held.__getitem__)
    tied = (tuple(seats) for _, seats in groupby(rest, held.__getitem__))
    return (*((seat,) for seat in out), *tied)
