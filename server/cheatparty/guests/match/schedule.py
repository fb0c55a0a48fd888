"""When a match by the clock has its final. docs/pace.md measures how near its time it ends."""

from collections.abc import Sequence
from statistics import median

SHORTEST_FINAL_S = 3 * 60
MOST_EARLY_S = 4 * 60  # However soon the final ends, the match should be about this near its time.
QUICK_GAME = 0.4  # Few games are shorter than this share of a usual one.


def usual_game_s(estimate_s: float, tonights_s: Sequence[float]) -> float:
    """The estimate counts as one of tonight's games."""
    return median([estimate_s, *tonights_s])


def final_from_s(usual_s: float, *, in_play: bool) -> float:
    """With this much time left, the next game is the final, or the one being played becomes it."""
    if in_play:
        return min(usual_s / 2, MOST_EARLY_S)
    return min(usual_s + SHORTEST_FINAL_S / 2, QUICK_GAME * usual_s + MOST_EARLY_S)
