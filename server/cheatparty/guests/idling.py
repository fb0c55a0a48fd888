"""Someone who lets their turns go by, and comes back."""

from msgspec.structs import replace

from . import roster
from .room import MISSED_TURNS_BEFORE_A_BOT, Person, Room


def missed_a_turn(room: Room, person: Person) -> Room:
    missed = person.turns_missed + 1
    if missed >= MISSED_TURNS_BEFORE_A_BOT:
        return dozed_off(room, person)
    return roster.edit(room, person.id, turns_missed=missed)


def dozed_off(room: Room, person: Person) -> Room:
    """A bot plays for them until they touch their phone."""
    room = roster.edit(room, person.id, turns_missed=MISSED_TURNS_BEFORE_A_BOT)
    return roster.step(room, person.id, "doze")


def took_a_turn(room: Room, person: Person) -> Room:
    return roster.edit(room, person.id, turns_missed=0) if person.turns_missed else room


def heard_from(room: Room, person: Person) -> Room:
    """They have touched their phone, so they are back, and have seen whatever it was showing."""
    if person.turns_missed >= MISSED_TURNS_BEFORE_A_BOT:
        room = roster.step(took_a_turn(room, person), person.id, "touch")
    if room.former_host and person.id == room.host:
        room = replace(room, former_host=None)
    return room
