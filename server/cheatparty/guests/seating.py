"""Who sits where. Pure: a room goes in, and a room or a Refusal comes out.

Seats keep their numbers from a deal until the next deal or lobby. Until then someone who goes is
only marked, and `rearranged` acts on the marks.
"""

from typing import Any

from msgspec.structs import replace

from ..game.house_rules import MAX_SEATS
from ..game.refusal import Refusal
from . import names
from .room import CHARACTERS, Person, Room

MAX_AUDIENCE = 100
STAND_IN = "steady"
BOT_NAMES = (
    *("Bolt", "Cog", "Dot", "Echo", "Fizz", "Gizmo"),
    *("Jinx", "Nano", "Pixel", "Rivet", "Turbo", "Zip"),
)


def join(
    room: Room, token_hash: str, typed: str, online: frozenset[int], *, watch: bool, playing: bool
) -> Room:
    """Newcomers queue in the audience; `with_seats_filled` seats them."""
    person = room.holder_of(token_hash)
    if person is None:
        name = _free_name(room, typed, online, None)
        if len(room.audience) >= MAX_AUDIENCE:
            raise Refusal("audience_full", "This table and its audience are full. Open another.")
        person = Person(
            room.last_id + 1, name, _free_character(room.people), token_hash, wants_seat=not watch
        )
        room = replace(room, audience=(*room.audience, person), last_id=person.id)
    else:
        room = changed(room, person, level=None, leaving=False)
        if not playing:
            room = _renamed(room, person, _free_name(room, typed, online, person))
    return room if room.host is not None else replace(room, host=person.id)


def leave(room: Room, person: Person, online: frozenset[int]) -> Room:
    if person in room.audience:
        room = without_watcher(room, person)
    else:
        room = changed(room, person, leaving=True, level=person.level or STAND_IN)
    if room.host != person.id:
        return room
    successor = heir(room, online) or heir(room, frozenset(each.id for each in room.people))
    return replace(room, host=successor.id if successor else None)


def remove(room: Room, person: Person, online: frozenset[int]) -> Room:
    """As `leave`, but with no way back to the hand."""
    if person.id == room.host:
        raise Refusal("remove_self", "To go yourself, leave the table.")
    return changed(leave(room, person, online), person, token_hash=None)


def heir(room: Room, online: frozenset[int]) -> Person | None:
    """Who takes over from the host: someone who is here, and for choice playing."""
    here = [
        person
        for person in room.people
        if person.id in online and person.id != room.host and person.token_hash
        if not person.leaving
    ]
    return min(here, key=lambda person: person.level is not None, default=None)


def make_host(room: Room, person: Person, online: frozenset[int]) -> Room:
    _require_human(person)
    if person.id not in online or person.leaving:
        message = f"{person.name} is away, so cannot be the host."
        raise Refusal("host_away", message, name=person.name)
    return replace(room, host=person.id)


def give_to_bot(room: Room, person: Person) -> Room:
    _require_human(person)
    if person not in room.seats:
        raise Refusal("not_seated", f"{person.name} has no seat.")
    return changed(room, person, level=STAND_IN)


def ask_to_sit(room: Room, person: Person) -> Room:
    if person in room.audience and not person.wants_seat:
        room = replace(room, audience=(*without_watcher(room, person).audience, person))
    return changed(room, person, wants_seat=True)


def choose_character(room: Room, person: Person, character: str) -> Room:
    if character not in CHARACTERS:
        raise Refusal("bad_command", f"character must be one of {', '.join(CHARACTERS)}.")
    owner = next((each for each in room.seats if each.character == character), None)
    if owner and owner.id != person.id and person in room.seats:
        if owner.token_hash:
            raise Refusal("character_taken", f"{owner.name} has that character.", name=owner.name)
        room = changed(room, owner, character=person.character)
    return changed(room, person, character=character)


