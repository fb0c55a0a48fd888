"""A vote to deal or resume, for when the host is not there to do it."""

from typing import NamedTuple

from msgspec.structs import replace

from .room import Room

AYES_TO_HURRY = 2  # From then on, the silent have only a little longer to speak.


class Ballot(NamedTuple):
    voters: frozenset[int]
    ayes: frozenset[int]
    noes: frozenset[int]
    needed: int

    @property
    def is_carried(self) -> bool:
        return len(self.ayes) >= self.needed

    @property
    def hurries_the_silent(self) -> bool:
        return len(self.ayes) >= AYES_TO_HURRY and self.voters != self.ayes | self.noes


def ballot(room: Room, online: frozenset[int], *, counts_the_silent: bool) -> Ballot:
    here = frozenset(each.id for each in room.players if each.id in online)
    voters = here - {room.host}
    ayes, noes = voters & set(room.votes), voters & set(room.noes)
    counted = voters if counts_the_silent else ayes | noes
    # The host is counted too, so that a guest who says "not yet" is not outvoted by two.
    majority = (len(counted) + (room.host in here)) // 2 + 1
    # One guest beside a silent host is only half of the people, and must not be stuck.
    return Ballot(voters, ayes, noes, max(1, min(majority, len(counted))))


def with_vote(room: Room, person_id: int, *, yes: bool) -> Room:
    def among(ids: tuple[int, ...], is_in: bool) -> tuple[int, ...]:
        return tuple(sorted({*ids, person_id} if is_in else set(ids) - {person_id}))

    return replace(room, votes=among(room.votes, yes), noes=among(room.noes, not yes))


def without_votes(room: Room) -> Room:
    return replace(room, votes=(), noes=())
