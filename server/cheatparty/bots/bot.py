"""What a bot is, and the frame that the built-in ones share."""

import random
from abc import ABC, abstractmethod
from typing import Protocol

from ..views.shapes import ClaimView, View, You
from .hand import Choice

Command = dict[str, object]


class Bot(Protocol):
    def act(self, view: View) -> Command | None:
        """Take the seat's next view, which is not to be changed, and answer it if need be."""


class Strategy(ABC):
    """Turns two decisions, what to play and whether to challenge, into commands."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng

    def act(self, view: View) -> Command | None:
        you, claim, turn = view["you"], view["claim"], view["turn"]
        if you is None:
            return None
        if claim and "challenge" in you["can"]:
            return {"do": "challenge" if self.doubts(view, you, claim) else "allow", "turn": turn}
        if "lift" in you["can"] and you["seat"] is not None:
            dish = self.rng.choice(view["seats"][you["seat"]]["dishes"])
            return {"do": "lift", "turn": turn, "dish": dish}
        if "play" not in you["can"]:
            return None
        choice = self.choose(view, you)
        if choice is None:
            return {"do": "pass", "turn": turn}
        return {"do": "play", "turn": turn, "cards": choice.cards, "rank": choice.rank}

    def by_chance(self, chance: float) -> bool:
        return self.rng.random() < chance

    @abstractmethod
    def choose(self, view: View, you: You) -> Choice | None:
        """The play to make, or None to pass where `you["can"]` allows it."""

    @abstractmethod
    def doubts(self, view: View, you: You, claim: ClaimView) -> bool:
        """Whether to challenge."""
