"""How readily the other seats challenge, and so how risky a play is.

A challenge has one of several independent causes, each with its own rate: a seat's own hunches,
a hand that proves the claim false, a big claim, a player close to going out, or a nose for lies.
"""

from math import prod

from .liar import Claim
from .rate import Rate

CLOSING = 3  # A hand this small draws eyes.


class Callers:
    def __init__(self, rivals: list[int]) -> None:
        # A bigger table is not much more watchful than a small one, so each seat starts lower.
        self.hunches = {seat: Rate(0.6 / len(rivals) ** 0.5) for seat in rivals}
        self.proof = Rate(6.0)
        self.last_play = Rate(30.0)
        self._pairs = Rate(0.25)
        self._heaps = Rate(0.45)
        self._closing = Rate(0.3)
        self._nose = Rate(0.4)

    def risk(self, seats: list[int], size: int, false: float, left: int) -> float:
        """The chance that one of `seats` challenges a play without proof in hand."""
        if not left:
            return self.last_play.mean
        quiet = 1.0
        for seat in seats:
            quiet *= 1 - self.hunches[seat].mean
        for rate, share in self._shared(size, false, left):
            quiet *= 1 - rate.mean * share
        return 1 - quiet

    def saw_quiet(self, claim: Claim, false: float, proofs: dict[int, float]) -> None:
        """Nobody challenged. `proofs` has, for each seat that could, its chance of proof."""
        if not claim.left:
            self.last_play.update(0.0, 1.0)
            return
        causes = [(self.hunches[seat], 1.0) for seat in proofs]
        causes += [(self.proof, min(1.0, sum(proofs.values())))]
        for rate, share in causes + self._shared(claim.size, false, claim.left):
            rate.update(1 - share, 1.0)

    def saw_call(self, claim: Claim, false: int, proofs: dict[int, float], caller: int) -> float:
        """Learn from a challenge. Returns the chance that it was made without proof."""
        if not claim.left:
            self.last_play.update(1.0, 0.0)
            return 1.0
        shared = self._shared(claim.size, false, claim.left)
        causes = [(rate, share / len(proofs)) for rate, share in shared]
        causes += [(self.hunches[caller], 1.0)]
        unproved = 1 - prod(1 - rate.mean * share for rate, share in causes)
        causes += [(self.proof, proofs[caller] if false else 0.0)]
        quiet = prod(1 - rate.mean * share for rate, share in causes)
        for rate, share in causes:
            otherwise = quiet / (1 - rate.mean * share)
            rate.update(1 - otherwise * (1 - share), 1 - otherwise)
        return unproved

    def _shared(self, size: int, false: float, left: int) -> list[tuple[Rate, float]]:
        """The causes that belong to no one seat, each with how far it applies."""
        causes = [(self._nose, 1 - 0.5**false)]
        if size > 1:
            causes.append((self._pairs if size == 2 else self._heaps, 1.0))
        if left <= CLOSING:
            causes.append((self._closing, 1.0))
        return causes
