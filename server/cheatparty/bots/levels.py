"""The bots that a host can seat, weakest first."""

import random
from collections.abc import Callable

from .bot import Bot
from .regular import Regular
from .rookie import Rookie
from .shark import Shark
from .steady import Steady

LEVELS: dict[str, Callable[[random.Random], Bot]] = {
    "rookie": Rookie,
    "regular": Regular,
    "steady": Steady,
    "shark": Shark,
}
