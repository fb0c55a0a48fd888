"""What goes into a decision and what comes out, and the checks that many decisions share."""

from collections.abc import Callable, Sequence
from typing import Literal

import msgspec
from msgspec.structs import replace

from ...game.events import Allowed, Dealt, Event, Guessed
from ...game.refusal import Refusal
from ...game.state import Game, advance, fold
from ...guests.room import Person, Room
from ...story.chronicle import Story
from ...views.scene import Scene
from ...views.sections import EVERYTHING, Part

# What happened, where that is neither in the room nor in the game.
Cue = Literal[
    "restart",
    "lost_time",
    "not_saved",
    "store_again",
    "screens",
    "household",
    "skip_recap",
    "call_roll",
    "no_answer",
]


class Caller(msgspec.Struct, frozen=True):
    token_hash: str | None
    is_owner: bool = False  # It gave the owner's key.


class Change(msgspec.Struct, frozen=True):
    room: Room | None = None  # None leaves it as it is.
    events: Sequence[Event] = ()
    story: Story | None = None  # Of a game that the events end with a result.
    cue: Cue | None = None

    @property
    def is_stored(self) -> bool:
        return bool(self.room or self.events)

    @property
    def is_upkeep(self) -> bool:
        """It is stored, and yet leaves the table as idle as it was."""
        return self.cue in ("store_again", "lost_time")

    @property
    def is_deal(self) -> bool:
        return bool(self.events) and isinstance(self.events[0], Dealt)

    @property
    def touches(self) -> frozenset[Part]:
        if self.room:
            return EVERYTHING
        if self.events:
            return frozenset({"hand" if self._is_seen_by_one else "game"})
        return frozenset({self.cue} if self.cue in ("screens", "household") else ())

    @property
    def _is_seen_by_one(self) -> bool:
        return len(self.events) == 1 and isinstance(self.events[0], Allowed | Guessed)

    def witness(self, room: Room) -> Person | None:
        """Whose hand it touches."""
        match self.events:
            case [Allowed(seat=seat)]:
                return room.seats[seat]
            case [Guessed(watcher=watcher)]:
                return room.person(watcher)
        return None

    def game_after(self, scene: Scene) -> Game | None:
        if self.is_deal:
            return fold(self.events)
        if scene.game is None or (self.room and not self.room.dealt):
            return None
        return advance(scene.game, self.events)


Chore = tuple[float, Callable[[], Change]]  # Seconds until it is due, and what changes then.


def to_room(scene: Scene, room: Room) -> Change:
    return Change(None if room == scene.room else room)


def starting_from(scene: Scene, room: Room, decide: Callable[[Scene], Change]) -> Change:
    """One change that makes `room` the table's, and then does what `decide` would."""
    if room is scene.room:
        return decide(scene)
    change = decide(replace(scene, room=room))
    return replace(change, room=change.room or room)


def token_of(caller: Caller) -> str:
    if caller.token_hash is None:
        raise Refusal("no_token", "This connection has no token, so it can only watch.")
    return caller.token_hash


def joined_guest(room: Room, caller: Caller) -> Person:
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
