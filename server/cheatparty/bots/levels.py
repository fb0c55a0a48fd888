"""The bots that a host can seat, weakest first. Each has a strategy for each game."""

import random
from collections.abc import Callable

from ..views.shapes import View
from . import showdown
from .bot import Bot, Command
from .regular import USUAL, Habits, Regular
from .rookie import Rookie
from .shark import Shark
from .steady import Steady


class Level:
    def __init__(self, **by_game: Bot) -> None:
        self.by_game = by_game

    def act(self, view: View) -> Command | None:
        return self.by_game[view["rules"]["game"]].act(view)


def regular(rng: random.Random, habits: Habits = USUAL) -> Level:
    return Level(shed=Regular(rng, habits), showdown=showdown.Regular(rng, habits))


LEVELS: dict[str, Callable[[random.Random], Bot]] = {
    "rookie": lambda rng: Level(shed=Rookie(rng), showdown=showdown.Rookie(rng)),
    "regular": regular,
    "steady": lambda rng: Level(shed=Steady(rng), showdown=showdown.Steady(rng)),
    "shark": lambda rng: Level(shed=Shark(rng), showdown=showdown.Shark(rng)),
}
