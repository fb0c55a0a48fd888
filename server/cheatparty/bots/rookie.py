"""`rookie`: knows the rules, plans nothing, and makes the mistakes that a child can punish."""

from ..game.cards import without
from ..views.shapes import ClaimView, View, You
from .bot import Strategy
from .hand import Choice, honest_play, is_impossible, is_last_play, most_cards
from .reading import pays_to_call

# These are its character, chosen and not tuned.
OVERLOOKS_A_CARD = 0.2
GETS_GREEDY = 0.15
PASSES_WHEN_STUCK = 0.6
SPOTS_THE_IMPOSSIBLE = 0.4
SPOTS_A_LAST_PLAY = 0.8
SPOTS_A_PAYDAY = 0.2
HUNCH_PER_CARD = 0.04


class Rookie(Strategy):
    def choose(self, view: View, you: You) -> Choice | None:
        rank, cards = honest_play(view, you)
        if len(cards) == len(you["hand"]):
            return Choice(rank, cards)
        if not cards and "pass" in you["can"] and self.by_chance(PASSES_WHEN_STUCK):
            return None
        if len(cards) > 1 and self.by_chance(OVERLOOKS_A_CARD):
            return Choice(rank, cards[1:])
        false = 0 if cards else 1
        if self.by_chance(GETS_GREEDY):
            false += 1
        false = min(false, most_cards(view, you) - len(cards))
        return Choice(rank, cards + self.rng.sample(without(you["hand"], cards), false))

    def doubts(self, view: View, you: You, claim: ClaimView) -> bool:
        if is_last_play(view, claim):
            return self.by_chance(SPOTS_A_LAST_PLAY)
        if is_impossible(view, you, claim):
            return self.by_chance(SPOTS_THE_IMPOSSIBLE)
        if pays_to_call(view, you, claim) and self.by_chance(SPOTS_A_PAYDAY):
            return True
        # Shared out, so that a big table of rookies does not stop at every play.
        return self.by_chance(HUNCH_PER_CARD * claim["count"] * 2 / (len(view["seats"]) - 1))
