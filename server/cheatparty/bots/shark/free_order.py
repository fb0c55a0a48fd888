"""Planning under `near` and `same`, where nobody knows which ranks will come.

The plan is to keep one thing for a true last play, jokers or else a set, and to shed the rest.
"""

from collections import Counter
from math import exp

from ...game.cards import RANKS, Rank
from ...views.shapes import View
from ..hand import apart
from .memory import Memory
from .outlook import Outcome, Outlook, hurt
from .weights import Weights
from .whereabouts import WILD


class FreeOrder(Outlook):
    def __init__(self, memory: Memory, view: View, weights: Weights, outcome: Outcome) -> None:
        super().__init__(memory, view, weights, outcome)
        for seat in self.rivals:
            self.add_rival(seat, self._rival_laps(seat))

    def chance(self, hand: str) -> float:
        sets = Counter(hand)
        jokers = sets.pop(WILD, 0)
        leading = self._leads(self.memory.me)
        if not sets or (leading and len(sets) == 1 and len(hand) <= self.limit):
            return self.winning(0)
        cards = len(hand) - jokers
        options = [self._shedding(len(sets), cards) + 1] if jokers else []
        for rank, count in sets.items():
            laps = self._shedding(len(sets) - 1, cards - min(count, self.limit))
            # Each further card of the set buys a turn on which its rank may come.
            missed = (1 - self._comes(rank, laps)) ** ((count + 1) / 2)
            options.append(laps + self.weights.miss * missed)
        head_start = self.weights.lead if leading else 0.0
        return self.winning(max(0.0, min(options) - head_start))

    def _leads(self, seat: int) -> bool:
        return not self.outcome.pile and seat == self.order[0]

    def _shedding(self, ranks: float, cards: float) -> float:
        weights = self.weights
        slowed = 1 + weights.wariness * self.watchfulness
        return ranks * weights.per_rank * slowed + cards * weights.per_card

    def _comes(self, rank: Rank, laps: float) -> float:
        """The chance that `rank` may be claimed after that many more laps."""
        near = self.rules["order"] == "near"
        by_luck = (3 if near else 1) / len(RANKS)
        if not self.outcome.pile:
            return by_luck
        plays, distance = self.wait + laps * len(self.order), apart(rank, self.outcome.claimed)
        in_reach = float(distance == 0)
        if near:  # The claims wander, a step at a time.
            spread = 1 + plays / 2
            in_reach = exp(-(max(0, distance - 1) ** 2) / spread) / spread**0.5
        unbroken: float = (1 - self.memory.challenged.mean) ** plays
        return unbroken * in_reach + (1 - unbroken) * by_luck

    def _rival_laps(self, seat: int) -> float:
        weights = self.weights
        outline = self.memory.cards.outline(seat, of_pile=self.of_pile(seat))
        ranks = sum(1 - none for _, none in outline.values())
        laps = self._shedding(ranks, self.sizes[seat])
        if self._leads(seat):  # With a single rank left, it simply goes out.
            return max(0.0, laps - weights.lead) + weights.rival_miss * min(1, ranks / 3)
        caught = weights.rival_caught * hurt(self.if_caught(self.outcome.pile)) * self.watchfulness
        return laps + weights.rival_miss + caught
