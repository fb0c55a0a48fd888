"""Opponents for the arena only: each is `steady` with one habit changed."""

from ..game.cards import without
from ..views.shapes import ClaimView, View, You
from .hand import Choice, by_need, honest_play, most_cards
from .steady import Steady

JUMPS = 0.1


class Jumpy(Steady):
    """Lies with any card, and challenges one play in ten for no reason."""

    def choose(self, view: View, you: You) -> Choice | None:
        rank, cards = honest_play(view, you)
        return Choice(rank, cards or [self.rng.choice(you["hand"])])

    def doubts(self, view: View, you: You, claim: ClaimView) -> bool:
        return super().doubts(view, you, claim) or self.rng.random() < JUMPS


class Padder(Steady):
    """Adds a false card to a single true one."""

    def choose(self, view: View, you: You) -> Choice | None:
        rank, cards = honest_play(view, you)
        if len(cards) != 1 or most_cards(view, you) == 1:
            return super().choose(view, you)
        return Choice(rank, cards + by_need(view, without(you["hand"], cards), rank)[:1])
