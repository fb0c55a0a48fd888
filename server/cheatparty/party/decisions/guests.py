"""What anyone may do about their own place at the table."""

from msgspec.structs import replace

from ...game.refusal import Refusal
from ...guests import door, requests, roster, seating
from ...guests.membership import Identity
from ...guests.room import Person, Room
from ...match import mix
from ...views.scene import Scene
from .. import commands as do
from . import afresh
from .change import Caller, require_between_games, token_of


def at_the_door(scene: Scene, caller: Caller, command: do.DoorCommand) -> Room:
    room, online = scene.room, scene.online
    match command:
        case do.Join(name=None, member=None):
            raise Refusal("bad_command", "Give `name`, or `member`.")
        case do.Join(member=str(), new=True):
            raise Refusal("bad_command", "Give `member` or `new`, and not both.")
        case do.Join(name, watch):
            given = Identity(name, command.member, command.new)
            token, household, playing = token_of(caller), scene.household, scene.in_play
            return door.join(room, token, given, online, household, watch=watch, playing=playing)
        case do.Afresh():
            return afresh.for_a_visitor(scene, room.holder_of(token_of(caller)))
        case do.AskSeat(player):
            return requests.ask(room, token_of(caller), player, online)
        case do.Approve(request) | do.Decline(request):
            return requests.answer(
                room,
                request,
                online,
                approved=isinstance(command, do.Approve),
                token_hash=caller.token_hash,
                is_owner=caller.is_owner,
            )


def as_guest(scene: Scene, person: Person, command: do.GuestCommand) -> Room:
    room = scene.room
    match command:
        case do.Here():
            return room
        case do.Leave():
            return door.leave(room, person, scene.online)
        case do.Pick(preset):
            if room.match is None or person.id != scene.picker:
                raise Refusal("not_picker", "It is not for you to pick the next game now.")
            return replace(room, match=mix.with_pick(room.match, preset))
        case do.Sit():
            return roster.step(room, person.id, "sit")
        case do.Watch():
            return roster.step(room, person.id, "watch")
        case do.ChooseCharacter(character):
            if person in room.seats:
                require_between_games(scene)
            return seating.choose_character(room, person, character)
