"""How one seat lies, and what its claim therefore says about its hand."""

from copy import copy
from typing import NamedTuple

from .chances import Chances, exactly, fewer_than, normalised
from .rate import Rate

HOLDS_BACK = 0.04  # The chance of playing fewer true cards than one could.


class Claim(NamedTuple):
    seat: int
    rank: str
    size: int
    left: int  # Cards still in the hand.
    full: bool  # The rules, or the hand, allowed no more cards.
    forced: bool  # There was no other rank to claim, and no passing.


class Liar:
    def __init__(self) -> None:
        self.pads_one = Rate(0.75)  # Adds a false card to a single true one...
        self.pads_set = Rate(0.55)  # ...or to several.
        self.greed = Rate(0.65)  # Having put in one false card, adds another.
        self.bluffs = Rate(0.9)  # Claims a rank it lacks, though it had a way out.

    def snapshot(self) -> "Liar":
        twin = copy(self)
        twin.pads_one, twin.pads_set = copy(self.pads_one), copy(self.pads_set)
        twin.greed, twin.bluffs = copy(self.greed), copy(self.bluffs)
        return twin

    def infer(self, claim: Claim, holding: Chances) -> Chances:
        """How many matching cards the seat held, given the chances before it claimed."""
        return normalised(
            [chance * self._likelihood(claim, held) for held, chance in enumerate(holding)]
        )

    def learn(self, claim: Claim, holding: Chances) -> None:
        """`holding` is the best account so far of what the seat held as it claimed."""
        if not claim.left:
            return  # A last play shows the hand, not the habit.
        size = claim.size
        none, one = exactly(holding, 0), exactly(holding, 1)
        # A play that had no room for another card says nothing about holding back.
        honest = 0.0 if claim.full else exactly(holding, size)
        one_false = 0.0 if claim.full else exactly(holding, size - 1)
        if size > 1:
            self.pads_one.count(yes=one, no=0.0)
            self.pads_set.count(yes=sum(holding[2:size]), no=honest)
        elif not claim.full:
            self.pads_one.count(yes=0.0, no=one)
        self.greed.count(yes=fewer_than(holding, size - 1), no=one_false)
        if not claim.forced:
            self.bluffs.count(yes=none, no=0.0)

    def _likelihood(self, claim: Claim, held: int) -> float:
        if held > claim.size + claim.left:
            return 0.0
        if held > claim.size:
            return 1.0 if claim.full else HOLDS_BACK
        pads = (self.pads_one if held == 1 else self.pads_set).mean
        if held == claim.size:
            return 1.0 if claim.full else 1 - pads
        bluffs = 1.0 if claim.forced else self.bluffs.mean
        lies = pads if held else bluffs
        greed = self.greed.mean
        return lies * greed ** (claim.size - held - 1) * (1.0 if claim.full else 1 - greed)
