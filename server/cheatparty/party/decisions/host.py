"""What only the host may do."""

from msgspec.structs import asdict, replace

from ...bots.cast import CAST
from ...bots.levels import LEVELS
from ...game import rules
from ...game.house_rules import HouseRules, amend, pace_of
from ...game.refusal import Refusal
from ...game.variants import variant
from ...guests import door, hosting, membership, roster, score, seating
from ...guests.room import Person, Room
from ...household.member import Directory
from ...match import course
from ...presentation import offers
from ...views.scene import Scene
from .. import commands as do
from ..dealer import Dealer
from . import games, starting
from .change import Caller, Change, require_between_games, require_host, to_room

DEFAULT_LEVEL = "steady"


def as_host(scene: Scene, command: do.HostCommand, dealer: Dealer) -> Change:
    if isinstance(command, do.InGameCommand):
        return _steer(scene, command)
    if isinstance(command, do.ManageCommand):
        return to_room(scene, _manage(scene, command))
    require_between_games(scene)
    if isinstance(command, do.Start):
        return _start(scene, command, dealer)
    if isinstance(command, do.SetDemo):
        return (
            starting.show_the_lesson(scene)
            if command.on
            else starting.after_the_lesson(scene, dealer)
        )
    return to_room(scene, _set_up(scene, command))


def skip_recap(scene: Scene, caller: Caller) -> Change:
    require_host(scene.room, caller)
    if scene.game is None or scene.in_play:
        raise Refusal("no_game", "There is no recap to skip.")
    return Change(cue="skip_recap")


def _start(scene: Scene, command: do.Start, dealer: Dealer) -> Change:
    room = scene.room
    if command.cast is not None and set(command.cast) != {
        each.who for each in room.seats if each.level
    }:
        for bot in (each for each in room.seats if each.level):
            room = door.remove(room, bot, scene.online, playing=False)
        room = games.to_lobby(replace(scene, room=room))
        for who in command.cast:
            room = _with_bot(room, None, who, scene.household)
    room = replace(room, teaches=command.teach)
    seated = replace(scene, room=room, forecast=seating.forecast(room, scene.online))
    change = starting.start(seated, dealer)
    return change if change.is_stored else to_room(scene, room)


def _set_up(scene: Scene, command: do.SetUpCommand) -> Room:
    room = scene.room
    match command:
        case do.SetRules(None, None, None):
            raise Refusal("bad_command", "Give `rules`, `preset` or `pace`.")
        case do.SetRules():
            named = {"preset": command.preset, "pace": command.pace}
            sets = {kind: name for kind, name in named.items() if name is not None}
            return _with_rules(room, amend(room.rules, sets | (command.rules or {})))
        case do.AddBot(level, who):
            return _with_bot(seating.settled(room, scene.online), level, who, scene.household)
        case do.SetMatch(length, minutes, mix):
            match = course.arranged(room.match, length, minutes, mix, scene.date_s)
            return replace(room, match=match)
        case do.SetYoung(player, on):
            return _with_young(room, roster.find(room, player), on=on)
        case do.SetCushion(player, on):
            return membership.cushioned(room, roster.find(room, player), on=on)
        case do.Order(players):
            return games.to_lobby(replace(scene, room=seating.reordered(room, players)))
        case do.ToLobby():
            return games.to_lobby(scene)


def _with_rules(room: Room, chosen: HouseRules) -> Room:
    return replace(room, rules=chosen, payback_offer=offers.passed_over(room.payback_offer))


def _with_young(room: Room, person: Person, *, on: bool) -> Room:
    """A cushion, and the Family pace for as long as anyone at the table has one."""
    room = membership.cushioned(room, person, on=on)
    if on:
        return replace(room, rules=amend(room.rules, {"pace": "family"}))
    if (
        person.cushion
        and pace_of(room.rules) == "family"
        and not any(each.cushion for each in room.people)
    ):
        return replace(room, rules=amend(room.rules, {"pace": "normal"}))
    return room


def _with_bot(room: Room, level: str | None, who: str | None, household: Directory) -> Room:
    if level not in (None, *LEVELS):
        raise Refusal("bad_command", f"level must be one of {', '.join(LEVELS)}.")
    if who is None:
        return seating.add_bot(room, level or DEFAULT_LEVEL, household.recent_faces())
    if who not in CAST:
        raise Refusal("bad_command", f"who must be one of {', '.join(CAST)}.")
    member = CAST[who]
    if level not in (None, member.level):
        raise Refusal("bad_command", f"{member.name} plays at the level {member.level}.")
    return seating.add_cast_member(room, who, member.name, member.character, member.level)


def _steer(scene: Scene, command: do.InGameCommand) -> Change:
    if scene.game is None or not scene.in_play:
        raise Refusal("no_game", "No game is being played.")
    match command:
        case do.Pause():
            return to_room(scene, replace(scene.room, paused_by="host"))
        case do.Resume() if scene.paused_by == "empty":
            message = "The game is waiting for the players' phones, and goes on when one is back."
            raise Refusal("players_away", message)
        case do.Resume():
            return to_room(scene, replace(scene.room, paused_by=None))
        case do.End(game_id) | do.Cancel(game_id) | do.LastOrders(game_id) if game_id not in (
            None,
            scene.game.id,
        ):
            raise Refusal("too_late", "That game is over.")
        case do.LastOrders() if not variant(scene.game.rules).is_for_cards:
            raise Refusal("no_last_orders", "A Showdown is always played out.")
        case do.LastOrders():
            return Change(events=rules.call_last_lap(scene.game))
        case do.End():
            return games.change_for_events(scene, rules.end_early(scene.game))
        case do.Cancel():
            return Change(games.to_lobby(scene))


def _manage(scene: Scene, command: do.ManageCommand) -> Room:
    room = scene.room
    match command:
        case do.ResetScore():
            return score.reset(room)
        case do.SetShow():
            given = {key: value for key, value in asdict(command).items() if value is not None}
            return replace(room, show=replace(room.show, **given))
        case do.Remove(player):
            return door.remove(room, roster.find(room, player), scene.online, playing=scene.in_play)
        case do.Rename(player, name):
            return door.rename(room, roster.find(room, player), name)
        case do.Lock(on):
            return replace(room, locked=on)
        case do.GiveToBot(player):
            return seating.give_to_bot(room, roster.find(room, player))
        case do.MakeHost(player):
            return hosting.make_host(room, roster.find(room, player), scene.online)
