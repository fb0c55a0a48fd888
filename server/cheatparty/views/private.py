"""What one person alone may see."""

from typing import NamedTuple

from ..game.house_rules import MAX_SEATS
from ..guests import hosting
from ..guests.requests import approvers, asked_by
from ..guests.room import Person, Room
from ..guests.standing import REMOVED
from .hand import hand_view
from .scene import Scene
from .shapes import HandView, NextDeal, PersonView, PrivateView, You


class Private(NamedTuple):
    """A `PrivateView` in its sections."""

    person: PersonView | None
    hand: HandView | None
    asking: int | None
    removed: bool = False
    moved: bool = False

    @classmethod
    def of(cls, scene: Scene, person: Person, known: PersonView) -> "Private":
        hand = hand_view(scene, person)
        if known["can"]:
            hand["can"] = known["can"] + hand["can"]
        return cls(known, hand, asked_by(scene.room, person.token_hash))

    @classmethod
    def of_a_stranger(cls, room: Room, token_hash: str | None) -> "Private":
        """For a device that speaks for nobody at this table."""
        former = room.remembers(token_hash) if token_hash else None
        removed = former is not None and former.standing in REMOVED
        return cls(None, None, asked_by(room, token_hash), removed, token_hash in room.moved)

    def whole(self) -> PrivateView:
        you: You | None = {**self.person, **self.hand} if self.person and self.hand else None
        return {"you": you, "asking": self.asking, "removed": self.removed, "moved": self.moved}


def private_view(scene: Scene, person: Person | None) -> PrivateView:
    """The part of a view that is one person's own."""
    if person is None:
        return Private.of_a_stranger(scene.room, None).whole()
    return Private.of(scene, person, person_view(scene, person)).whole()


def person_view(scene: Scene, person: Person) -> PersonView:
    """The fields of `you` that no move changes."""
    room, ballot = scene.room, scene.ballot
    is_host = person.id == room.host
    return {
        "id": person.id,
        "name": person.name,
        "character": person.character,
        "member": person.member,
        "has_played": person.has_played,
        "seat": room.seat_of(person.id),
        "host": is_host,
        "held": person.is_held,
        "wants_seat": person.wants_seat,
        "standing": person.standing,
        "next_deal": _next_deal(scene, person),
        "dealt": room.hand_of(person.id),
        "can": _can(scene, person),
        "voted": ballot is not None and person.id in ballot.ayes,
        "host_from": room.former_host if is_host else None,
        "speaker": person.id == scene.speaker,
        "beginner": person.cushion or scene.game_name not in scene.games_finished(person),
        "dozing": person.is_dozing,
        "heirs": [each.id for each in hosting.heirs(room, scene.online)] if is_host else [],
        "approves": [each.id for each in room.requests if person.id in approvers(room, each)],
    }


def _can(scene: Scene, person: Person) -> list[str]:
    sets_up = person.id == scene.room.host and not scene.in_play
    would_work = {
        "start": sets_up and scene.forecast.can_deal,
        "add_bot": sets_up and len(scene.forecast.ids) < MAX_SEATS,
        "pick": person.id == scene.picker,
        "play_for": scene.may_play_for(person),
        "vote": scene.ballot is not None and person.id in scene.ballot.voters,
    }
    return [command for command, works in would_work.items() if works]


def _next_deal(scene: Scene, person: Person) -> NextDeal:
    if person.id in scene.forecast.ids:
        return "in"
    if not person.is_present:
        return "gone"
    return "waiting" if person.wants_seat else "watching"
