"""One style among ordinary people, over many games."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cheatparty.bots.arena import interval
from cheatparty.game.house_rules import HouseRules, amend

from . import game, showdown, styles
from .game import Outcome, Style

BURIED = 25  # Cards in a hand.


class Model(NamedTuple):
    """How one kind of game is played here. A game with other moves needs one of its own."""

    play: Callable[[Sequence[Style], HouseRules, str], Outcome]
    ordinary: Style
    seats: Sequence[int]


SHEDDING = dict.fromkeys(
    ("classic", "british", "bluff", "payback"), Model(game.play, styles.ORDINARY, (3, 4, 6, 8, 12))
)
MODELS = SHEDDING | {"showdown": Model(showdown.play, showdown.ORDINARY, (2, 4, 8))}


class Result(NamedTuple):
    share: float  # Its wins, as a multiple of a fair share.
    margin: float  # Half the width of the 95% interval for that.
    buried: float  # The share of games in which anyone was.


def trial(
    style: Style,
    preset: str,
    seats: int,
    games: int,
    *,
    rivals: Sequence[Style] = (),
    seed: str = "balance",
    **house_rules: object,
) -> Result:
    """Any `rivals` sit across the table, in place of ordinary people. Chance picks who starts."""
    model, rules = MODELS[preset], amend(HouseRules(), {"preset": preset, **house_rules})
    seated = [style, *[model.ordinary] * (seats - 1 - len(rivals))]
    across = (len(seated) + 1) // 2
    seated[across:across] = rivals
    outcomes = [model.play(seated, rules, f"{seed}/{number}") for number in range(games)]
    wins = sum(0 in each.winners for each in outcomes)
    low, high = interval(wins, games)
    buried = sum(each.most_held >= BURIED for each in outcomes)
    return Result(seats * wins / games, seats * (high - low) / 2, buried / games)
