"""Planning under `up` and `down`, where a seat knows which ranks will come to it.

Each card is due on the lap when its rank comes. A turn plays the cards that are due and may slip
in some that are due last; the search finds the slips that best lead to a true last play.
"""

from collections import Counter
from itertools import zip_longest
from math import exp

from ...game.cards import RANKS, Rank
from ...game.turns import STEPS
from ...views.shapes import View
from ..hand import NUMBER
from .callers import CLOSING
from .chances import Chances
from .memory import Memory
from .outlook import Outcome, Outlook, hurt
from .weights import Weights
from .whereabouts import WILD

LAPS = len(RANKS)
MOST_SLIPPED = 3  # On a later turn; the present one may slip more.
HOPELESS = 0.3  # A slip with less chance than this of getting through is not planned on.
CARDS_A_PLAY = 1.7
PROVABLE = 0.1  # The share of lies that even a quiet table catches.


class FixedOrder(Outlook):
    def __init__(self, memory: Memory, view: View, weights: Weights, outcome: Outcome) -> None:
        super().__init__(memory, view, weights, outcome)
        self._mine = self._coming(memory.me)
        self._known: dict[tuple[int, tuple[int, ...], int], float] = {}
        self._risks: dict[tuple[int, int, bool], list[float]] = {}
        self._holders: dict[int, Chances] = {}
        # The pile grows with each play until somebody's challenge clears it.
        kept, pile = 1 - memory.challenged.mean, float(outcome.pile)
        self._piles = []
        for plays in [self.wait] + [len(self.order)] * (LAPS - 1):
            pile = pile * kept**plays + CARDS_A_PLAY * kept * (1 - kept**plays) / (1 - kept)
            self._piles.append(self.if_caught(pile))
        for seat in self.rivals:
            self.add_rival(seat, self._rival_laps(seat))

    def chance(self, hand: str) -> float:
        due = [
            self._mine.index(rank) + LAPS * (copy // self.limit)
            for rank, count in Counter(hand).items()
            if rank != WILD
            for copy in range(count)
        ]
        return self._best(0, tuple(sorted(due)), hand.count(WILD))

    def _coming(self, seat: int) -> list[Rank]:
        direction, seats = STEPS[self.rules["order"]], len(self.order)
        first = NUMBER[self.outcome.claimed] + direction * (1 + self.order.index(seat))
        return [RANKS[(first + direction * lap * seats) % LAPS] for lap in range(LAPS)]

    def _rival_laps(self, seat: int) -> float:
        outline = self.memory.cards.outline(seat, of_pile=self.of_pile(seat))
        liar, weights = self.memory.liars[seat], self.weights
        pads = (liar.pads_one.mean + liar.pads_set.mean) / 2
        rash = self.memory.callers.hunches[seat].mean * len(self.rivals) * weights.rival_rash
        left, delay = float(self.sizes[seat]), 0.0
        for lap, rank in enumerate(self._coming(seat)):
            mean, none = outline[rank]
            lies = none + (1 - none) * pads
            shed = min(self.limit, mean + lies * (1 + liar.greed.mean))
            if shed >= left:
                return lap + left / shed + delay + weights.rival_miss * none
            left -= shed
            pickups = lies * (PROVABLE + self.watchfulness) + rash
            delay += weights.rival_caught * pickups * hurt(self._piles[lap])
        return LAPS + delay + left / min(self.limit, self.memory.cards.copies)

    def _best(self, lap: int, due: tuple[int, ...], jokers: int) -> float:
        """The chance of winning from this lap, holding cards that are `due` then or later."""
        if (known := self._known.get((lap, due, jokers))) is not None:
            return known
        true, held = due.count(lap), len(due) + jokers
        if true == len(due):
            return self.winning(lap + (held - 1) // self.limit)
        if lap == LAPS:
            return self.winning(lap + self._restart(held))
        best = 0.0
        if true or jokers:
            jokers_left = jokers if true else jokers - 1
            best = self._best(lap + 1, due[true:], jokers_left)
        caught = self.winning(lap + self._restart(held + self._piles[lap]))
        risks = self._slips(lap, true, closing=held - true - 1 <= CLOSING)
        for false, risk in enumerate(risks[: len(due) - true], start=1):
            if true + false == held:
                through, risk = self.winning(lap), self.memory.callers.last_play.mean
            else:
                through = self._best(lap + 1, due[true : len(due) - false], jokers)
            chance = through - risk * (through - caught) if through > caught else through
            if chance > best:
                best = chance
        self._known[lap, due, jokers] = best
        return best

    def _slips(self, lap: int, true: int, *, closing: bool) -> list[float]:
        """The risk of adding 1, 2... false cards on that lap, for as many as are worth a look."""
        if (known := self._risks.get((lap, true, closing))) is not None:
            return known
        callers, cards = self.memory.callers, self.memory.cards
        risks = []
        for false in range(1, min(MOST_SLIPPED, self.limit - true) + 1):
            size, proof = true + false, 1.0
            if size <= cards.copies:
                proof = min(1.0, cards.disproves(self._holders_on(lap), size))
                proof /= 1 + self.weights.fade * lap
            left = CLOSING if closing else CLOSING + 1
            unproved = callers.risk(self.rivals, size, false, left)
            safe = (1 - unproved) * (1 - proof * callers.proof.mean)
            if safe < HOPELESS and size > 1:
                break
            risks.append(1 - safe**self.weights.foresight)
        self._risks[lap, true, closing] = risks
        return risks

    def _holders_on(self, lap: int) -> Chances:
        """How many rivals are expected to hold 0, 1, 2... cards that match that lap's rank."""
        if lap not in self._holders:
            cards, rank = self.memory.cards, self._mine[lap]
            holdings = (
                cards.holding(seat, rank, of_pile=self.of_pile(seat)) for seat in self.rivals
            )
            self._holders[lap] = list(map(sum, zip_longest(*holdings, fillvalue=0.0)))
        return self._holders[lap]

    def _restart(self, cards: float) -> float:
        """Laps to get rid of a hand that is known only by its size."""
        by_ranks = self.weights.restart * (1 - exp(-cards / self.weights.restart_cards))
        return max(by_ranks, cards / self.limit)
