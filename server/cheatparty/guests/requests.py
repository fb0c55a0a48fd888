"""Getting a place back on a device that does not have its token. Someone else must vouch for it."""

from msgspec.structs import replace

from ..game.refusal import Refusal
from . import roster
from .room import Room, SeatRequest

MAX_REQUESTS = 24


def ask(room: Room, token_hash: str, person_id: int, online: frozenset[int]) -> Room:
    person = roster.find(room, person_id)
    if room.holder_of(token_hash) in room.seats:
        raise Refusal("already_seated", "You already have a seat.")
    if not person.is_guest:
        raise Refusal("not_a_person", f"{person.name} has no seat to take back.")
    if person.id in online:
        message = f"{person.name} is connected, so that seat is not free."
        raise Refusal("seat_in_use", message, name=person.name)
    if any((each.token_hash, each.person) == (token_hash, person_id) for each in room.requests):
        return room
    others = [each for each in room.requests if each.token_hash != token_hash]
    if len(others) >= MAX_REQUESTS:
        raise Refusal("too_fast", "Too many requests are waiting for an answer.")
    request = SeatRequest(room.last_id + 1, token_hash, person_id)
    return replace(room, requests=(*others, request), last_id=request.id)


def answer(
    room: Room,
    request_id: int,
    online: frozenset[int],
    *,
    approved: bool,
    token_hash: str | None,
    is_owner: bool,
) -> Room:
    request = next((each for each in pruned(room, online).requests if each.id == request_id), None)
    if request is None:
        raise Refusal("no_such_request", "That request was already answered.")
    entitled = approvers(room, request)
    caller = room.holder_of(token_hash)
    # After a change of network every phone has lost its token, and only the owner can vouch.
    as_last_resort = is_owner and not entitled & online
    withdrawn = not approved and token_hash == request.token_hash
    if not (as_last_resort or withdrawn or (caller and caller.id in entitled)):
        raise Refusal("not_approver", "Someone else has to answer that request.")
    room = replace(room, requests=tuple(each for each in room.requests if each != request))
    return _handed_over(room, request) if approved else room


def pruned(room: Room, online: frozenset[int]) -> Room:
    """Without the requests whose place is gone or in use again, or whose asker has sat down."""
    if not room.requests:
        return room
    free = {each.id for each in room.people if each.is_guest and each.id not in online}
    seated = {each.token_hash for each in room.seats if each.is_guest}
    kept = (each for each in room.requests if each.person in free and each.token_hash not in seated)
    return replace(room, requests=tuple(kept))


def asked_by(room: Room, token_hash: str | None) -> int | None:
    for request in room.requests:
        if request.token_hash == token_hash:
            return request.id
    return None


def approvers(room: Room, request: SeatRequest) -> set[int]:
    """Who may answer a request: the host, or any other player if the host is a party to it."""
    host = room.person(room.host)
    if host and host.id != request.person and host.token_hash != request.token_hash:
        return {host.id}
    return {each.id for each in room.seats if each.is_guest and each.id != request.person}


def _handed_over(room: Room, request: SeatRequest) -> Room:
    """The asking device stops being whoever it was, and becomes the owner of the place."""
    if former := room.remembers(request.token_hash):
        room = roster.edit(roster.step(room, former.id, "leave"), former.id, token_hash=None)
        if room.host == former.id:
            room = replace(room, host=request.person)
    others = tuple(each for each in room.requests if each.person != request.person)
    moved = (*room.moved, roster.find(room, request.person).token_hash)
    moved_away = tuple(each for each in moved if each and each != request.token_hash)
    room = replace(room, requests=others, moved=moved_away[-MAX_REQUESTS:])
    room = roster.edit(room, request.person, token_hash=request.token_hash)
    return roster.step(room, request.person, "join")
