"""Arriving at a table and going from it: who a token is, and which names are free."""

from msgspec.structs import replace

from ..game.house_rules import MAX_SEATS
from ..game.refusal import Refusal
from ..household.member import Directory
from . import hosting, membership, names, roster
from .room import STAND_IN, Person, Room

MAX_AUDIENCE = 100


def join(
    room: Room,
    token_hash: str,
    typed: str,
    online: frozenset[int],
    household: Directory,
    *,
    watch: bool,
    playing: bool,
) -> Room:
    """Newcomers queue in the audience, and `seating` seats them."""
    person = room.holder_of(token_hash)
    if person and playing:
        return roster.step(room, person.id, "join")
    if person is None and room.locked:
        raise Refusal("locked", "The host has locked this table. Ask them to unlock it.")
    name = _free_name(room, typed, online, person, playing=playing)
    for other in room.seats:
        if other.standing == "removed" and playing and names.look_alike(name, other.name):
            room = _left_to_a_bot(room, other, besides=name)
    if person and (person.name, person.is_present) == (name, True):
        return roster.step(room, person.id, "join")
    if person:
        return _under_a_name(room, person, name, household)
    _require_space(room, watch=watch)
    room, person = _admitted(room, token_hash, name, household)
    room = _under_a_name(room, person, name, household)
    return roster.step(room, person.id, "watch") if watch else room


def leave(room: Room, person: Person, online: frozenset[int]) -> Room:
    room = _without_the_role(roster.step(room, person.id, "leave"), person, online)
    return room if room.host else replace(room, locked=False)  # Or nobody could get in again.


def remove(room: Room, person: Person, online: frozenset[int]) -> Room:
    return _without_the_role(roster.step(room, person.id, "remove"), person, online)


def _without_the_role(room: Room, person: Person, online: frozenset[int]) -> Room:
    return hosting.passed_on(room, online) if room.host == person.id else room


def _under_a_name(room: Room, person: Person, name: str, household: Directory) -> Room:
    room = membership.recognised(roster.edit(room, person.id, name=name), person, name, household)
    return roster.step(room, person.id, "join")


def _admitted(room: Room, token_hash: str, name: str, household: Directory) -> tuple[Room, Person]:
    """With this token remembered, and in no seat."""
    if person := room.remembers(token_hash):
        return _left_to_a_bot(room, person, besides=name) if person in room.seats else room, person
    unclaimed = dict(room.unclaimed_wins)
    character = roster.free_character(room.people, household.recent_faces())
    wins = unclaimed.pop(name, 0)
    person = Person(room.last_id + 1, name, character, "gone", token_hash, wins=wins)
    moved = tuple(each for each in room.moved if each != token_hash)
    room = replace(room, gone=(*room.gone, person), last_id=person.id, unclaimed_wins=unclaimed)
    return replace(room, moved=moved), person


def _require_space(room: Room, *, watch: bool) -> None:
    waiting = sum(each.wants_seat for each in room.audience)
    free_seats = MAX_SEATS - sum(each.wants_seat for each in room.seats)
    will_sit = not watch and waiting < free_seats
    if len(room.audience) >= MAX_AUDIENCE and not will_sit:
        raise Refusal("audience_full", "This table and its audience are full. Open another.")


def _left_to_a_bot(room: Room, removed: Person, *, besides: str) -> Room:
    """Part someone who was removed from the seat that still bears their id and name."""
    name = names.for_a_bot([besides, *(each.name for each in room.people)])
    bot = Person(room.last_id + 1, name, removed.character, "removed", level=STAND_IN)
    seats = tuple(bot if each is removed else each for each in room.seats)
    dealt = tuple(bot.id if each == removed.id else each for each in room.dealt)
    room = roster.step(room, removed.id, "unseat")
    return replace(room, seats=seats, dealt=dealt, last_id=bot.id)


def _free_name(
    room: Room, typed: str, online: frozenset[int], asker: Person | None, *, playing: bool
) -> str:
    name = names.tidy(typed)
    for other in room.people:
        keeps_it = other.is_present or (playing and other.standing == "left")
        if other is asker or not keeps_it or not names.look_alike(name, other.name):
            continue
        if other.is_guest and other.id not in online:
            message = f"{other.name} already has a place. If that is you, ask for it back."
            raise Refusal("name_away", message, name=other.name, player=other.id)
        message = f"{other.name} is already here. Choose a name that looks different."
        raise Refusal("name_taken", message, name=other.name)
    return name
