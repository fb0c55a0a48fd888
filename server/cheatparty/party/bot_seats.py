"""The bots at a live table: what each means to do, and how long it waits first."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

import msgspec
from msgspec.structs import replace

from ..bots.bot import Bot
from ..bots.levels import LEVELS
from ..game import rules
from ..game.moves import Allow, Challenge, Move
from ..game.state import Game
from ..guests.room import STAND_IN
from ..views.private import private_view
from ..views.public import public_view
from ..views.scene import Scene
from ..views.shapes import PublicView, TimeView, View

MIN_CHALLENGE_WAIT_S = 1.0
PEOPLES_SHARE_OF_WINDOW = 0.6
MAX_JITTER_S = 0.5

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Intent:
    move: Move
    luck: float  # From 0 to 1. It alone varies the wait, so that waiting is never a tell.


class BotSeats:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._game_id: str | None = None
        self._bots: dict[int, Bot] = {}
        self._intents: dict[int, _Intent] = {}

    def forget_intents(self) -> None:
        """Call this when a phase ends."""
        self._intents.clear()

    def show(self, scene: Scene, public: PublicView, time: TimeView) -> None:
        """Give each bot its seat's view. Its first answer in a phase is the one that counts."""
        game = scene.game
        if scene.room.game != self._game_id:
            self._game_id = scene.room.game
            self._bots.clear()
        if game is None or not scene.in_play:
            return
        for seat, person in enumerate(scene.room.seats):
            if (level := person.played_by) is None:
                self._bots.pop(seat, None)
                self._intents.pop(seat, None)
                continue
            if seat not in self._bots:
                self._bots[seat] = self._new_bot(level)
            move = self._ask(game, seat, _view(scene, seat, public, time))
            if move and seat not in self._intents:
                self._intents[seat] = _Intent(move, self._rng.random())

    def stand_in(self, scene: Scene, seat: int, time: TimeView) -> Move:
        """One play on behalf of a person."""
        view = _view(scene, seat, public_view(scene), time)
        return _as_move(self._new_bot(STAND_IN).act(view))

    def plans(self, game: Game) -> Iterator[tuple[float, int, Move]]:
        """Each bot's next move, with the time into this phase at which it makes it."""
        if not self._intents:
            return
        undecided = rules.undecided(game)
        people_deciding = any(seat not in self._bots for seat in undecided)
        for seat, intent in self._intents.items():
            if game.phase == "play" or seat in undecided:
                yield _wait_s(game, intent, people_deciding), seat, intent.move

    def _new_bot(self, level: str) -> Bot:
        return LEVELS[level](Random(self._rng.getrandbits(64)))

    def _ask(self, game: Game, seat: int, view: View) -> Move | None:
        try:
            return _checked(self._bots[seat], game, seat, view)
        except Exception:
            log.exception("The bot in seat %d failed, so a simpler one takes over", seat)
            self._bots[seat] = self._new_bot(STAND_IN)
            return _checked(self._bots[seat], game, seat, view)


def _checked(bot: Bot, game: Game, seat: int, view: View) -> Move | None:
    command = bot.act(view)
    if view["paused"] or not rules.can(game, seat):
        return None
    move = _as_move(command)
    rules.decide(game, seat, move)
    return move


def _as_move(command: object) -> Move:
    move: Move = msgspec.convert(command, Move)
    return move


def _view(scene: Scene, seat: int, public: PublicView, time: TimeView) -> View:
    as_bot = replace(scene.room.seats[seat], token_hash=None)
    return {**public, **private_view(scene, seat, as_bot), **time}


def _wait_s(game: Game, intent: _Intent, people_deciding: bool) -> float:
    think_s = game.rules.bot_s
    if isinstance(intent.move, Allow):
        return min(think_s, MIN_CHALLENGE_WAIT_S)  # Long enough for the room to read the claim.
    if isinstance(intent.move, Challenge):
        held_back_s = min(2 * think_s, rules.window_s(game) * PEOPLES_SHARE_OF_WINDOW)
        wait_s = max(MIN_CHALLENGE_WAIT_S, held_back_s if people_deciding else 0)
        return wait_s + intent.luck * min(think_s, MAX_JITTER_S)
    dealing_s = think_s if game.play is None else 0
    return dealing_s + think_s * (0.5 + intent.luck)
