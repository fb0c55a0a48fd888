"""Who sits where.

Seats keep their numbers for the whole of a game. Until it is over, someone who goes only changes
their standing, and `settled` acts on that afterwards.
"""

from collections.abc import Sequence
from enum import IntEnum, auto

import msgspec
from msgspec.structs import replace

from ..game.house_rules import MAX_SEATS, MIN_SEATS
from ..game.refusal import Refusal
from ..game.variants import variant
from ..match.record import MAX_ENTRANTS
from . import hosting, names, roster
from .room import CHARACTERS, Person, Room


class Forecast(msgspec.Struct, frozen=True):
    """What would come of dealing now. Screens are told this, so they and a deal agree."""

    ids: frozenset[int] = frozenset()  # Of everyone who would be dealt in.
    bots: int = 0
    fewest: int = MIN_SEATS  # That the game needs.

    @property
    def can_deal(self) -> bool:
        return len(self.ids) >= self.fewest


def forecast(room: Room, online: frozenset[int]) -> Forecast:
    seated = ready_to_deal(room, online).seats
    ids, bots = frozenset(each.id for each in seated), sum(bool(each.played_by) for each in seated)
    return Forecast(ids, bots, variant(room.next_rules).fewest_seats)


def require_place_in_match(before: Room, after: Room) -> None:
    """Whoever wants a seat will enter the match at a deal, so they are counted already."""

    def entering(room: Room) -> int:
        entered = room.running_match.entrant_ids if room.running_match else frozenset()
        return len(entered | {each.id for each in room.people if each.wants_seat})

    if entering(after) > max(MAX_ENTRANTS, entering(before)):
        message = f"A match takes {MAX_ENTRANTS} players in all. Watch, or wait for the next."
        raise Refusal("match_full", message, count=MAX_ENTRANTS)


def give_to_bot(room: Room, person: Person) -> Room:
    hosting.require_guest(person)
    if person not in room.seats:
        raise Refusal("not_seated", f"{person.name} has no seat.")
    return roster.step(room, person.id, "give_to_bot")


def choose_character(room: Room, person: Person, character: str) -> Room:
    if character not in CHARACTERS:
        raise Refusal("bad_command", f"character must be one of {', '.join(CHARACTERS)}.")
    owner = next((each for each in room.seats if each.character == character), None)
    is_rival = owner and owner.id != person.id and person in room.seats
    if owner and is_rival and (owner.who or (owner.is_guest and owner.is_present)):
        raise Refusal("character_taken", f"{owner.name} has that character.", name=owner.name)
    return roster.edit(_wearing(room, person, character), person.id, chosen_face=character)


def add_bot(room: Room, level: str, kept_faces: Sequence[str]) -> Room:
    if len(room.seats) >= MAX_SEATS:
        raise Refusal("table_full", f"All {MAX_SEATS} seats are taken.", count=MAX_SEATS)
    name = names.for_a_bot([person.name for person in room.people])
    character = roster.free_character(room.people, kept_faces)
    bot = Person(room.last_id + 1, name, character, level=level)
    return replace(roster.seated(room, bot), last_id=bot.id)


def add_cast_member(room: Room, who: str, name: str, character: str, level: str) -> Room:
    """Its name and face are its own, unless a guest already has them."""
    if twin := next((each for each in room.seats if each.who == who), None):
        raise Refusal("cast_seated", f"{twin.name} already has a seat.", name=twin.name)
    name = names.for_a_bot([person.name for person in room.people], wishes=(name, f"{name} II"))
    room = add_bot(room, level, ())
    bot = room.seats[-1]
    if not any(each.character == character and each.is_guest for each in room.seats):
        room = _wearing(room, bot, character)
    return roster.edit(room, bot.id, name=name, who=who)


def _wearing(room: Room, person: Person, character: str) -> Room:
    """Any other seat that has the character gets this person's in exchange."""
    for other in room.seats if person in room.seats else ():
        if other.character == character:
            room = roster.edit(room, other.id, character=person.character)
    return roster.edit(room, person.id, character=character)


def reordered(room: Room, ids: tuple[int, ...]) -> Room:
    """Those who are giving up their seats may be named or not."""
    seated = {person.id: person for person in room.seats}
    unnamed = [person for person in room.seats if person.id not in ids]
    names_each_once = len(set(ids)) == len(ids) and seated.keys() >= set(ids)
    if not names_each_once or any(person.wants_seat for person in unnamed):
        raise Refusal("seats_changed", "The order must name each seated player once.")
    return replace(room, seats=(*(seated[each] for each in ids), *unnamed))


def with_seats_filled(room: Room, online: frozenset[int]) -> Room:
    waiting = [each for each in _by_priority(room, online) if each.standing == "waiting"]
    for person in waiting[: MAX_SEATS - len(room.seats)]:
        room = roster.step(room, person.id, "seat")
    return room


def settled(room: Room, online: frozenset[int]) -> Room:
    """Let go of the seats that were given up, and fill them."""
    for person in room.seats:
        if not person.wants_seat:
            room = roster.step(room, person.id, "unseat")
    return with_seats_filled(room, online)


def ready_to_deal(room: Room, online: frozenset[int]) -> Room:
    """As `settled`, and bots make way for people who are still waiting."""
    for person in _by_priority(room, online)[MAX_SEATS:]:
        if person.level:
            room = roster.step(room, person.id, "remove")
    return settled(room, online)


def places_free(room: Room, online: frozenset[int]) -> int:
    """How many more people could join now and be dealt in."""
    priorities = (_priority(each, online) for each in room.people if each.wants_seat)
    return max(0, MAX_SEATS - sum(each <= _Priority.WAITING for each in priorities))


class _Priority(IntEnum):
    """Who gives way at a full table: each to all those above it."""

    SEATED = auto()
    WAITING = auto()
    WAITING_BUT_AWAY = auto()
    BOT = auto()


def _priority(person: Person, online: frozenset[int]) -> _Priority:
    if person.standing == "waiting":
        return _Priority.WAITING if person.id in online else _Priority.WAITING_BUT_AWAY
    return _Priority.BOT if person.level else _Priority.SEATED


def _by_priority(room: Room, online: frozenset[int]) -> list[Person]:
    """Everyone who wants a seat. Among equals, whoever came first."""
    wanting = (each for each in room.people if each.wants_seat)
    return sorted(wanting, key=lambda each: _priority(each, online))
