"""Who finishes where."""

from collections.abc import Sequence
from itertools import groupby

from .state import Game
from .turns import is_last_turn

Places = tuple[tuple[int, ...], ...]  # From first to last. Seats that tie share a place.


def places(game: Game) -> Places:
    """If the game ended now, with the cards where they lie."""
    return ranked(game.out, cards_that_count(game))


def cards_that_count(game: Game) -> list[int]:
    """By seat. In a match, the pickup after a wrong call on the game's last play is left out."""
    held = [len(hand) for hand in game.hands]
    call = (
        game.challenge
        if game.in_match and game.challenge and game.challenge.turn == game.turn
        else None
    )
    if call and not call.lie and (game.is_last_play or is_last_turn(game)):
        held[call.taker] -= game.taken  # Or nobody would dare to call a last play.
    return held


def ranked(out: Sequence[int], held: Sequence[int] | Sequence[tuple[int, int]]) -> Places:
    """Those who went out, in that order, and then the rest by `held`, least first."""
    rest = sorted((seat for seat in range(len(held)) if seat not in out), key=held.__getitem__)
    tied = (tuple(seats) for _, seats in groupby(rest, held.__getitem__))
    return (*((seat,) for seat in out), *tied)
