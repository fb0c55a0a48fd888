"""The household as the tables meet it: who is already here tonight, and what a table is shown."""

from collections.abc import Iterable
from typing import Protocol

from ..guests.room import Room
from ..household.member import Member
from ..storage.members import Members
from ..views.house import Known, known
from ..views.scene import Scene

RECENT = 24  # Members whose faces are kept for them, and whose names are offered at the door.


class HasScene(Protocol):
    scene: Scene


class Household:
    def __init__(self, members: Members, tables: Iterable[HasScene]) -> None:
        self._members = members
        self._tables = tables

    def free_for(self, token_hash: str | None, name: str, own: str | None) -> list[Member]:
        named = self._members.named(name)
        named.sort(key=lambda member: member.id != own)
        wanted = [*named, *filter(None, [self._members.get(own)])]
        return self._not_here(wanted, besides=token_hash)

    def recent_faces(self) -> list[str]:
        return [member.character for member in self._members.recent(RECENT)]

    def expected(self) -> list[Member]:
        """The recent members who are not here yet."""
        return self._not_here(self._members.recent(RECENT), besides=None)

    def known_to(self, room: Room) -> Known:
        return known(self._members.house(), self._members.get, room)

    def _not_here(self, members: list[Member], *, besides: str | None) -> list[Member]:
        """Someone who has left a game that is still on has a seat to go back to."""
        ids = {member.id for member in members}
        here = {
            person.member
            for table in self._tables
            for person in table.scene.room.people
            if person.member in ids
            and person.is_guest
            and person.token_hash != besides
            and (person.is_present or table.scene.in_play)
        }
        return [member for member in members if member.id not in here]
