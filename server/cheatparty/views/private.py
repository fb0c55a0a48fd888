"""What one person alone may see. A hand leaves the server here and nowhere else."""

from collections.abc import Sequence

from ..game import rules
from ..game.events import Allowed, Event, Guessed
from ..guests.requests import approvers, asked_by
from ..guests.room import Person, Room
from .public import spotter_view
from .scene import Scene
from .shapes import PrivateView, You


def private_view(scene: Scene, seat: int | None, person: Person | None) -> PrivateView:
    """The part of a view that is one person's own. `seat` is theirs, if they have one."""
    if person is None:
        return {"you": None, "asking": None}
    return {"you": _you(scene, seat, person), "asking": asked_by(scene.room, person.token_hash)}


def sole_witness(room: Room, events: Sequence[Event]) -> Person | None:
    """The one person whose view these events change, if they change no other."""
    match events:
        case [Allowed(seat=seat)]:
            return room.seats[seat]
        case [Guessed(watcher=watcher)]:
            return room.person(watcher)
    return None


def _you(scene: Scene, seat: int | None, person: Person) -> You:
    room, game = scene.room, scene.game
    is_host = person.id == room.host
    you: You = {
        "id": person.id,
        "name": person.name,
        "character": person.character,
        "seat": seat,
        "host": is_host,
        "held": person.is_held,
        "wants_seat": person.wants_seat,
        "hand": [],
        "picked_up": [],
        "coming": [],
        "can": list(scene.host_can) if is_host else [],
        "allowed": False,
        "guess": None,
        "spotted": None,
        "approves": [each.id for each in room.requests if person.id in approvers(room, each)],
        "watchers": [],
    }
    if is_host:
        you["watchers"] = [
            {
                "id": watcher.id,
                "name": watcher.name,
                "online": watcher.id in scene.online,
                "wants_seat": watcher.wants_seat,
            }
            for watcher in room.audience
        ]
    if game is None:
        return you
    if seat is not None and seat < len(game.hands):
        you["hand"] = list(game.hands[seat])
        you["picked_up"] = list(game.pickups[seat])
        you["coming"] = scene.coming.get(seat, [])
        you["allowed"] = game.phase == "challenge" and seat in game.allowed
        if not scene.paused_by and not you["held"]:
            you["can"] += rules.can(game, seat)
        return you
    if guess := game.guesses.get(person.id):
        you["guess"] = guess.lie
    if spotter := game.spotters.get(person.id):
        you["spotted"] = spotter_view(spotter)
    if not scene.paused_by and rules.can_guess(game, person.id):
        you["can"].append("guess")
    return you
