"""What a game's beginning and end do to the room."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...game.events import Dealt, Ended, Event, Player
from ...game.house_rules import MIN_SEATS
from ...game.refusal import Refusal
from ...game.state import advance
from ...guests import requests, score, seating
from ...guests.room import Room
from ...views.scene import Scene
from ..dealer import Dealer
from .change import Change


def deal(scene: Scene, dealer: Dealer) -> Change:
    room = seating.ready_to_deal(to_lobby(scene), scene.online)
    if len(room.seats) < MIN_SEATS:
        message = f"A game needs at least {MIN_SEATS} players. Invite someone, or add a bot."
        raise Refusal("too_few", message, count=MIN_SEATS)
    players = [
        Player(each.name, each.character, bool(each.level), each.level) for each in room.seats
    ]
    events = dealer(room.rules, players, room.last_turn + 1)
    game_id = next(event.game for event in events if isinstance(event, Dealt))
    dealt = tuple(each.id for each in room.seats)
    room = replace(room, game=game_id, dealt=dealt, games_dealt=room.games_dealt + 1)
    return Change(requests.pruned(room, scene.online), events)


def happening(scene: Scene, events: Sequence[Event]) -> Change:
    """Events in a game. If they end it, it is scored and those waiting sit down."""
    if scene.game is None or not isinstance(events[-1], Ended):
        return Change(scene.room, events)
    game = advance(scene.game, events)
    room = replace(scene.room, paused_by=None, last_turn=game.turn)
    room = score.with_wins(room, game.winners) if game.winners else replace(room, game=None)
    room = seating.with_seats_filled(room, scene.online)
    return Change(requests.pruned(room, scene.online), events)


def to_lobby(scene: Scene) -> Room:
    last_turn = scene.game.turn if scene.game else scene.room.last_turn
    room = replace(scene.room, game=None, dealt=(), paused_by=None, last_turn=last_turn)
    return seating.settled(room, scene.online)
