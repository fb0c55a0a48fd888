"""Changes that come from the server's own life: starting, losing time, and clearing up."""

from collections.abc import Callable

from msgspec.structs import replace

from ...guests.room import Room
from ...match import schedule
from ...views.scene import Scene
from .change import Change, Cue, to_room
from .games import to_lobby


def cue(given: Cue | None) -> Callable[[Scene], Change]:
    """For something that has happened outside the room and the game."""
    return lambda _: Change(cue=given)


def edited(edit: Callable[[Room], Room]) -> Callable[[Scene], Change]:
    """For an edit from outside the table, which leaves it as idle as it was."""
    return lambda scene: Change(edit(scene.room), cue="store_again")


def with_a_card_set_aside(room: Room) -> Room:
    return replace(room, set_aside=room.set_aside or "member")


def restarted(stored: Scene) -> Room:
    if stored.game is None:
        return to_lobby(stored)
    if stored.in_play:
        return replace(stored.room, paused_by=stored.room.paused_by or "restart")
    return stored.room


def stored_again(scene: Scene) -> Change:
    """It notes the table's version, and tests the disk."""
    return Change(scene.room, cue="store_again")


def after_lost_time(scene: Scene, lapse_s: float) -> Change:
    room = scene.room
    if match := room.running_match:
        room = replace(room, match=schedule.after_a_lapse(match, lapse_s))
    return Change(room, cue="lost_time")


def afresh(scene: Scene) -> Change:
    """An empty lobby. The house rules stay, and turns and ids still never repeat."""
    old = to_lobby(scene)
    fresh = Room(old.code, old.rules, last_turn=old.last_turn, last_id=old.last_id)
    return to_room(scene, replace(fresh, notes=old.notes))  # One that is empty costs no write.


def without_finished_game(scene: Scene) -> Change:
    """It stays on the screens, but no longer on the disk."""
    return Change() if scene.in_play else to_room(scene, replace(scene.room, game=None))
