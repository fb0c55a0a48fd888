"""The shark's decisions."""

from ...game.cards import without
from ...game.view_types import View, You
from ..hand import Choice, honest_play, most_cards, needed_last
from ..steady import Steady


class Shark(Steady):
    def choose(self, view: View, you: You) -> Choice | None:
        rank, cards = honest_play(view, you)
        if len(cards) != 1 or most_cards(view, you) == 1 or len(you["hand"]) < 3:
            return super().choose(view, you)
        return Choice(rank, [*cards, needed_last(view, list(without(you["hand"], cards)), rank)])
