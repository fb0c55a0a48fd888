"""Which member of the household a guest is, and what that brings them."""

from hashlib import sha256

from ..household.member import Directory
from . import hosting, roster
from .room import Person, Room


def recognised(room: Room, person: Person, name: str, household: Directory) -> Room:
    """`person` has just given that name. A member gets their face and their cushion back."""
    member = next(iter(household.free_for(person.token_hash, name, person.member)), None)
    if member is None or member.id == person.member:
        return roster.edit(room, person.id, member=member.id if member else None)
    room = roster.edit(room, person.id, member=member.id, cushion=member.cushion)
    return roster.with_own_face(room, person.id, member.character)


def cushioned(room: Room, person: Person, *, on: bool) -> Room:
    hosting.require_guest(person)
    return roster.edit(room, person.id, cushion=on)


def enrolled(room: Room, game_id: str, household: Directory) -> Room:
    """Whoever was dealt a game that has just ended is a member."""
    for hand, person in enumerate(room.seats):
        if person.token_hash and person.member is None:
            taken = {each.member for each in room.seats}
            free = household.free_for(person.token_hash, person.name, None)
            known = next((each.id for each in free if each.id not in taken), None)
            room = roster.edit(room, person.id, member=known or _new_id(game_id, hand))
    return room


def _new_id(game_id: str, hand: int) -> str:
    return sha256(f"{game_id} {hand}".encode()).hexdigest()[:14]
