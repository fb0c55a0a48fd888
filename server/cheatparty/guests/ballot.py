"""A vote to deal or resume, for when the host is not there to do it."""

from typing import NamedTuple

from msgspec.structs import replace

from .room import Room


class Ballot(NamedTuple):
    voters: frozenset[int]
    ayes: frozenset[int]
    needed: int

    @property
    def is_carried(self) -> bool:
        return len(self.ayes) >= self.needed


def ballot(room: Room, online: frozenset[int]) -> Ballot:
    here = frozenset(each.id for each in room.players if each.id in online)
    voters = here - {room.host}
    # One guest beside a silent host is only half of the people, and must not be stuck.
    needed = max(1, min(len(here) // 2 + 1, len(voters)))
    return Ballot(voters, voters & set(room.votes), needed)


def with_vote(room: Room, person_id: int, *, yes: bool) -> Room:
    others = set(room.votes) - {person_id}
    return replace(room, votes=tuple(sorted(others | {person_id} if yes else others)))
