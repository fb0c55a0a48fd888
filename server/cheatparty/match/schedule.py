"""When a match by the clock has its final. docs/balance.md measures how near its time it ends."""

from collections.abc import Sequence
from statistics import median

from msgspec.structs import replace

from .record import MINUTES, Match

SHORTEST_FINAL_S = 3 * 60
MOST_EARLY_S = 4 * 60  # However soon the final ends, the match should be about this near its time.
QUICK_GAME = 0.4  # Few games are shorter than this share of a usual one.
LAST_LAP_S = 60
LENGTHS_KEPT = 9
LONGEST_S = MINUTES[-1] * 60  # Any longer gap in the date is the date being corrected.


def with_length(tonights_s: Sequence[int], length_s: float) -> tuple[int, ...]:
    """The lengths of tonight's latest games, after one more that was played out."""
    lengths_s = (*tonights_s, round(length_s)) if 0 < length_s < LONGEST_S else tonights_s
    return tuple(lengths_s[-LENGTHS_KEPT:])


def after_a_lapse(match: Match, lapse_s: float) -> Match:
    """The evening goes on while a laptop sleeps, but not when its date is corrected."""
    if match.deadline is None or 0 <= lapse_s <= LONGEST_S:
        return match
    return replace(match, deadline=match.deadline + lapse_s)


def within_its_length(match: Match, date_s: float) -> Match:
    """For a server that was started with a wrong date."""
    if match.deadline and match.minutes and match.deadline > date_s + match.minutes * 60 + 1:
        return replace(match, deadline=date_s + match.minutes * 60)
    return match


def usual_game_s(estimate_s: float, tonights_s: Sequence[float]) -> float:
    """The estimate counts as one of tonight's games."""
    return median([estimate_s, *tonights_s])


def final_from_s(usual_s: float, *, in_play: bool) -> float:
    """With this much time left, the next game is the final, or the one being played becomes it."""
    if in_play:
        return min(usual_s / 2, MOST_EARLY_S)
    return min(usual_s + SHORTEST_FINAL_S / 2, QUICK_GAME * usual_s + MOST_EARLY_S)


def mixed_final_from_s(usual_s: float, final_s: float, *, in_play: bool) -> float:
    """With this much time left, a game gets its last lap, or the next is the mixed final."""
    return final_s + (LAST_LAP_S if in_play else max(QUICK_GAME * usual_s, 2 * LAST_LAP_S))
