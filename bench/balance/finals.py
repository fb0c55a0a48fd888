"""A mixed match's final, where points buy dishes, and the duel for two."""

from collections.abc import Sequence
from statistics import median, quantiles
from typing import NamedTuple

from cheatparty.game.house_rules import HouseRules, amend

from . import showdown
from .game import Outcome

RULES = amend(HouseRules(), {"preset": "showdown"})


class Finals(NamedTuple):
    wins: Sequence[float]  # The share that each entrant won, from the leader down.
    median_rounds: float


def outcomes(seats: int, games: int) -> list[Outcome]:
    """Seat 0 leads the match, and no two have the same points."""
    points, seated = range(seats, 0, -1), [showdown.ORDINARY] * seats
    return [showdown.play(seated, RULES, f"final/{number}", points) for number in range(games)]


def finals(seats: int, games: int) -> Finals:
    played = outcomes(seats, games)
    wins = [sum(seat in each.winners for each in played) / games for seat in range(seats)]
    return Finals(wins, median(each.rounds for each in played))


def duel_rounds(games: int) -> tuple[float, float]:
    """The range that holds eight duels in ten."""
    seated = [showdown.ORDINARY] * 2
    rounds = [showdown.play(seated, RULES, f"duel/{number}").rounds for number in range(games)]
    deciles = quantiles(rounds, n=10)
    return deciles[0], deciles[-1]
