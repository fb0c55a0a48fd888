"""The moves of players, and the guesses of watchers."""

from functools import partial

from ...game import ahead, legality, rules
from ...game.events import Event, Guessed
from ...game.moves import Move, MoveAhead
from ...game.refusal import Refusal
from ...game.state import Game
from ...guests import idling
from ...guests.room import Person
from ...views.scene import Scene
from .. import commands as do
from ..stand_in import one_turn
from .change import Change, running_game, starting_from
from .games import change_for_events


def in_game(scene: Scene, person: Person, command: do.PlayCommand) -> Change:
    match command:
        case do.Guess():
            return _guess(scene, person, command)
        case do.PlayFor():
            return _play_for(scene, person, command)
    return _move(scene, person, command)


def out_of_time(scene: Scene, seat: int) -> Change:
    """The table waits only once for a phone that is away. After that, a bot holds the seat."""
    person = scene.room.seats[seat]
    room = scene.room if person.id in scene.online else idling.dozed_off(scene.room, person)
    return starting_from(scene, room, partial(_stood_in_for, seat=seat))


def _play_for(scene: Scene, person: Person, command: do.PlayFor) -> Change:
    game = running_game(scene)
    legality.refuse_if(legality.why_wrong_turn(game, command.turn))
    if (seat := rules.awaited(game)) is None:
        raise Refusal("too_late", legality.REASONS["too_late"])
    if not scene.may_play_for(person):
        raise Refusal("not_overdue", "Only another player can ask for that, after a longer wait.")
    room = idling.missed_a_turn(scene.room, scene.room.seats[seat])
    return starting_from(scene, room, partial(_stood_in_for, seat=seat))


def _stood_in_for(scene: Scene, seat: int) -> Change:
    return change_for_events(scene, one_turn(scene, seat))


def _move(scene: Scene, person: Person, command: Move | MoveAhead) -> Change:
    game = running_game(scene)
    seat = scene.room.hand_of(person.id)
    if seat is None:
        raise Refusal("not_seated", "You were not dealt in to this game.")
    if person.is_held:
        raise Refusal("seat_held", "A bot is holding your seat. Join again to take it back.")
    is_a_turn = isinstance(command, MoveAhead) or seat == rules.awaited(game)
    room = idling.took_a_turn(scene.room, person) if is_a_turn else scene.room
    return starting_from(
        scene, room, partial(change_for_events, events=_events(scene, game, seat, command))
    )


def _events(scene: Scene, game: Game, seat: int, command: Move | MoveAhead) -> list[Event]:
    if isinstance(command, MoveAhead):
        return ahead.decide(game, seat, command)
    try:
        return rules.decide(game, seat, command)
    except rules.Beaten as beaten:
        name = scene.room.seats[beaten.challenger].name
        raise Refusal(beaten.code, f"{name} called first.", name=name) from None


def _guess(scene: Scene, person: Person, command: do.Guess) -> Change:
    game = running_game(scene)
    if not rules.is_watching(game, scene.room.seat_of(person.id)):
        raise Refusal("not_watching", "Only the audience can guess.")
    guessed = Guessed(command.turn, person.id, person.name, command.lie)
    return Change(events=rules.guess(game, guessed))
