"""The length that a table is told: the model's, moved towards the household's own games."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, log, sqrt
from statistics import NormalDist
from typing import NamedTuple

import msgspec

from .house_rules import HouseRules
from .length import nearest_game

# Eight games in ten last between these multiples of the model: `python -m bench.pace spreads`.
SPREADS = {
    "classic": (0.6, 2.63),
    "british": (0.39, 1.51),
    "bluff": (0.21, 1.5),
    "payback": (0.66, 1.62),
    "showdown": (0.6, 1.4),
}
LATEST = 30  # Games that are followed.
MODEL_WEIGHT = 2  # The model counts as this many of the household's games...
OTHER_GAME_WEIGHT = 0.3  # ...and a game of another kind as this much of one.
MOST_OFF = 5  # A game further from the model than this factor counts as only this far.
_EIGHT_IN_TEN = NormalDist().inv_cdf(0.9)


class GameLength(msgspec.Struct, frozen=True, array_like=True):
    """One that the household played out."""

    game: str  # A preset, or "custom".
    seconds: float
    modelled_s: float

    @property
    def ratio(self) -> float:
        return min(MOST_OFF, max(1 / MOST_OFF, self.seconds / self.modelled_s))


class Estimate(NamedTuple):
    usual_s: float  # The mean.
    low_s: float  # Eight games in ten last from this...
    high_s: float  # ...to this.


def estimate(rules: HouseRules, modelled_s: float, lengths: Sequence[GameLength]) -> Estimate:
    """`lengths` are newest first."""
    multiples = _multiples(nearest_game(rules), tuple(lengths[:LATEST]))
    return Estimate(*(modelled_s * each for each in multiples))


@lru_cache(maxsize=64)  # Every table of a household asks the same, at each change of its room.
def _multiples(game: str, played: tuple[GameLength, ...]) -> tuple[float, float, float]:
    """The mean, low and high lengths over the model's. Lengths are taken to be log-normal."""
    weights = [1 if each.game == game else OTHER_GAME_WEIGHT for each in played]
    in_all = MODEL_WEIGHT + sum(weights)
    mean = MODEL_WEIGHT + sum(w * each.ratio for w, each in zip(weights, played, strict=True))

    centre, sigma = _log_normal(game)
    offsets = [log(each.ratio) - _log_normal(each.game)[0] for each in played]
    shift = sum(w * offset for w, offset in zip(weights, offsets, strict=True)) / in_all
    own = [off - shift for each, off in zip(played, offsets, strict=True) if each.game == game]
    squares = 2 * MODEL_WEIGHT * sigma**2 + sum(each**2 for each in own)
    reach = _EIGHT_IN_TEN * sqrt(squares / (2 * MODEL_WEIGHT + len(own)))

    return mean / in_all, exp(centre + shift - reach), exp(centre + shift + reach)


@lru_cache
def _log_normal(game: str) -> tuple[float, float]:
    """The centre and sigma of the log of a game's length over the model's."""
    low, high = map(log, SPREADS.get(game, SPREADS["classic"]))
    return (low + high) / 2, (high - low) / 2 / _EIGHT_IN_TEN
