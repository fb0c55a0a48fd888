"""Editing the room's people. A standing changes in `step` and nowhere else."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from ..game.refusal import Refusal
from ..game.state import Game, Spotter
from . import names
from .room import CHARACTERS, NAMELESS, Person, Room
from .standing import IN_AUDIENCE, REMEMBERED, Step, after

MAX_GONE = 100  # Besides those who have a score to come back to.


def find(room: Room, person_id: int) -> Person:
    person = room.person(person_id)
    if person is None:
        raise Refusal("no_such_player", f"Nobody here has the id {person_id}.")
    return person


def step(room: Room, person_id: int, taken: Step) -> Room:
    """Change someone's standing, and put them where the new one belongs."""
    before = next(each for each in room.known if each.id == person_id)
    person = replace(before, standing=after(before.standing, taken))
    if person == before:
        return room
    if person.standing in REMEMBERED:
        return _remembering(without(room, person), person)
    if person.standing in IN_AUDIENCE:
        room = without(room, person)
        return replace(room, audience=(*room.audience, person))
    if before in room.seats:
        return edit(room, person.id, standing=person.standing)
    return seated(without(room, person), person)


def edit(room: Room, person_id: int, /, **fields: Any) -> Room:
    def edited(people: tuple[Person, ...]) -> tuple[Person, ...]:
        return tuple(replace(each, **fields) if each.id == person_id else each for each in people)

    return replace(
        room, seats=edited(room.seats), audience=edited(room.audience), gone=edited(room.gone)
    )


def renamed(room: Room, person: Person, name: str) -> Room:
    """Also wherever else the room has their name: in the match, and as the former host."""
    room = edit(room, person.id, name=name)
    if room.former_host == person.name:
        room = replace(room, former_host=name)
    if (match := room.match) is None:
        return room
    entrants = tuple(
        replace(each, player=replace(each.player, name=name)) if each.id == person.id else each
        for each in match.entrants
    )
    spotters = {
        watcher: replace(each, name=name) if watcher == person.id else each
        for watcher, each in match.spotters.items()
    }
    return replace(room, match=replace(match, entrants=entrants, spotters=spotters))


def spotters_in(room: Room, game: Game) -> dict[int, Spotter]:
    """Under the names that they have now. The game knows only what they guessed under."""
    now = {each.id: each.name for each in room.known}
    return {
        watcher: replace(each, name=now.get(watcher, each.name or NAMELESS))
        for watcher, each in game.spotters.items()
    }


def namesake(room: Room, name: str, *, besides: Person | None) -> Person | None:
    """Whoever else at the table has a name that looks like this one."""
    others = (each for each in room.people if besides is None or each.id != besides.id)
    return next((each for each in others if names.look_alike(name, each.name)), None)


def name_taken(other: Person) -> Refusal:
    message = f"{other.name} is already here. Choose a name that looks different."
    return Refusal("name_taken", message, name=other.name)


def name_away(other: Person) -> Refusal:
    message = f"{other.name} already has a place. If that is you, ask for it back."
    return Refusal("name_away", message, name=other.name, player=other.id)


def seated(room: Room, person: Person) -> Room:
    """With `person` in a new seat, and a character that no other seat has."""
    return _one_to_a_face(replace(room, seats=(*room.seats, person)), person.id)


def with_own_face(room: Room, person_id: int, character: str) -> Room:
    return _one_to_a_face(edit(room, person_id, character=character), person_id)


def without(room: Room, person: Person) -> Room:
    def others(people: tuple[Person, ...]) -> tuple[Person, ...]:
        return tuple(each for each in people if each.id != person.id)

    return replace(
        room, seats=others(room.seats), audience=others(room.audience), gone=others(room.gone)
    )


def free_character(people: Iterable[Person], kept: Sequence[str]) -> str:
    return _least_wanted(people, kept)[0]


def _least_wanted(people: Iterable[Person], kept: Sequence[str]) -> list[str]:
    """The least worn come first. Among those, faces `kept` for members come last, in reverse."""
    worn = [person.character for person in people]
    urgency = {each: len(kept) - kept.index(each) for each in kept}
    return sorted(CHARACTERS, key=lambda each: (worn.count(each), urgency.get(each, 0)))


def _one_to_a_face(room: Room, person_id: int) -> Room:
    """Whoever had it first keeps it, except that a bot gives way to a member."""
    person = next((each for each in room.seats if each.id == person_id), None)
    for other in room.seats:
        if person and other is not person and other.character == person.character:
            gives_way = other if person.member and not other.is_guest else person
            worn = {each.character for each in room.seats}
            spare = (
                each for each in _least_wanted(room.people, room.kept_faces) if each not in worn
            )
            return edit(room, gives_way.id, character=next(spare))
    return room


def _remembering(room: Room, person: Person) -> Room:
    if person.token_hash is None:
        return room
    gone = (*room.gone, person)
    kept = [each for each in gone[:-MAX_GONE] if each.wins or _is_in_the_match(room, each)]
    return replace(room, gone=(*kept, *gone[-MAX_GONE:]))


def _is_in_the_match(room: Room, person: Person) -> bool:
    return room.match is not None and room.match.has_entrant(person.id)
