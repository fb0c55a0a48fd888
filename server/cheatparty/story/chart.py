"""Everyone's hand size over a game, thinned so that a long game makes no bigger a view."""

from collections.abc import Sequence
from heapq import nlargest

import msgspec

from .plays import PlayRecord

MOST_VALUES = 480  # Over all the lines together.
MOST_POINTS = 96


class Mark(msgspec.Struct, frozen=True):
    """A challenge, which sits on its taker's line."""

    play: int
    taker: int
    lie: bool


class Chart(msgspec.Struct, frozen=True):
    """`hands[seat][n]` is that seat's hand size after play `plays[n]`. Play 0 is the deal."""

    plays: list[int]
    hands: list[list[int]]
    challenges: list[Mark]


def chart(dealt: Sequence[int], plays: Sequence[PlayRecord]) -> Chart:
    sizes = [dealt, *(play.hand_sizes for play in plays)]
    points = min(MOST_POINTS, MOST_VALUES // len(dealt))
    marks = [Mark(play.number, play.taker, play.lie) for play in plays if play.taker is not None]
    kept = set(range(len(sizes)))
    if len(sizes) > points:
        # The biggest pickups keep their exact jump; even steps fill in the rest.
        marks = nlargest(points // 3, marks, key=lambda mark: plays[mark.play - 1].pile)
        kept = {number for mark in marks for number in (mark.play - 1, mark.play)}
        steps = points - len(kept) - 1
        kept |= {len(plays) * step // steps for step in range(steps + 1)}
    numbers = sorted(kept)
    return Chart(
        plays=numbers,
        hands=[[sizes[number][seat] for number in numbers] for seat in range(len(dealt))],
        challenges=sorted(marks, key=lambda mark: mark.play),
    )
