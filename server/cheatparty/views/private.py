"""What one person alone may see."""

from collections.abc import Sequence

from ..game.events import Allowed, Event, Guessed
from ..guests.requests import approvers, asked_by
from ..guests.room import Person, Room
from ..guests.standing import REMOVED
from .hand import hand_view
from .scene import Scene
from .shapes import NextDeal, PrivateView, WatcherView, You


def private_view(scene: Scene, seat: int | None, person: Person | None) -> PrivateView:
    """The part of a view that is one person's own. `seat` is theirs, if they have one."""
    return PrivateViews(scene).of(seat, person) if person else strangers_view(scene.room, None)


def strangers_view(room: Room, token_hash: str | None) -> PrivateView:
    """For a device that speaks for nobody at this table."""
    former = room.remembers(token_hash) if token_hash else None
    removed = former is not None and former.standing in REMOVED
    return {"you": None, "asking": asked_by(room, token_hash), "removed": removed}


def sole_witness(room: Room, events: Sequence[Event]) -> Person | None:
    """The one person whose view these events change, if they change no other."""
    match events:
        case [Allowed(seat=seat)]:
            return room.seats[seat]
        case [Guessed(watcher=watcher)]:
            return room.person(watcher)
    return None


class PrivateViews:
    """Works out once what all of a scene's private views need."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._ballot = scene.ballot
        self._speaker = scene.speaker
        self._is_overdue = scene.waits is not None and scene.waits.slow == "overdue"

    def of(self, seat: int | None, person: Person) -> PrivateView:
        room = self._scene.room
        asking = asked_by(room, person.token_hash) if room.requests else None
        return {"you": self._you(seat, person), "asking": asking, "removed": False}

    def _you(self, seat: int | None, person: Person) -> You:
        scene, room = self._scene, self._scene.room
        is_host = person.id == room.host
        hand = room.hand_of(person.id)
        you: You = {
            **hand_view(scene, person),
            "id": person.id,
            "name": person.name,
            "character": person.character,
            "seat": seat,
            "host": is_host,
            "held": person.is_held,
            "wants_seat": person.wants_seat,
            "standing": person.standing,
            "next_deal": _next_deal(scene, person),
            "dealt": hand,
            "voted": False,
            "host_from": room.former_host if is_host else None,
            "speaker": person.id == self._speaker,
            "approves": _approves(room, person) if room.requests else [],
            "watchers": [_watcher(scene, each) for each in room.audience] if is_host else [],
        }
        if is_host:
            you["can"] = _host_can(scene) + you["can"]
        if self._is_overdue and scene.may_play_for(person):
            you["can"].append("play_for")
        if self._ballot and person.id in self._ballot.voters:
            you["voted"] = person.id in self._ballot.ayes
            you["can"].append("vote")
        return you


def _approves(room: Room, person: Person) -> list[int]:
    return [each.id for each in room.requests if person.id in approvers(room, each)]


def _host_can(scene: Scene) -> list[str]:
    if scene.in_play:
        return []
    start = ["start"] if scene.forecast.can_deal else []
    return [*start, "add_bot"] if scene.forecast.seats_free else start


def _next_deal(scene: Scene, person: Person) -> NextDeal:
    if person.id in scene.forecast.ids:
        return "in"
    if not person.is_present:
        return "gone"
    return "waiting" if person.wants_seat else "watching"


def _watcher(scene: Scene, person: Person) -> WatcherView:
    return {
        "id": person.id,
        "name": person.name,
        "online": person.id in scene.online,
        "wants_seat": person.wants_seat,
        "standing": person.standing,
    }