def add_bot(room: Room, level: str) -> Room:
    if not has_free_seat(room):
        raise Refusal("table_full", f"All {MAX_SEATS} seats are taken.", count=MAX_SEATS)
    bot_id = room.last_id + 1
    taken = [person.name for person in room.people]
    numbered = (f"Bot {number}" for number in range(2, len(taken) + 3))
    name = next(
        name
        for name in (*BOT_NAMES, *numbered)
        if not any(names.look_alike(name, other) for other in taken)
    )
    bot = Person(bot_id, name, _free_character(room.people), level=level)
    return replace(_seated(room, bot), last_id=bot_id)


def has_free_seat(room: Room) -> bool:
    return len(room.seats) < MAX_SEATS


def reordered(room: Room, ids: tuple[int, ...]) -> Room:
    seated = {person.id: person for person in room.seats}
    if sorted(ids) != sorted(seated):
        raise Refusal("seats_changed", "The order must name each seated player once.")
    return replace(room, seats=tuple(seated[each] for each in ids))


def with_seats_filled(room: Room) -> Room:
    """Give the free seats to those who have waited longest."""
    for person in room.audience:
        if person.wants_seat and has_free_seat(room):
            room = _seated(without_watcher(room, person), person)
    return room


def rearranged(room: Room) -> Room:
    """Let go of the seats that were marked, and fill them."""
    staying = [person for person in room.seats if not person.leaving]
    risen = (replace(person, level=None) for person in staying if not person.wants_seat)
    seats = tuple(person for person in staying if person.wants_seat)
    return with_seats_filled(replace(room, seats=seats, audience=(*room.audience, *risen)))


def ready_to_deal(room: Room) -> Room:
    """As `rearranged`, and bots make way for people who are still waiting."""
    room = rearranged(room)
    waiting = sum(person.wants_seat for person in room.audience)
    bots = [person for person in reversed(room.seats) if person.token_hash is None]
    for bot in bots[:waiting]:
        room = changed(room, bot, leaving=True)
    return rearranged(room) if waiting else room


def find(room: Room, person_id: int) -> Person:
    person = room.person(person_id)
    if person is None:
        raise Refusal("no_such_player", f"Nobody here has the id {person_id}.")
    return person


def changed(room: Room, person: Person, **fields: Any) -> Room:
    def edited(people: tuple[Person, ...]) -> tuple[Person, ...]:
        return tuple(replace(each, **fields) if each.id == person.id else each for each in people)

    return replace(room, seats=edited(room.seats), audience=edited(room.audience))


def without_watcher(room: Room, person: Person) -> Room:
    return replace(room, audience=tuple(each for each in room.audience if each.id != person.id))


def _seated(room: Room, person: Person) -> Room:
    if any(each.character == person.character for each in room.seats):
        person = replace(person, character=_free_character(room.seats))
    return replace(room, seats=(*room.seats, person))


def _free_character(people: tuple[Person, ...]) -> str:
    """The first of the least used."""
    return min(CHARACTERS, key=[person.character for person in people].count)


def _free_name(room: Room, typed: str, online: frozenset[int], asker: Person | None) -> str:
    name = names.tidy(typed)
    for other in room.people:
        if (asker and other.id == asker.id) or not names.look_alike(name, other.name):
            continue
        if other.token_hash and other in room.seats and other.id not in online:
            message = f"{other.name} already has a seat. If that is you, ask for it back."
            raise Refusal("name_away", message, name=other.name, player=other.id)
        message = f"{other.name} is already here. Choose a name that looks different."
        raise Refusal("name_taken", message, name=other.name)
    return name


def _renamed(room: Room, person: Person, name: str) -> Room:
    wins = dict(room.wins)
    if person.name in wins:
        wins[name] = wins.pop(person.name)
    return replace(changed(room, person, name=name), wins=wins)


def _require_human(person: Person) -> None:
    if person.token_hash is None:
        raise Refusal("not_a_person", f"{person.name} is a bot.")
