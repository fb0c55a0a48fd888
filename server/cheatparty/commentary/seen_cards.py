"""What anyone who watched every reveal knows about where the cards are."""

from collections import Counter, defaultdict

from ..game.cards import Card, matches
from ..views.shapes import ClaimView, RevealView


class SeenCards:
    """Cards that were turned over, by the seat that took them.

    Once that seat has played they may be in the pile instead, and so they are lost from sight
    when another seat picks it up. They are lost too when that seat hands a liar some cards.
    """

    def __init__(self) -> None:
        self._taken: defaultdict[int, Counter[Card]] = defaultdict(Counter)
        self._in_this_pile: set[int] = set()

    def claimed(self, claim: ClaimView) -> None:
        self._in_this_pile.add(claim["seat"])

    def revealed(self, reveal: RevealView) -> None:
        for seat in self._in_this_pile - {reveal["taker"]}:
            self._taken[seat].clear()
        self._in_this_pile.clear()
        if reveal["paid"]:
            self._taken[reveal["challenger"]].clear()
        # A union and not a sum: a liar may be taking back the very cards that were seen before.
        self._taken[reveal["taker"]] |= Counter(reveal["cards"])

    def out_of_reach(self, claim: ClaimView) -> int:
        """How many cards that would match the claim its maker cannot have held."""
        others = (cards for seat, cards in self._taken.items() if seat != claim["seat"])
        return sum(matches(card, claim["rank"]) for cards in others for card in cards.elements())
