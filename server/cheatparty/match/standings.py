"""Who stands where in a match. It is counted afresh from the rounds, so it cannot drift."""

import math
from collections.abc import Sequence
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from .points import worth
from .record import Entrant, Finish, Lineup, Match, Round


class Standing(msgspec.Struct, frozen=True):
    entrant: Entrant
    points: int
    finishes: tuple[Finish | None, ...]  # One for each round. None if they were not in it.
    place: int = 0

    @property
    def wins(self) -> int:
        return sum(each is not None and each.place == 1 for each in self.finishes)

    @property
    def merit(self) -> tuple[float, ...]:
        """The lowest is the best: points, wins, and then places from the latest game back."""
        places = (each.place if each else math.inf for each in reversed(self.finishes))
        return (-self.points, -self.wins, *places)


def field(match: Match, lineup: Lineup) -> tuple[Entrant, ...]:
    """Everyone in the running, with anyone newly seated level with the lowest."""
    if match.state == "over":
        return match.entrants
    players = lineup.players
    entered = tuple(
        replace(each, player=players[each.id]) for each in match.entrants if each.id in players
    )
    late = [each for each in lineup.seated if not match.has_entrant(each)]
    if not late:
        return entered
    lowest = min((each.points for each in ranked(entered, match.rounds)), default=0)
    return (*entered, *(Entrant(each, players[each], lowest) for each in late))


@lru_cache(maxsize=256)
def ranked(entrants: tuple[Entrant, ...], rounds: tuple[Round, ...]) -> tuple[Standing, ...]:
    """Best first. Those whom nothing parts share a place."""
    ordered = sorted((_counted(each, rounds) for each in entrants), key=lambda each: each.merit)
    merits = [each.merit for each in ordered]
    return tuple(replace(each, place=merits.index(each.merit) + 1) for each in ordered)


def leaders(table: Sequence[Standing]) -> list[int]:
    return [each.entrant.id for each in table if each.place == 1 and each.finishes]


def _counted(entrant: Entrant, rounds: Sequence[Round]) -> Standing:
    points, finishes = entrant.start, []
    for played in rounds:
        finish = next((each for each in played.finishes if each.id == entrant.id), None)
        finishes.append(finish)
        points += worth(finish, doubled=played.doubled) if finish else 0
    return Standing(entrant, points, tuple(finishes))
