"""What a command would change, and who may give it. Nothing is changed here."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from ..bots.levels import LEVELS
from ..game import rules
from ..game.events import Dealt, Ended, Event, Guessed, Player
from ..game.house_rules import MIN_SEATS, amend
from ..game.moves import Move
from ..game.refusal import Refusal
from ..game.state import Game
from ..guests import requests, seating
from ..guests.room import Person, Room
from ..views.scene import Scene
from . import commands as do
from .dealer import Dealer


class Caller(msgspec.Struct, frozen=True):
    token_hash: str | None
    local: bool = False  # Connected from the host machine itself.


class Change(msgspec.Struct, frozen=True):
    room: Room
    events: Sequence[Event] = ()


def decide(scene: Scene, caller: Caller, command: do.StoredCommand, dealer: Dealer) -> Change:
    if isinstance(command, Move):
        return _move(scene, member(scene.room, caller), command)
    change = _other_than_a_move(scene, caller, command, dealer)
    room = change.room
    if room.game is None:
        room = seating.rearranged(room)
    elif not change.events and not in_play(scene.game):
        room = seating.with_seats_filled(room)
    return Change(requests.pruned(room, scene.online), change.events)


def happening(scene: Scene, events: Sequence[Event]) -> Change:
    """Events in a game. If they end it, the win is counted and those waiting sit down."""
    room, last = scene.room, events[-1]
    if isinstance(last, Ended):
        winners = (room.seats[seat].name for seat in last.places[0])
        wins = room.wins | {name: room.wins.get(name, 0) + 1 for name in winners}
        room = seating.with_seats_filled(replace(room, wins=wins, paused_by=None))
        room = requests.pruned(room, scene.online)
    return Change(room, events)


def host_can(room: Room, game: Game | None) -> tuple[str, ...]:
    if in_play(game):
        return ()
    start = ("start",) if _has_enough(seating.ready_to_deal(room)) else ()
    return (*start, "add_bot") if seating.has_free_seat(room) else start


def to_lobby(room: Room, game: Game | None) -> Room:
    last_turn = game.turn if game else room.last_turn
    return seating.rearranged(replace(room, game=None, paused_by=None, last_turn=last_turn))


def in_play(game: Game | None) -> bool:
    return game is not None and game.phase != "over"


def member(room: Room, caller: Caller) -> Person:
    person = room.holder_of(_token_of(caller))
    if person is None:
        raise Refusal("not_joined", "Join the table first.")
    return person


def require_host(room: Room, caller: Caller) -> None:
    person = room.holder_of(caller.token_hash)
    if person is None or person.id != room.host:
        raise Refusal("not_host", "Only the host can do that.")


def _token_of(caller: Caller) -> str:
    if caller.token_hash is None:
        raise Refusal("no_token", "This connection has no token, so it can only watch.")
    return caller.token_hash


def _has_enough(room: Room) -> bool:
    return len(room.seats) >= MIN_SEATS


def _running_game(scene: Scene) -> Game:
    if scene.game is None:
        raise Refusal("no_game", "No game is being played.")
    if scene.paused_by:
        raise Refusal("paused", "The game is paused.")
    return scene.game


def _require_between_games(scene: Scene) -> None:
    if in_play(scene.game):
        raise Refusal("in_game", "Wait until this game is over.")


def _move(scene: Scene, person: Person, move: Move) -> Change:
    game = _running_game(scene)
    seat = scene.room.seat_of(person.id)
    if seat is None or seat >= len(game.hands):
        raise Refusal("not_seated", "You were not dealt in to this game.")
    if person.level:
        raise Refusal("seat_held", "A bot is holding your seat. Join again to take it back.")
    try:
        return happening(scene, rules.decide(game, seat, move))
    except rules.Beaten as beaten:
        name = scene.room.seats[beaten.challenger].name
        raise Refusal(beaten.code, f"{name} called first.", name=name) from None


def _other_than_a_move(
    scene: Scene,
    caller: Caller,
    command: do.Join | do.AskSeat | do.Approve | do.Decline | do.GuestCommand | do.HostCommand,
    dealer: Dealer,
) -> Change:
    room, online = scene.room, scene.online
    match command:
        case do.Join(name, watch):
            playing = in_play(scene.game)
            token_hash = _token_of(caller)
            return Change(
                seating.join(room, token_hash, name, online, watch=watch, playing=playing)
            )
        case do.AskSeat(player):
            return Change(requests.ask(room, _token_of(caller), player, online))
        case do.Approve(request) | do.Decline(request):
            return Change(
                requests.answer(
                    room,
                    request,
                    online,
                    approved=isinstance(command, do.Approve),
                    token_hash=caller.token_hash,
                    local=caller.local,
                )
            )
    if isinstance(command, do.GuestCommand):
        return _as_guest(scene, member(room, caller), command)
    require_host(room, caller)
    if isinstance(command, do.SetUpCommand):
        _require_between_games(scene)
        return _start(scene, dealer) if isinstance(command, do.Start) else _set_up(scene, command)
    if isinstance(command, do.InGameCommand):
        return _steer(scene, command)
    return Change(_manage(scene, command))


def _as_guest(scene: Scene, person: Person, command: do.GuestCommand) -> Change:
    room = scene.room
    match command:
        case do.Guess(turn, lie):
            game = _running_game(scene)
            if person in room.seats:
                raise Refusal("not_watching", "Only the audience can guess.")
            return Change(room, rules.guess(game, Guessed(turn, person.id, person.name, lie)))
        case do.Leave():
            return Change(seating.leave(room, person, scene.online))
        case do.Sit():
            return Change(seating.ask_to_sit(room, person))
        case do.Watch():
            return Change(seating.changed(room, person, wants_seat=False))
        case do.ChooseCharacter(character):
            if person in room.seats:
                _require_between_games(scene)
            return Change(seating.choose_character(room, person, character))


def _set_up(scene: Scene, command: do.SetRules | do.AddBot | do.Order | do.ToLobby) -> Change:
    room = scene.room
    match command:
        case do.SetRules(None, None):
            raise Refusal("bad_command", "Give `rules` or `preset`.")
        case do.SetRules():
            preset = {} if command.preset is None else {"preset": command.preset}
            return Change(replace(room, rules=amend(room.rules, preset | (command.rules or {}))))
        case do.AddBot(level):
            if level not in LEVELS:
                raise Refusal("bad_command", f"level must be one of {', '.join(LEVELS)}.")
            return Change(seating.add_bot(room, level))
        case do.Order(players):
            return Change(to_lobby(seating.reordered(room, players), scene.game))
        case do.ToLobby():
            return Change(to_lobby(room, scene.game))


def _start(scene: Scene, dealer: Dealer) -> Change:
    room = seating.ready_to_deal(to_lobby(scene.room, scene.game))
    if not _has_enough(room):
        message = f"A game needs at least {MIN_SEATS} players. Invite someone, or add a bot."
        raise Refusal("too_few", message, count=MIN_SEATS)
    players = [Player(each.name, each.character, each.token_hash is None) for each in room.seats]
    events = dealer(room.rules, players, room.last_turn + 1)
    game_id = next(event.game for event in events if isinstance(event, Dealt))
    return Change(replace(room, game=game_id, games_dealt=room.games_dealt + 1), events)


def _steer(scene: Scene, command: do.InGameCommand) -> Change:
    if scene.game is None or not in_play(scene.game):
        raise Refusal("no_game", "No game is being played.")
    match command:
        case do.Pause():
            return Change(replace(scene.room, paused_by="host"))
        case do.Resume():
            return Change(replace(scene.room, paused_by=None))
        case do.End(game_id):
            if game_id not in (None, scene.game.id):
                raise Refusal("too_late", "That game is over.")
            return happening(scene, rules.end_early(scene.game))


def _manage(scene: Scene, command: do.ResetScore | do.Remove | do.GiveToBot | do.MakeHost) -> Room:
    room = scene.room
    if isinstance(command, do.ResetScore):
        return replace(room, wins={})
    person = seating.find(room, command.player)
    match command:
        case do.Remove():
            without = seating.remove(room, person, scene.online)
            keeps_the_game = in_play(scene.game) or person in room.audience
            return without if keeps_the_game else to_lobby(without, scene.game)
        case do.GiveToBot():
            return seating.give_to_bot(room, person)
        case do.MakeHost():
            return seating.make_host(room, person, scene.online)
