"""What goes into a decision and what comes out, and the checks that many decisions share."""

from collections.abc import Sequence

import msgspec

from ...game.events import Event
from ...game.refusal import Refusal
from ...game.state import Game
from ...guests.room import Person, Room
from ...story.chronicle import Story
from ...views.scene import Scene


class Caller(msgspec.Struct, frozen=True):
    token_hash: str | None
    local: bool = False  # Connected from the host machine itself.


class Change(msgspec.Struct, frozen=True):
    room: Room
    events: Sequence[Event] = ()
    story: Story | None = None  # Of a game that the events end with a result.


def token_of(caller: Caller) -> str:
    if caller.token_hash is None:
        raise Refusal("no_token", "This connection has no token, so it can only watch.")
    return caller.token_hash


def member(room: Room, caller: Caller) -> Person:
    person = room.holder_of(token_of(caller))
    if person is None:
        raise Refusal("not_joined", "Join the table first.")
    return person


def require_host(room: Room, caller: Caller) -> None:
    person = room.holder_of(caller.token_hash)
    if person is None or person.id != room.host:
        raise Refusal("not_host", "Only the host can do that.")


def require_between_games(scene: Scene) -> None:
    if scene.in_play:
        raise Refusal("in_game", "Wait until this game is over.")


def running_game(scene: Scene) -> Game:
    if scene.game is None:
        raise Refusal("no_game", "No game is being played.")
    if scene.paused_by:
        raise Refusal("paused", "The game is paused.")
    return scene.game
