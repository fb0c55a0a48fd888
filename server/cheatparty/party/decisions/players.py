"""The moves of players, and the guesses of watchers."""

from ...game import rules
from ...game.events import Guessed
from ...game.moves import Move
from ...game.refusal import Refusal
from ...guests.room import Person
from ...views.scene import Scene
from .. import commands as do
from .change import Change, running_game
from .games import happening


def move(scene: Scene, person: Person, command: Move) -> Change:
    game = running_game(scene)
    seat = scene.room.hand_of(person.id)
    if seat is None:
        raise Refusal("not_seated", "You were not dealt in to this game.")
    if person.is_held:
        raise Refusal("seat_held", "A bot is holding your seat. Join again to take it back.")
    try:
        return happening(scene, rules.decide(game, seat, command))
    except rules.Beaten as beaten:
        name = game.players[beaten.challenger].name
        raise Refusal(beaten.code, f"{name} called first.", name=name) from None


def guess(scene: Scene, person: Person, command: do.Guess) -> Change:
    game = running_game(scene)
    if scene.room.seat_of(person.id) is not None:
        raise Refusal("not_watching", "Only the audience can guess.")
    guessed = Guessed(command.turn, person.id, person.name, command.lie)
    return Change(scene.room, rules.guess(game, guessed))
