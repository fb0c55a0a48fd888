"""A vote to deal or resume, for when the host is not there to do it."""

from typing import NamedTuple

from msgspec.structs import replace

from .room import Room

# How long the silent have to speak, after one yes and after a second.
AFTER_A_LONE_YES_S = 20
AFTER_A_SECOND_YES_S = 10


class Ballot(NamedTuple):
    voters: frozenset[int]
    ayes: frozenset[int]
    noes: frozenset[int]
    needed: int

    @property
    def is_carried(self) -> bool:
        return len(self.ayes) >= self.needed

    @property
    def silent_have_s(self) -> int | None:
        """After this long, those who have said nothing no longer count. None if they always do."""
        if self.voters == self.ayes | self.noes:
            return None
        if len(self.ayes) > 1:
            return AFTER_A_SECOND_YES_S
        return AFTER_A_LONE_YES_S if self.ayes and not self.noes else None


def ballot(
    room: Room, online: frozenset[int], with_the_host: frozenset[int], *, counts_the_silent: bool
) -> Ballot | None:
    """None if nobody could vote. Those `with_the_host` share a phone that can simply tap Start."""
    here = frozenset(each.id for each in room.players if each.id in online and not each.is_dozing)
    voters = here - {room.host} - with_the_host
    if not voters:
        return None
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


def without_no(room: Room, person_id: int) -> Room:
    return replace(room, noes=tuple(each for each in room.noes if each != person_id))
