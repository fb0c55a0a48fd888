"""Arriving at a table and going from it: who a token is, and which names are free."""

from msgspec.structs import replace

from ..game.house_rules import MAX_SEATS
from ..game.refusal import Refusal
from ..household.member import Directory, Member
from . import hosting, membership, names, roster
from .room import STAND_IN, Person, Room

MAX_AUDIENCE = 100


def join(
    room: Room,
    token_hash: str,
    given: membership.Identity,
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
    room = room if playing else _without_spent_seats(room, besides=person)
    if given.name is not None:
        given = given._replace(name=_free_name(room, given.name, online, person))
    member = membership.identified(room, token_hash, given, online, household)
    name = given.name or _free_name(room, _usual_name(room, token_hash, member), online, person)
    is_arriving = person is None
    if person is None:
        _require_space(room, watch=watch)
        room, person = _admitted(
            replace(room, kept_faces=household.recent_faces()), token_hash, name
        )
    room = membership.as_member(room, token_hash, member, household)
    if given.member is not None or household.played_as(token_hash):
        room = membership.in_their_old_place(room, token_hash)
    person = room.remembers(token_hash) or person
    room = roster.step(roster.edit(room, person.id, name=name), person.id, "join")
    return roster.step(room, person.id, "watch") if watch and is_arriving else room


def rename(room: Room, person: Person, typed: str) -> Room:
    """By the host. It never changes which member they are."""
    hosting.require_guest(person)
    everyone = frozenset(each.id for each in room.people)  # So that no seat is offered back.
    return roster.renamed(room, person, _free_name(room, typed, everyone, person))


def leave(room: Room, person: Person, online: frozenset[int]) -> Room:
    room = _without_the_role(roster.step(room, person.id, "leave"), person, online)
    return room if room.host else replace(room, locked=False)  # Or nobody could get in again.


def remove(room: Room, person: Person, online: frozenset[int], *, playing: bool) -> Room:
    room = _without_the_role(roster.step(room, person.id, "remove"), person, online)
    has_a_hand = playing and person.is_guest and person.id in room.dealt
    return _left_to_a_bot(room, roster.find(room, person.id)) if has_a_hand else room


def _without_the_role(room: Room, person: Person, online: frozenset[int]) -> Room:
    return hosting.passed_on(room, online) if room.host == person.id else room


def _usual_name(room: Room, token_hash: str, member: Member | None) -> str:
    """For a member who gives none: the name that they have had tonight, or else their card's."""
    known = room.remembers(token_hash)
    if known and member and known.member == member.id:
        return known.name
    return member.name if member else ""


def _without_spent_seats(room: Room, *, besides: Person | None) -> Room:
    """Once a game is over, those who left it no longer hold their names."""
    for each in room.seats:
        if not each.is_present and each is not besides:
            room = roster.step(room, each.id, "unseat")
    return room


def _admitted(room: Room, token_hash: str, name: str) -> tuple[Room, Person]:
    """With this token remembered, and in no seat."""
    if person := room.remembers(token_hash):
        return room, person
    unclaimed = dict(room.unclaimed_wins)
    character = roster.free_character(room.people, room.kept_faces)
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


def _left_to_a_bot(room: Room, removed: Person) -> Room:
    """A bot finishes the hand under a name of its own, so that the result is not theirs."""
    name = names.for_a_bot([each.name for each in room.people])
    bot = Person(room.last_id + 1, name, removed.character, "removed", level=STAND_IN)
    seats = tuple(bot if each is removed else each for each in room.seats)
    dealt = tuple(bot.id if each == removed.id else each for each in room.dealt)
    room = roster.step(room, removed.id, "unseat")
    return replace(room, seats=seats, dealt=dealt, last_id=bot.id)


def _free_name(room: Room, typed: str, online: frozenset[int], asker: Person | None) -> str:
    name = names.tidy(typed)
    if other := roster.namesake(room, name, besides=asker):
        is_away = other.is_guest and other.id not in online
        raise roster.name_away(other) if is_away else roster.name_taken(other)
    return name
