"""The bots at a live table: what each means to do, and how long it waits first."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

from ..bots.bot import Bot
from ..bots.cast import CAST
from ..bots.grudges import Grudges
from ..bots.levels import LEVELS
from ..bots.persona import Persona
from ..game import ahead, rules
from ..game.cards import SUITS, in_order
from ..game.events import Event
from ..game.moves import Allow, Lift, Move, Play
from ..game.state import Game
from ..guests.room import STAND_IN, Person, Reaction
from ..views.scene import Scene
from ..views.shapes import PublicView, TimeView, View
from .stand_in import as_move, bots_view

MIN_CHALLENGE_WAIT_S = 1.0
PEOPLES_SHARE_OF_WINDOW = 0.6
MAX_JITTER_S = 0.5

Plan = tuple[float, Callable[[], list[Event]]]  # The time into this phase, and what happens then.
Face = tuple[Person, Reaction]

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Intent:
    move: Move
    luck: float  # From 0 to 1. It alone varies the wait, so that waiting is never a tell.


class BotSeats:
    def __init__(self, rng: Random, grudges: Grudges) -> None:
        self._rng = rng
        self._grudges = grudges
        self._game_id: str | None = None
        self._bots: dict[int, Bot] = {}
        self._intents: dict[int, _Intent] = {}
        self._phase: object = None  # The one that the intents are for.
        self._positions: set[int] = set()

    def show(self, scene: Scene, public: PublicView, time: TimeView) -> list[Face]:
        """Give each bot its seat's view. Its first answer in a phase is the one that counts.

        Returns the reactions that the cast choose to send.
        """
        game = scene.game
        if scene.room.game != self._game_id:
            self._game_id = scene.room.game
            self._bots.clear()
            self._positions.clear()
        if game is None or not scene.in_play:
            return []
        if self._phase != game.beat:
            self._phase = game.beat
            self._intents.clear()
        faces = []
        for seat, person in enumerate(scene.room.seats):
            if (level := person.played_by) is None:
                self._bots.pop(seat, None)
                self._intents.pop(seat, None)
                continue
            if seat not in self._bots:
                self._bots[seat] = self._new_bot(level, person.who)
            view = bots_view(scene, seat, public, time)
            if reaction := _reaction(self._bots[seat], view):
                faces.append((person, reaction))
            move = self._ask(game, seat, view)
            if move and seat not in self._intents:
                if game.phase == "play":
                    move = self._out_of_a_rut(game, seat, move)
                self._intents[seat] = _Intent(move, self._rng.random())
        return faces

    def plans(self, scene: Scene, game: Game, ends_s: float | None) -> Iterator[Plan]:
        for seat, intent in self._intents.items():
            decide = partial(rules.decide, game, seat, intent.move)
            plays_on = isinstance(intent.move, Allow) and not game.ahead and ahead.can(game, seat)
            ready = partial(ahead.ready, game, seat)
            if game.phase == "play":
                yield (0 if scene.ready_seat == seat else _thinking_s(game, intent)), decide
            elif seat == rules.awaited(game) or isinstance(intent.move, Lift):
                # The room needs time to read the claim or to see the dishes.
                yield game.rules.bot_s + _thinking_s(game, intent), ready if plays_on else decide
            else:
                undecided = rules.undecided(game)
                if seat in undecided and ends_s is not None:
                    people_deciding = any(each not in self._bots for each in undecided)
                    yield _answering_s(game, intent, ends_s, people_deciding), decide
                if plays_on:
                    yield _thinking_s(game, intent), ready

    def _out_of_a_rut(self, game: Game, seat: int, move: Move) -> Move:
        """Bots that never vary can go round in a circle for ever. The second time, one varies."""
        position = hash((game.hands, in_order(game.pile), seat, game.ranks, game.passed))
        if position not in self._positions:
            self._positions.add(position)
            return move
        hand, rank = game.hands[seat], self._rng.choice(game.ranks)
        count = self._rng.randint(1, min(len(hand), game.rules.max_cards or len(SUITS)))
        return Play(game.turn, tuple(self._rng.sample(hand, count)), rank)

    def _new_bot(self, level: str, who: str | None = None) -> Bot:
        rng = Random(self._rng.getrandbits(64))
        return Persona(CAST[who], rng, self._grudges) if who else LEVELS[level](rng)

    def _ask(self, game: Game, seat: int, view: View) -> Move | None:
        try:
            return _checked(self._bots[seat], game, seat, view)
        except Exception:
            log.exception("The bot in seat %d failed, so a simpler one takes over", seat)
            self._bots[seat] = self._new_bot(STAND_IN)
            return _checked(self._bots[seat], game, seat, view)


def _reaction(bot: Bot, view: View) -> Reaction | None:
    return bot.react(view) if isinstance(bot, Persona) else None


def _checked(bot: Bot, game: Game, seat: int, view: View) -> Move | None:
    command = bot.act(view)
    if view["paused"] or not rules.can(game, seat):
        return None
    move = as_move(command)
    rules.decide(game, seat, move)
    return move


def _thinking_s(game: Game, intent: _Intent) -> float:
    think_s = game.rules.bot_s
    dealing_s = think_s if game.is_freshly_dealt and game.phase == "play" else 0
    return rules.handout_s(game) + dealing_s + think_s * (0.5 + intent.luck)


def _answering_s(game: Game, intent: _Intent, ends_s: float, people_deciding: bool) -> float:
    think_s = game.rules.bot_s
    if isinstance(intent.move, Allow):
        return min(think_s, MIN_CHALLENGE_WAIT_S)  # Long enough for the room to read the claim.
    held_back_s = min(2 * think_s, rules.window_s(game) * PEOPLES_SHARE_OF_WINDOW)
    wait_s = max(MIN_CHALLENGE_WAIT_S, held_back_s if people_deciding else 0)
    # A play made ahead can bring the window's end forward, and the challenge must still be in it.
    return min(wait_s, ends_s - MAX_JITTER_S) + intent.luck * min(think_s, MAX_JITTER_S)
