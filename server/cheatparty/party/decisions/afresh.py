"""Clearing away an abandoned game, for whoever comes to the table next."""

from msgspec.structs import replace

from ...game.refusal import Refusal
from ...guests import roster, seating
from ...guests.room import Person, Room
from ...views.scene import Scene
from .upkeep import afresh


def for_a_visitor(scene: Scene, visitor: Person | None) -> Room:
    """A new evening. Only those whose phones are here stay, and the visitor is their host."""
    if not scene.may_start_afresh(visitor):
        raise Refusal("not_abandoned", "That game is still being played.")
    room = afresh(scene).room or scene.room
    for each in scene.room.people:
        if each.id in scene.online and each.is_present:
            person = replace(each, standing="waiting", wins=0, turns_missed=0)
            room = replace(room, audience=(*room.audience, person))
            room = room if each.wants_seat else roster.step(room, each.id, "watch")
    host = visitor.id if visitor and visitor.is_present else None
    return seating.settled(replace(room, host=host), scene.online)
