"""`regular`: plays like a friend who comes every week. It calls on hunches, and can be wrong."""

import random
from typing import NamedTuple

from ..game.cards import SUITS, Card, Rank, matches, without
from ..views.shapes import ClaimView, View, You
from .bot import Strategy
from .hand import (
    Choice,
    by_need,
    copies,
    honest_play,
    is_impossible,
    is_last_play,
    most_cards,
    still_in,
)
from .reading import own_stakes, pays_to_call

PASSES_WHEN_STUCK = 0.5
SPOTS_THE_IMPOSSIBLE = 0.5
SPOTS_A_PAYDAY = 0.5
FULL_HAND = 13  # Cards. With fewer, it is that much less tempted to slip one in.
NEARLY_OUT = 3  # A hand this small doubles a hunch.
DAUNTING_PILE = 25  # Cards. A pickup of this size halves one.


class Habits(NamedTuple):
    slips: float = 0.27  # Adds one more false card, and then may again.
    plans: float = 0.25  # Lies with the card that it needs last, and not with just any.
    hunch: float = 0.46  # Scales its readiness to call without proof.


USUAL = Habits()


class Regular(Strategy):
    def __init__(self, rng: random.Random, habits: Habits = USUAL) -> None:
        super().__init__(rng)
        self._habits = habits

    def choose(self, view: View, you: You) -> Choice | None:
        rank, cards = honest_play(view, you)
        if not cards:
            if "pass" in you["can"] and self.by_chance(PASSES_WHEN_STUCK):
                return None
            cards = [self._spare(view, you, rank, cards)]
        # It never pads its way to a last play, or to a claim that nobody could believe.
        most = min(most_cards(view, you), len(you["hand"]) - 1, copies(view))
        slips = self._habits.slips * min(1, len(you["hand"]) / FULL_HAND)
        while len(cards) < most and self.by_chance(slips):
            cards = [*cards, self._spare(view, you, rank, cards)]
        return Choice(rank, cards)

    def doubts(self, view: View, you: You, claim: ClaimView) -> bool:
        if is_last_play(view, claim) or claim["count"] > copies(view):
            return True
        if is_impossible(view, you, claim) and self.by_chance(SPOTS_THE_IMPOSSIBLE):
            return True
        if pays_to_call(view, you, claim) and self.by_chance(SPOTS_A_PAYDAY):
            return True
        return self.by_chance(self._habits.hunch * _smell(view, you, claim))

    def _spare(self, view: View, you: You, rank: Rank, chosen: list[Card]) -> Card:
        rest = without(you["hand"], chosen)
        if self.by_chance(self._habits.plans):
            return by_need(view, rest, rank)[0]
        return self.rng.choice(rest)


def _smell(view: View, you: You, claim: ClaimView) -> float:
    """How fishy a claim is, shared out so that a big table calls no more than a small one."""
    held = sum(matches(card, claim["rank"]) for card in you["hand"])
    smell = (held + claim["count"]) / len(SUITS)
    if view["rules"]["order"] == "same":  # The whole pile was claimed as this rank.
        smell += (view["pile"] - claim["count"]) / copies(view)
    if view["seats"][claim["seat"]]["cards"] <= NEARLY_OUT:
        smell *= 2
    return smell / (1 + own_stakes(view, you)["caller_takes"] / DAUNTING_PILE) / still_in(view)
