"""Tonight's wins. Each is kept on the person, so it goes wherever they do."""

from collections.abc import Iterable

from msgspec.structs import replace

from . import roster
from .room import Person, Room


def with_wins(room: Room, winning_hands: Iterable[int]) -> Room:
    for hand in set(winning_hands) - room.removed_hands:
        winner = roster.find(room, room.dealt[hand])
        room = roster.edit(room, winner.id, wins=winner.wins + 1)
    return room


def reset(room: Room) -> Room:
    for person in room.known:
        if person.wins:
            room = roster.edit(room, person.id, wins=0)
    return replace(room, unclaimed_wins={})


def leaders(room: Room) -> list[Person]:
    """Everyone at the table who has a win, seated or not, best first."""
    winners = (person for person in room.people if person.wins and person.is_present)
    return sorted(winners, key=lambda person: -person.wins)
