"""What a bot is shown of a seat, and one turn taken on behalf of a person."""

from random import Random

import msgspec
from msgspec.structs import replace

from ..bots.levels import LEVELS
from ..game import rules
from ..game.events import Event, Passed, Played
from ..game.moves import Move
from ..game.state import advance
from ..guests.room import STAND_IN
from ..views.private import private_view
from ..views.public import public_view
from ..views.scene import Scene
from ..views.shapes import PublicView, TimeView, View

NO_TIMERS: TimeView = {
    "version": 0,
    "ms_left": None,
    "ms_total": None,
    "recap_ms_left": None,
    "phase_ms": 0,
    "demo_ms": None,
}


def bots_view(scene: Scene, seat: int, public: PublicView, time: TimeView) -> View:
    as_bot = replace(scene.room.seats[seat], token_hash=None)
    return {**public, **private_view(scene, as_bot), **time}


def one_turn(scene: Scene, seat: int) -> list[Event]:
    """A turn can be two moves: letting a claim go, and then playing."""
    events: list[Event] = []
    game = scene.game
    while game and rules.awaited(game) == seat and not any(map(_ends_a_turn, events)):
        now = replace(scene, game=game)
        view = bots_view(now, seat, public_view(now), NO_TIMERS)
        made = rules.decide(game, seat, as_move(LEVELS[STAND_IN](Random(0)).act(view)))
        events += made
        game = advance(game, made)
    return events


def _ends_a_turn(event: Event) -> bool:
    return isinstance(event, Played | Passed)


def as_move(command: object) -> Move:
    move: Move = msgspec.convert(command, Move)
    return move
