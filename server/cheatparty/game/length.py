"""About how long a game will take: its modelled turns, times the modelled length of a turn.

docs/balance.md gives the method and the error. The pace model's people share the habits below.
"""

from functools import lru_cache
from math import exp
from statistics import NormalDist, fmean
from typing import NamedTuple

from .ahead import NOTICE_S
from .house_rules import MIN_SEATS, HouseRules
from .rules import GRACE_S
from .variants import in_force, variant
from .variants.showdown import LID_S, LIFT_WITHIN_S

# A game's mean turns among modelled people, from 3 seats to 12: `python -m bench.pace turns`.
TURNS = {
    "classic": (71, 58, 52, 49, 51, 47, 77, 77, 78, 78),
    "british": (53, 47, 45, 38, 35, 33, 62, 63, 56, 55),
    "bluff": (82, 91, 93, 82, 70, 62, 131, 114, 108, 98),
    "payback": (34, 34, 34, 32, 31, 29, 55, 55, 52, 52),
    "showdown": (35, 27, 30, 41, 44, 53, 46, 53, 62, 70, 78),  # From 2 seats.
}
FINAL_TURNS = (27, 20, 29, 37, 41, 49, 57, 66, 75, 84, 93)  # A mixed match's, from 2 seats.
# Playing on for places multiplies them by this power of the number of places to play for.
FOR_PLACES = {"classic": 1.0, "british": 0.85, "bluff": 0.8, "payback": 0.5}
SECOND_DECK = 1.7
OUT_OF_STEP = 2  # Fixed ranks that nobody can plan for, because turns are passed or led by winners.


class LogNormal(NamedTuple):
    median_s: float
    sigma: float

    def draw(self, share: float) -> float:
        """The time that this share of occasions stays under."""
        return self.median_s * exp(NormalDist(0, self.sigma).inv_cdf(share))

    def spread(self) -> list[float]:
        """A few times that are all equally likely."""
        return [self.draw((slice_ + 0.5) / _SLICES) for slice_ in range(_SLICES)]


THINKING = LogNormal(3.5, 0.5)
ANSWERING = LogNormal(2.0, 0.4)
DISTRACTED = 0.05  # The share of turns that take longer...
DISTRACTED_S = (8.0, 20.0)  # ...by this much.
LETS_IT_GO = 0.6
CALLED = 0.25  # The share of plays.
PASSED = 0.3  # The share of turns, where passing is allowed.

_SLICES = 12


@lru_cache(maxsize=256)
def game_s(rules: HouseRules, people: int, bots: int, *, is_final: bool = False) -> float:
    """The mean length of a game. A table that is still too small is filled up with people."""
    rules = in_force(rules)
    people = max(people, variant(rules).fewest_seats - bots)
    turn_s = _showdown_turn_s if rules.game == "showdown" else _turn_s
    in_all = FINAL_TURNS[people + bots - 2] if is_final else turns(rules, people + bots)
    return in_all * turn_s(rules, people, bots)


def turns(rules: HouseRules, seats: int) -> float:
    """The mean number of plays and passes in a game."""
    if rules.game in TURNS:
        return TURNS[rules.game][seats - variant(rules).fewest_seats]
    game = nearest_game(rules)
    mean = float(TURNS[game][seats - MIN_SEATS])
    mean *= SECOND_DECK ** (rules.decks_for(seats) - HouseRules().decks_for(seats))
    if game == "classic" and (rules.passing or rules.lead == "winner"):
        mean *= OUT_OF_STEP
    if rules.ending == "places":
        mean *= (seats - 2) ** FOR_PLACES[game]
    return mean


def nearest_game(rules: HouseRules) -> str:
    if rules.game == "showdown":
        return "showdown"
    if rules.payback or rules.pickup:
        return "payback"
    return {"near": "british", "same": "bluff"}.get(rules.order, "classic")


def _turn_s(rules: HouseRules, people: int, bots: int) -> float:
    """The mean time from one play or pass to the next."""
    person_s, distracted_s = _thinking_s(rules.turn_s)
    share = people / (people + bots)  # Of the turns.
    others = max(0.0, people - share)  # People, besides whoever made the claim.

    thinking_s = share * fmean(person_s) + (1 - share) * rules.bot_s
    person_waits_s = fmean(_waiting_s(rules, each, max(0.0, others - 1)) for each in person_s)
    waiting_s = share * person_waits_s + (1 - share) * _waiting_s(rules, rules.bot_s, others)
    after_play_s = CALLED * (ANSWERING.median_s + rules.reveal_s) + (1 - CALLED) * waiting_s
    plays = 1 - PASSED if rules.passing else 1.0
    return thinking_s + share * distracted_s + plays * after_play_s


def _showdown_turn_s(rules: HouseRules, people: int, bots: int) -> float:
    """There is no window. Each claim is weighed by one player, and each call brings a forfeit."""
    share = people / (people + bots)
    bots_s = (1 - share) * 2 * rules.bot_s  # A bot lets the room look, and then thinks.

    def choosing_s(limit_s: float) -> float:
        person_s, distracted_s = _thinking_s(limit_s)
        return share * (fmean(person_s) + distracted_s) + bots_s

    calling_s = share * ANSWERING.median_s + bots_s
    shown_s = 2 * rules.reveal_s + LID_S if rules.reveal_s else 0  # The cards, and then the lid.
    forfeit_s = calling_s + choosing_s(LIFT_WITHIN_S) + shown_s
    return choosing_s(rules.turn_s) + CALLED * forfeit_s


def _thinking_s(limit_s: float) -> tuple[list[float], float]:
    """A person's equally likely times, and what distractions add on average. 0 is no limit."""
    limit_s = limit_s or float("inf")
    person_s = [min(each, limit_s) for each in THINKING.spread()]
    return person_s, DISTRACTED * min(fmean(DISTRACTED_S), limit_s - fmean(person_s))


def _waiting_s(rules: HouseRules, ready_s: float, deciding: float) -> float:
    """How long a play chosen by `ready_s` waits, while that many other people may still call."""
    cut_short_s = max(rules.protected_s, ready_s + NOTICE_S)
    window_s = min(rules.challenge_s, cut_short_s) + GRACE_S
    last_tap_s = ANSWERING.draw(deciding / (deciding + 1)) if deciding else 0.0
    all_let_go: float = LETS_IT_GO**deciding
    if_all_do_s = max(0.0, min(window_s, last_tap_s) - ready_s)
    return all_let_go * if_all_do_s + (1 - all_let_go) * max(0.0, window_s - ready_s)
