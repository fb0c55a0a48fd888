"""`steady`: lies only when it must, and challenges when it must, cannot be wrong, or is paid."""

from ..views.shapes import ClaimView, View, You
from .bot import Strategy
from .hand import Choice, by_need, honest_play, is_impossible, is_last_play
from .reading import pays_to_call


class Steady(Strategy):
    def choose(self, view: View, you: You) -> Choice | None:
        honest = honest_play(view, you)
        if honest.cards:
            return honest
        if len(you["hand"]) == 1 and "pass" in you["can"]:
            return None  # Everyone challenges a last play.
        return Choice(honest.rank, by_need(view, you["hand"], honest.rank)[:1])

    def doubts(self, view: View, you: You, claim: ClaimView) -> bool:
        if is_last_play(view, claim) or is_impossible(view, you, claim):
            return True
        return pays_to_call(view, you, claim)
