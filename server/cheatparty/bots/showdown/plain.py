"""The three levels that remember nothing. Their numbers are their characters, and are not tuned."""

import random

from ...game.variants.showdown import MOST_CARDS
from ...views.shapes import ClaimView, View, You
from ..bot import Strategy
from ..hand import Choice
from ..regular import USUAL, Habits
from .odds import chance_of_a_lie, hand_of, is_cornered, is_duel, played_before


class Rookie(Strategy):
    """Spends its true cards at once, and calls by the size of a claim alone."""

    GETS_GREEDY = 0.3
    HUNCH_PER_CARD = 0.17

    def choose(self, view: View, you: You) -> Choice:
        hand = hand_of(view, you)
        true = min(len(hand.true), MOST_CARDS)
        false = (not true) + self.by_chance(self.GETS_GREEDY)
        return hand.play(true, min(false, MOST_CARDS - true))

    def doubts(self, view: View, you: You, claim: ClaimView) -> bool:
        return self.by_chance(self.HUNCH_PER_CARD * claim["count"])


class Regular(Strategy):
    """Bluffs now and then, and calls on hunches. They grow as a round goes on, or it gets stuck."""

    BLUFFS = 0.6  # Of the times that it plans ahead: it then lies early, to keep a true card.
    SMELL_PER_CARD = 0.35
    AT_EASE = 0.5  # A true card to play on with lessens a hunch...
    STUCK = 1.5  # ...and having none sharpens it.

    def __init__(self, rng: random.Random, habits: Habits = USUAL) -> None:
        super().__init__(rng)
        self._habits = habits

    def choose(self, view: View, you: You) -> Choice:
        hand, habits = hand_of(view, you), self._habits
        bluffs = bool(hand.false) and self.by_chance(self.BLUFFS * habits.plans)
        cards = hand.false + hand.true if bluffs else hand.true + hand.false
        # The table would call a last play, so it pads none.
        most, count = min(MOST_CARDS, len(cards) - is_duel(view)), 1
        while count < most and self.by_chance(habits.slips):
            count += 1
        return Choice(hand.rank, cards[:count])

    def doubts(self, view: View, you: You, claim: ClaimView) -> bool:
        hand = hand_of(view, you)
        smell = self.SMELL_PER_CARD * (played_before(view, claim) + claim["count"])
        hunch = self._habits.hunch * smell * (self.AT_EASE if hand.true else self.STUCK)
        return is_cornered(view, hand) or self.by_chance(hunch)


class Steady(Strategy):
    """Makes its true cards last, and calls when that is safer than playing on. It needs no dice."""

    CALLS_FROM = 0.75  # The chance of a lie.
    STUCK_CALLS_FROM = 0.45

    def choose(self, view: View, you: You) -> Choice:
        hand = hand_of(view, you)
        if not hand.true:
            return hand.play(0, 1)
        return hand.play(1 if hand.false else MOST_CARDS, 0)

    def doubts(self, view: View, you: You, claim: ClaimView) -> bool:
        hand = hand_of(view, you)
        if not hand.false:
            return False  # It cannot be caught.
        enough = self.CALLS_FROM if hand.true else self.STUCK_CALLS_FROM
        return is_cornered(view, hand) or chance_of_a_lie(view, hand, claim) >= enough
