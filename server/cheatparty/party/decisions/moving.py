"""One table at a time: whoever moves to a table leaves every other."""

from msgspec.structs import replace

from ...guests import door
from ...guests.requests import asked_by
from ...guests.room import Room
from ...views.scene import Scene
from .. import commands as do
from .change import Caller, Change, to_room
from .deciding import tidied


def mover(before: Room, caller: Caller, command: do.StoredCommand) -> str | None:
    """The token that this command moves here, if any."""
    match command:
        case do.Join(move=True):
            return caller.token_hash
        case do.Sit() | do.Watch():
            person = before.holder_of(caller.token_hash)
            return caller.token_hash if person and person.standing == "left" else None
        case do.Approve(request):
            return next((each.token_hash for each in before.requests if each.id == request), None)
    return None


def is_at(room: Room, token_hash: str) -> bool:
    return room.holder_of(token_hash) is not None or asked_by(room, token_hash) is not None


def departure(scene: Scene, token_hash: str) -> Change:
    requests = tuple(each for each in scene.room.requests if each.token_hash != token_hash)
    room = replace(scene.room, requests=requests)
    if person := room.holder_of(token_hash):
        room = door.leave(room, person, scene.online)
    return to_room(scene, room if room == scene.room else tidied(scene, room, scene.online))
