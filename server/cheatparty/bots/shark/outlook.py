"""The race as it would stand after some outcome: how likely the shark is to win with a hand.

Time is counted in laps of the table. A hand is a string of ranks here, since suits never matter.
"""

from abc import ABC, abstractmethod
from math import exp
from typing import NamedTuple

from ...game.cards import Rank
from ...views.shapes import View
from .memory import Memory
from .weights import Weights

HEAP = 10  # Cards enough to hurt, in a pile or a hand.


class Outcome(NamedTuple):
    claimed: Rank  # The latest claim.
    leader: int  # Plays next, unless it is out.
    pile: int
    taker: int | None = None
    taken: int = 0  # From the pile that is now on the table.
    payer: int | None = None
    paid: int = 0


class Outlook(ABC):
    def __init__(self, memory: Memory, view: View, weights: Weights, outcome: Outcome) -> None:
        self.memory, self.weights, self.outcome = memory, weights, outcome
        self.rules = view["rules"]
        self.limit: int = self.rules["max_cards"] or memory.cards.total
        self.sizes = [seat["cards"] for seat in view["seats"]]
        if outcome.taker is not None:
            self.sizes[outcome.taker] += outcome.taken + outcome.paid
        if outcome.payer is not None:
            self.sizes[outcome.payer] -= outcome.paid
        self._share_taken = share_of(outcome.taken, view["pile"])
        order = [(outcome.leader + wait) % len(self.sizes) for wait in range(len(self.sizes))]
        self.order = [seat for seat in order if self.sizes[seat]]
        self.rivals = [seat for seat in self.order if seat != memory.me]
        self.wait = self.order.index(memory.me)
        self.watchfulness = memory.callers.risk(self.rivals, size=1, false=1, left=HEAP)
        self._head_start = self.wait / len(self.order) + weights.slack
        self._pressure = 0.0

    @abstractmethod
    def chance(self, hand: str) -> float:
        """The chance of winning with `hand`."""

    def of_pile(self, seat: int) -> float:
        """The share of the present pile that a seat has picked up."""
        return self._share_taken if seat == self.outcome.taker else 0.0

    def if_caught(self, pile: float) -> float:
        """The cards that a lie on such a pile would cost."""
        limit: int = self.rules["pickup"]
        payback: int = self.rules["payback"]
        return (min(pile, limit) if limit else pile) + payback

    def add_rival(self, seat: int, laps: float) -> None:
        """Enter a seat in the race, needing about that many laps."""
        weights = self.weights
        wait = self.order.index(seat) / len(self.order)
        self._pressure += (wait + weights.rival_pace * laps + weights.slack) ** -weights.steepness

    def winning(self, laps: float) -> float:
        """The chance of being first out, needing that many laps after the next turn."""
        time: float = (self._head_start + laps) ** self.weights.steepness
        return 1 / (1 + self._pressure * time)


def share_of(part: int, whole: int) -> float:
    return part / whole if part < whole else 1.0


def hurt(pile: float) -> float:
    """How bad it is to pick up a pile, from 0 to 1. Beyond a point, more cards only make sets."""
    return 1 - exp(-pile / HEAP)
