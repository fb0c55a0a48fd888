"""What a game is worth to each of its players."""

from collections.abc import Sequence

from ..game.house_rules import preset_of
from ..game.state import Game
from .record import Finish, Lineup, Match, Round

FOR_GOING_OUT_FIRST = 2


def round_of(match: Match, lineup: Lineup, ids: Sequence[int], game: Game) -> Round:
    """`game` has ended with a result. `ids` are its players', as dealt."""
    finishes, placed = [], 0
    for tied in game.ending.places if game.ending else ():
        place, placed = placed + 1, placed + len(tied)
        finishes += [
            Finish(ids[hand], place, len(game.hands) - placed, hand in game.out[:1])
            for hand in tied
            if ids[hand] in lineup.players
        ]
    return with_finishes(match, game.id, preset_of(game.rules), finishes)


def with_finishes(match: Match, game: str, preset: str | None, finishes: Sequence[Finish]) -> Round:
    is_final = match.state == "final"
    return Round(game, is_final, tuple(finishes), preset, is_final and match.has_decisive_final)


def worth(finish: Finish, *, doubled: bool) -> int:
    return (finish.ahead_of + FOR_GOING_OUT_FIRST * finish.out_first) * (2 if doubled else 1)
