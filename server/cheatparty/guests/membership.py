"""Which member of the household a guest is, and what that brings them.

Until a guest has finished a game, no card is written, so saying the wrong name costs nothing.
"""

from hashlib import sha256
from typing import NamedTuple

from msgspec.structs import replace

from ..game.refusal import Refusal
from ..household.member import Directory, Member, require_member
from . import hosting, names, roster
from .room import NAMELESS, Person, Room


class Identity(NamedTuple):
    """Who someone at the door says that they are."""

    name: str | None  # None takes the member's.
    member: str | None = None
    is_new: bool = False


def identified(
    room: Room, token_hash: str, given: Identity, online: frozenset[int], household: Directory
) -> Member | None:
    """The member whom that token is to be. None for someone new."""
    wanted = require_member(household.get(given.member)) if given.member is not None else None
    own = household.played_as(token_hash)
    if own and (room.holder_of(token_hash) or not _other_guest_as(room, own, token_hash)):
        return own
    if wanted:
        _require_free(room, wanted, token_hash, online, household)
    if wanted or given.is_new or given.name is None:
        return wanted
    known = room.remembers(token_hash)
    if known and names.look_alike(known.name, given.name):
        candidates = list(filter(None, [household.get(known.member)]))
    else:
        candidates = household.named(given.name)
    free = (
        each
        for each in candidates
        if not _other_guest_as(room, each, token_hash)
        and not household.is_connected(each.id, besides=token_hash)
    )
    return next(free, None)


def as_member(room: Room, token_hash: str, member: Member | None, household: Directory) -> Room:
    """With that token's guest as `member`, in the member's face and cushion."""
    person = _guest(room, token_hash)
    member_id = member.id if member else None
    has_played = member is not None and household.played_as(token_hash) == member
    if member_id == person.member:
        return roster.edit(room, person.id, has_played=has_played)
    room = _place_given_back(room, person, household.get(person.member))
    person = _guest(room, token_hash)
    others = (each for each in room.people if each.id != person.id)
    new_face = person.chosen_face or roster.free_character(others, room.kept_faces)
    room = roster.edit(
        room,
        person.id,
        member=member_id,
        has_played=has_played,
        cushion=member is not None and member.cushion,
        chosen_face=None if member else person.chosen_face,
    )
    return roster.with_own_face(room, person.id, member.character if member else new_face)


def in_their_old_place(room: Room, token_hash: str) -> Room:
    """A member who left, and is back on another device, has tonight's wins and points again."""
    person = _guest(room, token_hash)
    if person.wins or person.former_token or (room.match and room.match.has_entrant(person.id)):
        return room
    for old in room.gone:
        has_a_score = old.standing == "gone" and (old.has_played or old.former_token)
        if has_a_score and old.member == person.member and old.id != person.id:
            former_token = None if person.has_played else old.former_token or old.token_hash
            room = roster.without(room, old)
            return _renumbered(room, person, old.id, wins=old.wins, former_token=former_token)
    return room


def cushioned(room: Room, person: Person, *, on: bool) -> Room:
    hosting.require_guest(person)
    return roster.edit(room, person.id, cushion=on)


def enrolled(room: Room, game_id: str, household: Directory) -> Room:
    """Every guest who was dealt the game that has just ended is now a member for the night."""
    for hand, person in enumerate(room.seats):
        if person.is_guest:
            card = household.get(person.member)
            member = card.id if card else sha256(f"{game_id} {hand}".encode()).hexdigest()[:14]
            room = roster.edit(room, person.id, member=member, has_played=True, former_token=None)
    return room


def after_a_rename(room: Room, member_id: str, name: str) -> Room:
    """The owner has renamed a card. Its member's next game must not bring the old name back."""
    for person in guests_as(room, member_id):
        if person in room.people and (other := roster.namesake(room, name, besides=person)):
            if other.member == member_id:
                continue
            raise roster.name_taken(other)
        room = roster.renamed(room, person, name)
    return room


def after_a_merge(room: Room, member_id: str, into: Member) -> Room:
    for person in guests_as(room, member_id):
        if person in room.gone or not roster.namesake(room, into.name, besides=person):
            room = roster.renamed(room, person, into.name)
        room = roster.edit(room, person.id, member=into.id)
    return room


def after_forgetting(room: Room, member_id: str) -> Room:
    """Someone who is still here plays on as a newcomer. Someone who has gone loses their name."""
    for person in guests_as(room, member_id):
        if person in room.gone:
            room = roster.renamed(room, person, NAMELESS)
        room = roster.edit(room, person.id, member=None, has_played=False, former_token=None)
    return room


def guests_as(room: Room, member_id: str) -> list[Person]:
    return [each for each in room.known if each.member == member_id]


def _guest(room: Room, token_hash: str) -> Person:
    return next(each for each in room.known if each.token_hash == token_hash)


def _other_guest_as(room: Room, member: Member, token_hash: str) -> Person | None:
    others = (each for each in room.people if each.is_guest and each.token_hash != token_hash)
    return next((each for each in others if each.member == member.id), None)


def _require_free(
    room: Room, member: Member, token_hash: str, online: frozenset[int], household: Directory
) -> None:
    other = _other_guest_as(room, member, token_hash)
    if other and other.id not in online:
        raise roster.name_away(other)
    if other or household.is_connected(member.id, besides=token_hash):
        message = f"{member.name} is already playing on another device. Close the game there first."
        raise Refusal("member_here", message, name=member.name)


def _place_given_back(room: Room, person: Person, member: Member | None) -> Room:
    """Undo `in_their_old_place`, for someone who was not that member after all."""
    if person.former_token is None or member is None:
        return room
    old = replace(person, name=member.name, standing="gone", has_played=True, chosen_face=None)
    old = replace(old, token_hash=person.former_token, former_token=None)
    if room.remembers(person.former_token):  # That device has joined again as someone else.
        old = replace(old, token_hash=None)
    room = _renumbered(room, person, room.last_id + 1, wins=0, former_token=None)
    return replace(room, gone=(*room.gone, old), last_id=room.last_id + 1)


def _renumbered(
    room: Room, person: Person, new_id: int, *, wins: int, former_token: str | None
) -> Room:
    room = roster.edit(room, person.id, id=new_id, wins=wins, former_token=former_token)
    return replace(room, host=new_id) if room.host == person.id else room
