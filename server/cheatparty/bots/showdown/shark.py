"""The shark in a Showdown. It makes whichever move is least likely to lose it this round."""

import random
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from math import prod
from statistics import fmean

from ...game.cards import matches
from ...game.variants.showdown import HAND, MOST_CARDS
from ...views.shapes import ClaimView, View, You
from ..bot import Command, Strategy
from ..hand import Choice
from .odds import Hand, hand_of, is_cornered, played_before, true_cards_dealt
from .rivals import Callers, Claim, Liar

WHIM = 0.03  # Between plays that are this near in risk, chance picks. It is then hard to read.
LATER_LIES = (0.35, 0.55, 0.8)  # How suspect a claim on a later lap may turn out.
USUAL_PLAY = 2  # Cards.
LAST_PLAY_TRUE = 0.6


class Shark(Strategy):
    def __init__(self, rng: random.Random) -> None:
        super().__init__(rng)
        self.liars: defaultdict[int, Liar] = defaultdict(Liar)
        self.callers = Callers()
        self._round: int | None = None
        self._moment: tuple[int, str] | None = None
        self._open: tuple[int, Claim] | None = None  # Who has to decide, and on what.

    def act(self, view: View) -> Command | None:
        if view["you"] and view["ranks"] and (view["turn"], view["phase"]) != self._moment:
            self._moment = view["turn"], view["phase"]
            self._watch(view, view["you"])
        return super().act(view)

    def choose(self, view: View, you: You) -> Choice:
        hand = hand_of(view, you)
        risks = dict(self._outlook(view, you).plays(len(hand.true), len(hand.false)))
        return hand.play(*min(risks, key=lambda play: risks[play] + WHIM * self.rng.random()))

    def doubts(self, view: View, you: You, claim: ClaimView) -> bool:
        hand = hand_of(view, you)
        playing_on = self._outlook(view, you).risk(len(hand.true), len(hand.false))
        return is_cornered(view, hand) or 1 - self.liars[claim["seat"]].lie < playing_on

    def _outlook(self, view: View, you: You) -> "_Outlook":
        me, seats = you["seat"] or 0, view["seats"]
        clockwise = ((me + step) % len(seats) for step in range(1, len(seats)))
        rivals = {seat: seats[seat]["cards"] for seat in clockwise if seats[seat]["cards"]}
        return _Outlook(self.callers, rivals)

    def _watch(self, view: View, you: You) -> None:
        claim, reveal = view["claim"], view["reveal"]
        if self._open:
            self.callers.note(*self._open, called=reveal is not None)
            self._open = None
        if view["round"] != self._round:
            self._begin_round(view, hand_of(view, you))
        if claim and reveal:
            true = sum(matches(card, claim["rank"]) for card in reveal["cards"])
            self.liars[claim["seat"]].shows(true)
        elif claim:
            self.liars[claim["seat"]].claims(claim["count"])
            if (caller := view["awaited"]) is not None and caller != you["seat"]:
                self._open = caller, Claim(claim["count"], played_before(view, claim))

    def _begin_round(self, view: View, hand: Hand) -> None:
        """It may have sat down in the middle of one."""
        self._round, claim = view["round"], view["claim"]
        for seat, each in enumerate(view["seats"]):
            in_the_air = claim["count"] if claim and claim["seat"] == seat else 0
            self.liars[seat].is_dealt(true_cards_dealt(view, hand), each["cards"] + in_the_air)


class _Outlook:
    """The chance of losing this round, for a hand of so many true and false cards."""

    def __init__(self, callers: Callers, rivals: dict[int, int]) -> None:
        """`rivals` gives the cards of each seat that has any, from the next to play."""
        self._callers, self._rivals = callers, rivals
        self.risk = cache(self._risk)

    def plays(self, true: int, false: int, lap: int = 0) -> Iterator[tuple[tuple[int, int], float]]:
        """Each play, as its true and false cards, with its risk."""
        held, is_duel = true + false, len(self._rivals) == 1
        for count in range(1, min(held, MOST_CARDS) + 1):
            called = self._callers.chance(
                next(iter(self._rivals)), Claim(count, max(0, HAND - held))
            )
            if is_duel and count == held:
                called = 1
            for lies in range(max(0, count - true), min(count, false) + 1):
                later = self._later(true - count + lies, false - lies, lap + 1)
                yield (count - lies, lies), called * bool(lies) + (1 - called) * later

    def _risk(self, true: int, false: int, lap: int = 0) -> float:
        return min(risk for _, risk in self.plays(true, false, lap))

    def _later(self, true: int, false: int, lap: int) -> float:
        """Once its own play has been let go."""
        if not true + false:
            return 0
        seats = list(self._rivals)
        left = [max(1, self._rivals[seat] - USUAL_PLAY * (lap - 1)) for seat in seats]
        comes_back = prod(
            1 - self._callers.chance(caller, Claim(min(held, USUAL_PLAY), HAND - held))
            for held, caller in zip(left, seats[1:], strict=False)
        )
        facing = fmean(min(1 - lie, self.risk(true, false, lap)) for lie in LATER_LIES)
        must_call = prod(1 / held if held <= MOST_CARDS else 0 for held in left)
        return comes_back * (must_call * LAST_PLAY_TRUE + (1 - must_call) * facing)
