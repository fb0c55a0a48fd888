"""Who stands where in a match. It is counted afresh from the rounds, so it cannot drift."""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Literal, get_args

import msgspec
from msgspec.structs import replace

from .points import worth
from .record import Entrant, Finish, Lineup, Match, Round

Decider = Literal["final", "points", "wins", "latest_game"]
_DECIDERS: tuple[Decider, ...] = get_args(Decider)


class Standing(msgspec.Struct, frozen=True, dict=True):
    entrant: Entrant
    points: int
    finishes: tuple[Finish | None, ...]  # One for each round. None if they were not in it.
    won_the_final: bool = False  # A decisive one.
    place: int = 0

    @property
    def wins(self) -> int:
        return sum(each is not None and each.place == 1 for each in self.finishes)

    @cached_property
    def merit(self) -> tuple[float, ...]:
        """The lowest is the best: the final, points, wins, and places from the latest game back."""
        places = (each.place if each else math.inf for each in reversed(self.finishes))
        return (-self.won_the_final, -self.points, -self.wins, *places)

    def ahead_by(self, other: "Standing") -> Decider | None:
        """What puts this one above the other. None if they share a place."""
        pairs = enumerate(zip(self.merit, other.merit, strict=True))
        first = next((index for index, (own, theirs) in pairs if own != theirs), None)
        return None if first is None else _DECIDERS[min(first, len(_DECIDERS) - 1)]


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
    finishes: dict[int, list[Finish | None]] = {each.id: [None] * len(rounds) for each in entrants}
    points = {each.id: each.start for each in entrants}
    for number, played in enumerate(rounds):
        for finish in played.finishes:
            if finish.id in points:
                finishes[finish.id][number] = finish
                points[finish.id] += worth(finish, doubled=played.doubled)
    winners = _winners_of_the_final(rounds)
    table = (
        Standing(each, points[each.id], tuple(finishes[each.id]), each.id in winners)
        for each in entrants
    )
    placed: list[Standing] = []
    for _, level in groupby(sorted(table, key=attrgetter("merit")), attrgetter("merit")):
        place = len(placed) + 1
        placed += (replace(each, place=place) for each in level)
    return tuple(placed)


def _winners_of_the_final(rounds: Sequence[Round]) -> set[int]:
    """Several only if the host ended it early. A winner who was removed leaves it to the next."""
    finishes = rounds[-1].finishes if rounds and rounds[-1].is_decisive else ()
    best = min((each.place for each in finishes), default=None)
    return {each.id for each in finishes if each.place == best}


def leaders(table: Sequence[Standing]) -> list[int]:
    return [each.entrant.id for each in table if each.place == 1 and each.finishes]
