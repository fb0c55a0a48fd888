"""What a game is worth to each of its players."""

from ...game.state import Game
from ..room import Room
from .record import Finish, Match, Round

FOR_GOING_OUT_FIRST = 2


def round_of(room: Room, match: Match, game: Game) -> Round:
    """`game` has ended with a result."""
    removed = room.removed_hands
    finishes, placed = [], 0
    for tied in game.ending.places if game.ending else ():
        place, placed = placed + 1, placed + len(tied)
        finishes += [
            Finish(room.dealt[hand], place, len(game.hands) - placed, hand in game.out[:1])
            for hand in tied
            if hand not in removed
        ]
    return Round(game.id, match.is_at_final, tuple(finishes))


def worth(finish: Finish, *, doubled: bool) -> int:
    return (finish.ahead_of + FOR_GOING_OUT_FIRST * finish.out_first) * (2 if doubled else 1)
