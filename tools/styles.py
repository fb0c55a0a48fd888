"""Opponents that the shark is checked against and never tuned on.

Each is an ordinary user's bot: `cheat-party arena shark tools/styles.py:Bluffer steady steady`.
"""

import random

from cheatparty.bots.bot import Command
from cheatparty.bots.hand import Choice, by_need, honest_play, most_cards
from cheatparty.bots.steady import Steady
from cheatparty.game.cards import Card, matches, without
from cheatparty.views.shapes import ClaimView, View, You


class AlwaysCalls(Steady):
    def doubts(self, view: View, you: You, claim: ClaimView) -> bool:
        return True


class NeverCalls(Steady):
    def doubts(self, view: View, you: You, claim: ClaimView) -> bool:
        return False


class Bluffer(Steady):
    """Fills every play up to three cards."""

    def choose(self, view: View, you: You) -> Choice | None:
        rank, cards = honest_play(view, you)
        spare = by_need(view, without(you["hand"], cards), rank)
        size = max(len(cards), 1, min(3, most_cards(view, you), len(you["hand"]) - 1))
        return Choice(rank, (cards + spare)[:size])


class Sceptic(Steady):
    """Challenges big claims, and anyone who is close to going out."""

    def doubts(self, view: View, you: You, claim: ClaimView) -> bool:
        closing = view["seats"][claim["seat"]]["cards"] <= 2
        chance = 0.5 if closing else 0.2 * (claim["count"] - 1)
        return super().doubts(view, you, claim) or self.rng.random() < chance


class Counter(Steady):
    """Remembers its own cards in the pile, who took them and what was shown, and calls on that."""

    def __init__(self, rng: random.Random) -> None:
        super().__init__(rng)
        self._hand: list[Card] = []
        self._places: dict[Card, int | None] = {}  # A seat, or None for the pile.

    def act(self, view: View) -> Command | None:
        hand = view["you"]["hand"] if view["you"] else []
        places = self._places | {card: None for card in self._hand if card not in hand}
        if reveal := view["reveal"]:
            places |= dict.fromkeys(reveal["cards"])
            places |= {card: reveal["taker"] for card, seat in places.items() if seat is None}
        self._hand = hand
        self._places = {card: seat for card, seat in places.items() if card not in hand}
        return super().act(view)

    def doubts(self, view: View, you: You, claim: ClaimView) -> bool:
        known = [card for card in self._places if matches(card, claim["rank"])]
        elsewhere = [card for card in known if self._places[card] != claim["seat"]]
        self._places |= {card: None for card in known if card not in elsewhere}
        return super().doubts(view, {**you, "hand": you["hand"] + elsewhere}, claim)
