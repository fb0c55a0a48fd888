"""What a game's beginning and end do to the room."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...game import dishes
from ...game.events import Ended, Event, TakenOver
from ...game.refusal import Refusal
from ...game.state import Game, advance
from ...guests import membership, requests, roster, score, seating
from ...guests.room import Room
from ...household.cards import game_name
from ...household.member import Directory
from ...match import course, mix, schedule
from ...presentation import offers
from ...story.chronicle import Story
from ...story.plays import deal_of
from ...views.scene import Scene
from ..dealer import Dealer
from .change import Change


def deal(scene: Scene, dealer: Dealer) -> Change:
    room = seating.ready_to_deal(to_lobby(scene), scene.online)
    room = replace(room, match=room.match and course.dealt(room.match, room.lineup, scene.date_s))
    require_enough(seating.forecast(room, scene.online))
    ids, rules = tuple(each.id for each in room.seats), room.next_rules
    events = dealer(rules, [each.as_player for each in room.seats], room.last_turn + 1)
    if room.match:
        events = dishes.relaid(events, mix.dishes_for(room.match, room.lineup, ids))
    ready, name = replace(scene, room=room, game=None), game_name(rules)
    is_taught = bool(room.lesson or room.taught_lap == name or (room.teaches and ready.learners))
    dealt = replace(deal_of(events), taught=is_taught, in_match=room.match is not None)
    room = replace(
        room,
        game=dealt.game,
        dealt=ids,
        dealt_at=scene.date_s,
        games_dealt=room.games_dealt + 1,
        modelled_s=round(ready.modelled_s(rules)),
        estimate_s=round(ready.estimate(rules).usual_s),
        lesson=None,
        taught_lap=name if is_taught else None,
        asked_if_young=tuple(
            each.id for each in room.known if each.id in (*ids, *room.asked_if_young)
        ),
        payback_offer=offers.passed_over(room.payback_offer),
        set_aside=None,
    )
    return Change(requests.pruned(room, scene.online), [dealt, *events[1:]])


def require_enough(forecast: seating.Forecast) -> None:
    if not forecast.can_deal:
        message = (
            f"This game needs at least {forecast.fewest} players. Invite someone, or add a bot."
        )
        raise Refusal("too_few", message, count=forecast.fewest)


def change_for_events(scene: Scene, events: Sequence[Event]) -> Change:
    """Events in a game. If they end it, it is scored and those waiting sit down."""
    if scene.game is None or not isinstance(events[-1], Ended):
        return Change(events=events)
    ended, events = events[-1], [*_taken_over(scene.room, scene.game), *events]
    game = advance(scene.game, events)
    room = replace(scene.room, paused_by=None, last_turn=game.turn)
    story = scene.chronicle.ended_by(events) if scene.chronicle and game.winners else None
    room = _counted(room, game, story, scene.household) if story else _without_a_result(room)
    if story and ended.how == "out":
        lengths_s = schedule.with_length(room.lengths_s, scene.date_s - room.dealt_at)
        room = replace(room, lengths_s=lengths_s)
    room = seating.with_seats_filled(room, scene.online)
    return Change(requests.pruned(room, scene.online), events, story)


def to_lobby(scene: Scene) -> Room:
    last_turn = scene.game.turn if scene.game else scene.room.last_turn
    room = replace(scene.room, dealt=(), paused_by=None, last_turn=last_turn)
    room = _without_a_result(replace(room, match=course.put_away(room.match)))
    return requests.pruned(seating.settled(room, scene.online), scene.online)


def _taken_over(room: Room, game: Game) -> list[Event]:
    return [
        TakenOver(seat, person.as_player)
        for seat, (person, player) in enumerate(zip(room.seats, game.players, strict=True))
        if person.level and not player.bot
    ]


def _counted(room: Room, game: Game, story: Story, household: Directory) -> Room:
    room = membership.enrolled(score.with_wins(room, game.winners), game.id, household)
    if match := room.running_match:
        game = replace(game, spotters=roster.spotters_in(room, game))
        room = replace(room, match=course.counted(match, room.lineup, room.dealt, game, story))
    is_match_on = room.running_match is not None
    offer = offers.after_a_game(room.payback_offer, game.rules, is_match_on=is_match_on)
    return replace(room, payback_offer=offer, taught_lap=None)


def _without_a_result(room: Room) -> Room:
    match = room.running_match
    return replace(room, game=None, match=course.without_unplayed(match) if match else room.match)
