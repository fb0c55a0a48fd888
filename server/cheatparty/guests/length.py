"""About how long a game will take: its modelled turns, times the modelled length of a turn.

docs/pace.md gives the method and the error. The pace model's people share the habits below.
"""

from functools import lru_cache
from math import exp, log
from statistics import NormalDist, fmean
from typing import NamedTuple

from ..game.ahead import NOTICE_S
from ..game.house_rules import MIN_SEATS, HouseRules
from ..game.rules import GRACE_S
from .length_fit import WEIGHTS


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
def game_s(rules: HouseRules, people: int, bots: int) -> float:
    """The mean length of a game. A table that is still too small is filled up with people."""
    people = max(people, MIN_SEATS - bots)
    return turns(rules, people + bots) * _turn_s(rules, people, bots)


def turns(rules: HouseRules, seats: int) -> float:
    """The mean number of plays and passes in a game."""
    weights = WEIGHTS[family(rules)]
    return exp(sum(weights[name] * value for name, value in traits(rules, seats).items()))


def family(rules: HouseRules) -> str:
    """`down` is `up` in a mirror, so the two share their weights."""
    return "up" if rules.order == "down" else rules.order


def traits(rules: HouseRules, seats: int) -> dict[str, float]:
    """What the logarithm of a game's turns is a weighted sum of."""
    crowd = log(seats / 6)
    two_decks = float(rules.decks_for(seats) == 2)
    cap = 1 / rules.max_cards**2 if rules.max_cards else 0.0
    places = float(rules.ending == "places")
    places_to_play_for = places * log(seats - 2)
    winner_leads = float(rules.lead == "winner")
    return {
        "base": 1.0,
        "crowd": crowd,
        "crowd squared": crowd**2,
        "two decks": two_decks,
        "two decks, crowd": two_decks * crowd,
        "cap": cap,
        "cap, crowd": cap * crowd,
        "cap, two decks": cap * two_decks,
        "cap, places": cap * places_to_play_for,
        "places": places_to_play_for,
        "places, crowd": places_to_play_for * crowd,
        "winner leads": winner_leads,
        "winner leads, crowd": winner_leads * crowd,
        "winner leads, places": winner_leads * places_to_play_for,
        "passing": float(rules.passing),
        "passing, crowd": rules.passing * crowd,
        "jokers": float(rules.jokers),
    }


def _turn_s(rules: HouseRules, people: int, bots: int) -> float:
    """The mean time from one play or pass to the next."""
    limit_s = rules.turn_s or float("inf")
    person_s = [min(each, limit_s) for each in THINKING.spread()]
    distracted_s = min(fmean(DISTRACTED_S), limit_s - fmean(person_s))
    share = people / (people + bots)  # Of the turns.
    others = max(0.0, people - share)  # People, besides whoever made the claim.

    thinking_s = share * fmean(person_s) + (1 - share) * rules.bot_s
    person_waits_s = fmean(_waiting_s(rules, each, max(0.0, others - 1)) for each in person_s)
    waiting_s = share * person_waits_s + (1 - share) * _waiting_s(rules, rules.bot_s, others)
    after_play_s = CALLED * (ANSWERING.median_s + rules.reveal_s) + (1 - CALLED) * waiting_s
    plays = 1 - PASSED if rules.passing else 1.0
    return thinking_s + share * DISTRACTED * distracted_s + plays * after_play_s


def _waiting_s(rules: HouseRules, ready_s: float, deciding: float) -> float:
    """How long a play chosen by `ready_s` waits, while that many other people may still call."""
    cut_short_s = max(rules.protected_s, ready_s + NOTICE_S)
    window_s = min(rules.challenge_s, cut_short_s) + GRACE_S
    last_tap_s = ANSWERING.draw(deciding / (deciding + 1)) if deciding else 0.0
    all_let_go: float = LETS_IT_GO**deciding
    if_all_do_s = max(0.0, min(window_s, last_tap_s) - ready_s)
    return all_let_go * if_all_do_s + (1 - all_let_go) * max(0.0, window_s - ready_s)
