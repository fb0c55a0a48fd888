"""Sends each command to whatever decides it, and tidies the room afterwards."""

from functools import partial

from ...game.refusal import Refusal
from ...guests import hosting, idling, requests, seating
from ...guests.room import Room
from ...views.scene import Scene
from .. import commands as do
from ..dealer import Dealer
from . import guests, host, players, voting
from .change import Caller, Change, joined_guest, require_host, starting_from, to_room


def decide(scene: Scene, caller: Caller, command: do.StoredCommand, dealer: Dealer) -> Change:
    person = scene.room.holder_of(caller.token_hash)
    room = idling.heard_from(scene.room, person) if person else scene.room
    change = starting_from(scene, room, partial(_untidied, caller, command, dealer))
    if change.events or change.room is None:
        return change
    seating.require_place_in_match(scene.room, change.room)
    newcomer = change.room.holder_of(caller.token_hash)
    online = scene.online | {newcomer.id} if newcomer else scene.online
    return to_room(scene, tidied(scene, change.room, online))


def _untidied(caller: Caller, command: do.StoredCommand, dealer: Dealer, scene: Scene) -> Change:
    if isinstance(command, do.PlayCommand):
        return players.in_game(scene, joined_guest(scene.room, caller), command)
    if isinstance(command, do.Vote):
        return voting.vote(scene, joined_guest(scene.room, caller), command, dealer)
    if isinstance(command, do.DoorCommand):
        return to_room(scene, guests.at_the_door(scene, caller, command))
    if isinstance(command, do.GuestCommand):
        return to_room(scene, guests.as_guest(scene, joined_guest(scene.room, caller), command))
    if not (caller.is_owner and isinstance(command, do.OwnerCommand)):
        require_host(scene.room, caller)
    if (person := scene.room.holder_of(caller.token_hash)) and command == do.Remove(person.id):
        raise Refusal("remove_self", "To go yourself, leave the table.")
    return host.as_host(scene, command, dealer)


def tidied(scene: Scene, room: Room, online: frozenset[int]) -> Room:
    if not scene.in_play:
        room = seating.settled(room, online)
    return requests.pruned(hosting.with_a_host(room, online), online)
