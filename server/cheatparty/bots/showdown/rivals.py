"""What the shark has learnt in this game: how each seat lies, and how readily it calls."""

from collections import defaultdict
from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from ...game.variants.showdown import HAND
from .odds import Habit, ways

# The habits that a stranger may have, and how likely each is at first.
BLUFFS = {0.03: 0.3, 0.2: 0.35, 0.45: 0.25, 0.85: 0.1}
DUMPS = {0.05: 0.3, 0.55: 0.4, 0.95: 0.3}
PLAYS_ON_WHEN_STUCK = 0.7  # Against someone who holds a true card.
DOUBT = 1e-4  # People change their ways, so no habit is ever ruled out.

# A stranger's log odds of calling, and what is added for each card put down in this round.
FIRST_ODDS = -2.6
ODDS_PER_CARD = 0.7
OPEN_MIND = 1.5  # The variance of each thing that is learnt about those odds.


class _Case(NamedTuple):
    habit: Habit
    true_left: int
    true_played: int  # In the latest claim.


class Liar:
    """One seat's habits and its hand in this round, weighed together by Bayes' rule."""

    def __init__(self) -> None:
        habits = ((Habit(b, d), BLUFFS[b] * DUMPS[d]) for b in BLUFFS for d in DUMPS)
        self._cases = {_Case(habit, 0, 0): weight for habit, weight in habits}
        self._held = self._count = 0

    def is_dealt(self, true_cards: Sequence[float], held: int) -> None:
        """`true_cards` gives the chance of each number of them."""
        habits: defaultdict[Habit, float] = defaultdict(lambda: DOUBT)
        for case, weight in self._cases.items():
            habits[case.habit] += weight
        cases: defaultdict[_Case, float] = defaultdict(float)
        for habit, weight in habits.items():
            for dealt, chance in enumerate(true_cards):
                cases[_Case(habit, max(0, dealt + min(0, held - HAND)), 0)] += weight * chance
        self._held = held
        self._keep(cases)

    def claims(self, count: int) -> None:
        cases: defaultdict[_Case, float] = defaultdict(float)
        for (habit, true, _), weight in self._cases.items():
            plays_on = 1 if true else PLAYS_ON_WHEN_STUCK
            for played, way in ways(habit, true, self._held, count):
                cases[_Case(habit, true - played, played)] += weight * way * plays_on
        self._held, self._count = self._held - count, count
        self._keep(cases)

    def shows(self, true: int) -> None:
        """The latest claim is turned over, and has that many true cards."""
        self._keep({case: each for case, each in self._cases.items() if case.true_played == true})

    @property
    def lie(self) -> float:
        """The chance that the latest claim is one."""
        return sum(each for case, each in self._cases.items() if case.true_played < self._count)

    def _keep(self, cases: dict[_Case, float]) -> None:
        if total := sum(cases.values()):
            self._cases = {case: weight / total for case, weight in cases.items() if weight}


class Claim(NamedTuple):
    """What a caller has to go on."""

    cards: int
    spent: int  # By the same player, earlier in the round.


class Callers:
    """The log odds of a call, as a sum of leanings: the seat's, and the table's to such claims."""

    def __init__(self) -> None:
        self._leanings: defaultdict[object, float] = defaultdict(float)
        self._variances: defaultdict[object, float] = defaultdict(lambda: OPEN_MIND)

    def chance(self, seat: int, claim: Claim) -> float:
        odds = FIRST_ODDS + ODDS_PER_CARD * sum(claim)
        odds += sum(self._leanings[each] for each in _signs(seat, claim))
        return 1 / (1 + exp(-odds))

    def note(self, seat: int, claim: Claim, *, called: bool) -> None:
        """One step of an extended Kalman filter, so that the least certain leaning moves most."""
        chance, signs = self.chance(seat, claim), _signs(seat, claim)
        slope = chance * (1 - chance)
        spread = 1 + slope * sum(self._variances[each] for each in signs)
        for each in signs:
            gain = self._variances[each] / spread
            self._leanings[each] += gain * (called - chance)
            self._variances[each] *= 1 - slope * gain


def _signs(seat: int, claim: Claim) -> tuple[object, ...]:
    return seat, claim, f"{sum(claim)} down"
