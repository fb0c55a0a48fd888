"""Who the host is, and how that passes on."""

from msgspec.structs import replace

from ..game.refusal import Refusal
from .room import Person, Room


def heirs(room: Room, online: frozenset[int]) -> list[Person]:
    """Everyone else who could be the host now."""
    return [
        person
        for person in room.people
        if person.id in online and person.id != room.host and person.is_guest and person.is_present
    ]


def heir(room: Room, online: frozenset[int]) -> Person | None:
    """Who takes over from the host: someone who is here, and for choice playing."""
    return min(heirs(room, online), key=lambda person: person.is_held, default=None)


def passed_on(room: Room, online: frozenset[int]) -> Room:
    successor = heir(room, online) or heir(room, frozenset(each.id for each in room.people))
    return handed_to(room, successor) if successor else replace(room, host=None, former_host=None)


def handed_to(room: Room, person: Person) -> Room:
    if person.id == room.host:
        return room
    former = next((each.name for each in room.known if each.id == room.host), None)
    return replace(room, host=person.id, former_host=former)


def make_host(room: Room, person: Person, online: frozenset[int]) -> Room:
    require_guest(person)
    if person.id not in online or not person.is_present:
        message = f"{person.name} is away, so cannot be the host."
        raise Refusal("host_away", message, name=person.name)
    return handed_to(room, person)


def with_a_host(room: Room, online: frozenset[int]) -> Room:
    return room if room.person(room.host) else passed_on(room, online)


def require_guest(person: Person) -> None:
    if not person.is_guest:
        raise Refusal("not_a_person", f"{person.name} is a bot.")
