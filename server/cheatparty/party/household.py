"""The household as the tables meet it: who is who tonight, and what a table is shown."""

from collections.abc import Collection, Iterable, Iterator
from typing import Protocol

from ..guests.room import Person, Room
from ..household.member import Member
from ..storage.members import Members
from ..views.house import Known, known
from ..views.scene import Scene
from ..views.shapes import HouseView

RECENT = 24  # Members whose faces are kept for them, and whose names are offered at the door.


class LiveTable(Protocol):
    scene: Scene

    def follow_the_household(self) -> None: ...


class Household:
    """The `Directory` that decisions ask."""

    def __init__(self, members: Members, tables: Iterable[LiveTable]) -> None:
        self._members = members
        self._tables = tables
        self._revision_shared = members.revision
        self._view_shared = self.view()

    def get(self, member_id: str | None) -> Member | None:
        return self._members.get(member_id)

    def named(self, name: str) -> list[Member]:
        return self._members.named(name)

    def played_as(self, token_hash: str) -> Member | None:
        people = (table.scene.room.remembers(token_hash) for table in self._tables)
        return next((self.get(each.member) for each in people if each and each.has_played), None)

    def is_connected(self, member_id: str, *, besides: str) -> bool:
        return any(
            person.is_present and person.id in scene.online
            for scene, person in self._guests()
            if person.member == member_id and person.token_hash != besides
        )

    def recent_faces(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(member.character for member in self._members.recent(RECENT)))

    def expected(self) -> list[Member]:
        """The recent members who have no place at any table."""
        here = {each.member for scene, each in self._guests() if each.is_present or scene.in_play}
        return [member for member in self._members.recent(RECENT) if member.id not in here]

    def known_to(self, room: Room) -> Known:
        return known(self._members.house(), self._members.get, room)

    def view(self) -> HouseView:
        """As it is at an empty table."""
        return self.known_to(Room("")).house

    def share_news(self, besides: Collection[LiveTable] = ()) -> None:
        """Most games change no champion or record, and then no other table is disturbed."""
        if self._revision_shared == self._members.revision:
            return
        before, self._view_shared = self._view_shared, self.view()
        self._revision_shared = self._members.revision
        for table in self._tables if self._view_shared != before else ():
            if table not in besides:
                table.follow_the_household()

    def _guests(self) -> Iterator[tuple[Scene, Person]]:
        for table in self._tables:
            yield from ((table.scene, each) for each in table.scene.room.people if each.is_guest)
