"""Dealing or resuming by vote."""

from functools import partial

from msgspec.structs import replace

from ...game.refusal import Refusal
from ...guests.ballot import with_vote, without_votes
from ...guests.room import Person
from ...views.scene import Scene
from .. import commands as do
from ..dealer import Dealer
from . import starting
from .change import Change, starting_from, to_room


def vote(scene: Scene, person: Person, command: do.Vote, dealer: Dealer) -> Change:
    if scene.ballot is None or person.id not in scene.ballot.voters:
        raise Refusal("no_vote", "There is nothing for you to vote on.")
    room = replace(scene.room, teaches=scene.room.teaches or command.teach)
    counted = replace(scene, room=with_vote(room, person.id, yes=command.yes))
    return carried(counted, dealer) if is_carried(counted) else to_room(scene, counted.room)


def is_carried(scene: Scene) -> bool:
    return scene.ballot is not None and scene.ballot.is_carried


def carried(scene: Scene, dealer: Dealer) -> Change:
    room = replace(without_votes(scene.room), paused_by=None)
    if scene.in_play:
        return Change(room)
    return starting_from(scene, room, partial(starting.start, dealer=dealer))
