"""Sends each command to whatever decides it, and tidies the room afterwards."""

from msgspec.structs import replace

from ...guests import hosting, idling, requests, seating
from ...guests.room import Room
from ...views.scene import Scene
from .. import commands as do
from ..dealer import Dealer
from . import guests, host, players, voting
from .change import Caller, Change, member, require_host


def decide(scene: Scene, caller: Caller, command: do.StoredCommand, dealer: Dealer) -> Change:
    person = scene.room.holder_of(caller.token_hash)
    if person and (room := idling.heard_from(scene.room, person)) is not scene.room:
        scene = replace(scene, room=room)
    change = _untidied(scene, caller, command, dealer)
    if change.events or change.room == scene.room:
        return change
    newcomer = change.room.holder_of(caller.token_hash)
    online = scene.online | {newcomer.id} if newcomer else scene.online
    return Change(tidied(scene, change.room, online))


def _untidied(scene: Scene, caller: Caller, command: do.StoredCommand, dealer: Dealer) -> Change:
    if isinstance(command, do.PlayCommand):
        return players.in_game(scene, member(scene.room, caller), command)
    if isinstance(command, do.Vote):
        return voting.vote(scene, member(scene.room, caller), command, dealer)
    if isinstance(command, do.DoorCommand):
        return Change(guests.at_the_door(scene, caller, command))
    if isinstance(command, do.GuestCommand):
        return Change(guests.as_guest(scene, member(scene.room, caller), command))
    require_host(scene.room, caller)
    return host.as_host(scene, command, dealer)


def tidied(scene: Scene, room: Room, online: frozenset[int]) -> Room:
    if not scene.in_play:
        room = seating.settled(room, online)
    return requests.pruned(hosting.with_a_host(room, online), online)
