"""What a bot is shown of a seat, and one play made on behalf of a person."""

from random import Random

import msgspec
from msgspec.structs import replace

from ..bots.levels import LEVELS
from ..game.moves import Move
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


def one_play(scene: Scene, seat: int) -> Move:
    view = bots_view(scene, seat, public_view(scene), NO_TIMERS)
    return as_move(LEVELS[STAND_IN](Random(0)).act(view))


def as_move(command: object) -> Move:
    move: Move = msgspec.convert(command, Move)
    return move
