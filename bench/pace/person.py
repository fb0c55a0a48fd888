"""The modelled ordinary person: what they play, when they call, and how long each takes.

The habits are assumptions. Only the hunches are set by trial, so that a table of these people
calls about a quarter of its plays.
"""

from random import Random

from cheatparty.bots.bot import Strategy
from cheatparty.bots.hand import (
    Choice,
    by_need,
    honest_play,
    is_impossible,
    is_last_play,
    most_cards,
    still_in,
)
from cheatparty.bots.showdown.odds import hand_of, is_cornered, played_before
from cheatparty.game import length
from cheatparty.game.cards import Card, Rank, without
from cheatparty.game.variants.showdown import MOST_CARDS
from cheatparty.views.shapes import ClaimView, View, You

SLIPS_IN_A_CARD = 0.2
LOOKS_AHEAD = 0.5  # Lies with the card that is needed last, and not with just any.
PASSES_WHEN_STUCK = 0.5
CALLS_A_LAST_PLAY = 0.9
SPOTS_THE_IMPOSSIBLE = 0.35
HUNCH = 0.11  # For each card claimed, shared among the table.
NEARLY_OUT = 3  # A hand this small doubles the hunch.


class OrdinaryPerson(Strategy):
    def choose(self, view: View, you: You) -> Choice | None:
        rank, cards = honest_play(view, you)
        if not cards:
            if "pass" in you["can"] and self.by_chance(PASSES_WHEN_STUCK):
                return None
            cards = [self._spare(view, you, rank, cards)]
        has_room = len(cards) < min(most_cards(view, you), len(you["hand"]) - 1)
        if has_room and self.by_chance(SLIPS_IN_A_CARD):
            cards = [*cards, self._spare(view, you, rank, cards)]
        return Choice(rank, cards)

    def doubts(self, view: View, you: You, claim: ClaimView) -> bool:
        if is_last_play(view, claim):
            return self.by_chance(CALLS_A_LAST_PLAY)
        if is_impossible(view, you, claim) and self.by_chance(SPOTS_THE_IMPOSSIBLE):
            return True
        hunch = HUNCH * claim["count"] / still_in(view)
        is_nearly_out = view["seats"][claim["seat"]]["cards"] <= NEARLY_OUT
        return self.by_chance(2 * hunch if is_nearly_out else hunch)

    def _spare(self, view: View, you: You, rank: Rank, chosen: list[Card]) -> Card:
        rest = without(you["hand"], chosen)
        if self.by_chance(LOOKS_AHEAD):
            return by_need(view, rest, rank)[0]
        return self.rng.choice(rest)


class ShowdownPerson(Strategy):
    BLUFFS = 0.25  # Lies, though they hold a true card.
    PLAYS_THEM_ALL = 0.5  # Their true cards together, and not one at a time.
    LIES_WITH_TWO = 0.3
    HUNCH = 0.11  # For each card that the player has put down in this round...
    STUCK = 2  # ...and this many times that, with no true card to play on with.

    def choose(self, view: View, you: You) -> Choice | None:
        hand = hand_of(view, you)
        if hand.true and not (hand.false and self.by_chance(self.BLUFFS)):
            return hand.play(MOST_CARDS if self.by_chance(self.PLAYS_THEM_ALL) else 1, 0)
        return hand.play(0, 1 + (len(you["hand"]) > 2 and self.by_chance(self.LIES_WITH_TWO)))

    def doubts(self, view: View, you: You, claim: ClaimView) -> bool:
        hand = hand_of(view, you)
        hunch = self.HUNCH * (played_before(view, claim) + claim["count"])
        return is_cornered(view, hand) or self.by_chance(hunch if hand.true else self.STUCK * hunch)


def thinking_s(rng: Random) -> float:
    """The time to choose a play, from when the play before it is made or settled."""
    distracted_s = rng.uniform(*length.DISTRACTED_S) if rng.random() < length.DISTRACTED else 0
    return length.THINKING.draw(rng.random()) + distracted_s


def answering_s(rng: Random) -> float:
    """The time from a claim to the tap on the call button, or on "Let it go"."""
    return length.ANSWERING.draw(rng.random())
