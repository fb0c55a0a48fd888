"""Who can enter the arena: a built-in bot by its name, or a class from a user's own file."""

import random
import runpy
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, cast

import msgspec

from ..views.shapes import View
from .bot import Bot, Command
from .levels import LEVELS
from .sparring import Jumpy, Padder

BUILT_IN: dict[str, Callable[[random.Random], Bot]] = {**LEVELS, "jumpy": Jumpy, "padder": Padder}


class BotError(Exception):
    """A bot cannot be loaded, or broke a game. The message is one line and names it."""


class Entrant(NamedTuple):
    name: str
    build: Callable[[random.Random], Bot]


class _Guest:
    """A user's bot. The seats' views share their public part, so it gets a copy to keep."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    def act(self, view: View) -> Command | None:
        return self._bot.act(cast(View, msgspec.json.decode(msgspec.json.encode(view))))


def enter(name: str) -> Entrant:
    """The entrant that a `BOT` argument stands for."""
    if name in BUILT_IN:
        return Entrant(name, BUILT_IN[name])
    file, _, class_name = name.rpartition(":")  # From the right: C:\bots\mine.py:Mine
    if not file or not class_name.isidentifier():
        known = ", ".join(BUILT_IN)
        raise BotError(f"{name} is not a bot. Use {known}, or path/to/file.py:ClassName.")
    bot_class = _names_in(Path(file), name).get(class_name)
    if not isinstance(bot_class, type):
        raise BotError(f"{name}: {file} has no class {class_name}.")
    if not callable(getattr(bot_class, "act", None)):
        raise BotError(f"{name}: {class_name} has no method act(view).")
    return Entrant(name, lambda rng: _Guest(bot_class(rng)))


def describe(error: BaseException) -> str:
    """An exception on one line, with the place in the bot's code that raised it."""
    words = " ".join(str(error).split())
    what = f"{type(error).__name__}: {words}" if words else type(error).__name__
    here = Path(__file__).parent
    for frame in traceback.extract_tb(error.__traceback__)[::-1]:
        file = Path(frame.filename)
        if file.parent != here and not frame.filename.startswith("<"):
            return f"{what} ({file.name}, line {frame.lineno})"
    return what


def _names_in(file: Path, name: str) -> dict[str, object]:
    if not file.is_file():
        raise BotError(f"{name}: there is no file {file}.")
    try:
        return runpy.run_path(str(file), run_name=f"arena_bot_{file.stem}")
    except (Exception, SystemExit) as error:
        raise BotError(f"{name} could not be loaded: {describe(error)}") from error
