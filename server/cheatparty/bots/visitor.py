"""Someone's own bot as a guest at a live table: what it says in answer to each view."""

import random
from typing import NamedTuple

import msgspec

from ..game.moves import Move
from ..views.shapes import View, You
from .bot import Bot, Command
from .entrants import BotError, Entrant, describe

SHARE_OF_WINDOW = 0.5  # The most of it that a visitor waits out before it answers.


class Answer(NamedTuple):
    command: Command
    after_s: float = 0  # From the view's arrival.


class Visitor:
    def __init__(self, entrant: Entrant, name: str) -> None:
        self._entrant, self._name = entrant, name
        self._game: str | None = None
        self._bot: Bot | None = None
        self._offered_host: set[int] = set()

    def answers(self, view: View) -> list[Answer]:
        you = view["you"]
        if view["removed"]:
            raise BotError(f"The host removed {self._name} from the table.")
        if you is None:
            return [Answer({"do": "join", "name": self._name})]
        answers = [Answer(command) for command in self._manners(view, you)]
        if move := self._move(view, you):
            answers.append(Answer(move, _thinking_s(view)))
        return answers

    def _manners(self, view: View, you: You) -> list[Command]:
        """The table takes it for a person, so it must not be the person who holds things up."""
        commands: list[Command] = []
        if you["standing"] == "idle":
            commands.append({"do": "here"})
        if view["votes"] and view["votes"]["count"] and "vote" in you["can"] and not you["voted"]:
            commands.append({"do": "vote"})
        if you["host"] and (heir := self._heir(view, you)) is not None:
            self._offered_host.add(heir)
            commands.append({"do": "make_host", "player": heir})
        return commands

    def _heir(self, view: View, you: You) -> int | None:
        """Nobody is asked twice, or two visitors would hand the table to and fro for ever."""
        seated = [seat for seat in view["seats"] if not seat["bot"]]
        here = [each["id"] for each in seated if each["online"]]
        here += [each["id"] for each in view["watchers"] if each["online"]]
        return next((each for each in here if each not in {you["id"], *self._offered_host}), None)

    def _move(self, view: View, you: You) -> Command | None:
        if view["game"] != self._game:
            self._game, self._bot = view["game"], None
        try:
            if self._bot is None and you["hand"] and view["phase"] != "over":
                self._bot = self._entrant.build(random.Random())
            command = self._bot.act(view) if self._bot else None
        except (Exception, SystemExit) as error:
            raise self.fault(view, f"raised {describe(error)}") from error
        if view["phase"] == "over":
            self._bot = None
        if command is None:
            if "play" in you["can"]:
                raise self.fault(view, "did nothing on its turn.")
            return {"do": "allow", "turn": view["turn"]} if "allow" in you["can"] else None
        try:
            msgspec.convert(command, Move)
        except msgspec.ValidationError as error:
            raise self.fault(view, f"made an illegal move, {command!r}: {error}") from None
        return command

    def fault(self, view: View, cause: str) -> BotError:
        return BotError(f"{self._entrant.name} (turn {view['turn']}) {cause}")


def _thinking_s(view: View) -> float:
    """As long as the table's own bots take, so that people get the first chance to call."""
    think_s: float = view["rules"]["bot_s"]
    if view["ms_left"] is None:
        return think_s
    return min(think_s, SHARE_OF_WINDOW * view["ms_left"] / 1000)
