"""What a game's beginning and end do to the room."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...game.events import Ended, Event
from ...game.house_rules import MIN_SEATS
from ...game.refusal import Refusal
from ...game.state import advance
from ...guests import requests, score, seating
from ...guests.match import course
from ...guests.room import Room
from ...story.plays import deal_of
from ...views.scene import Scene
from ..dealer import Dealer
from .change import Change


def deal(scene: Scene, dealer: Dealer) -> Change:
    room = seating.ready_to_deal(to_lobby(scene), scene.online)
    if len(room.seats) < MIN_SEATS:
        message = f"A game needs at least {MIN_SEATS} players. Invite someone, or add a bot."
        raise Refusal("too_few", message, count=MIN_SEATS)
    events = dealer(room.rules, [each.as_player for each in room.seats], room.last_turn + 1)
    is_taught = room.demo in ("showing", "taken")
    dealt = replace(deal_of(events), taught=is_taught, in_match=room.match is not None)
    room = replace(
        course.entered(room),
        game=dealt.game,
        dealt=tuple(each.id for each in room.seats),
        games_dealt=room.games_dealt + 1,
        demo="done",
    )
    return Change(requests.pruned(room, scene.online), [dealt, *events[1:]])


def happening(scene: Scene, events: Sequence[Event]) -> Change:
    """Events in a game. If they end it, it is scored and those waiting sit down."""
    if scene.game is None or not isinstance(events[-1], Ended):
        return Change(scene.room, events)
    game = advance(scene.game, events)
    room = replace(scene.room, paused_by=None, last_turn=game.turn)
    story = scene.chronicle.ended_by(events) if scene.chronicle and game.winners else None
    if story:
        room = course.counted(score.with_wins(room, game.winners), game, story)
    else:
        room = replace(course.without_unplayed(room), game=None)
    room = seating.with_seats_filled(room, scene.online)
    return Change(requests.pruned(room, scene.online), events, story)


def to_lobby(scene: Scene) -> Room:
    last_turn = scene.game.turn if scene.game else scene.room.last_turn
    room = replace(scene.room, game=None, dealt=(), paused_by=None, last_turn=last_turn)
    room = course.without_unplayed(replace(room, match=room.running_match))
    return requests.pruned(seating.settled(room, scene.online), scene.online)
