"""Changes that follow at once from the state of a table, with no command and no wait."""

from collections.abc import Callable
from functools import partial

from ...game import ahead, rules
from ...game.state import Game
from ...guests import requests
from ...guests.ballot import without_votes
from ...views.scene import Scene
from ..dealer import Dealer
from . import starting, voting
from .change import Change
from .games import change_for_events

# Nothing in the rules of Cheat makes a game end, so one that is this long gets a last lap.
MOST_TURNS = 5000
MOST_TURNS_WITH_ONLY_BOTS = 1000


def follow_up(scene: Scene, dealer: Dealer) -> Callable[[], Change] | None:
    room, game = scene.room, scene.game
    if room.requests and (pruned := requests.pruned(room, scene.online)) != room:
        return partial(Change, pruned)
    if (room.votes or room.noes) and scene.ballot is None:
        return partial(Change, without_votes(room))
    if room.votes and voting.is_carried(scene):
        return partial(voting.carried, scene, dealer)
    if starting.is_wrong_lesson(scene):
        return partial(starting.with_the_right_lesson, scene, dealer)
    if game is None or game.phase != "play" or scene.paused_by:
        return None
    if _has_gone_on_too_long(scene, game) and (lap := rules.call_last_lap(game)):
        return partial(change_for_events, scene, lap)
    if events := ahead.landing(game):
        return partial(change_for_events, scene, events)
    return None


def _has_gone_on_too_long(scene: Scene, game: Game) -> bool:
    if game.turns_had < MOST_TURNS_WITH_ONLY_BOTS:
        return False
    still_in = (each for each, hand in zip(scene.room.seats, game.hands, strict=True) if hand)
    return game.turns_had >= MOST_TURNS or all(each.played_by for each in still_in)
