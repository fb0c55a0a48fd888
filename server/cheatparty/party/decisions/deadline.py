"""What the deadline of a match by the clock brings: the final, and then its last lap."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from ...game import rules
from ...match import course, mix, schedule
from ...match.record import Match
from ...views.scene import Scene
from .change import Change, Chore


def chores(scene: Scene) -> Iterator[Chore]:
    game, match = scene.game, scene.room.running_match
    if match is None or match.deadline is None:
        return
    to_go_s = match.deadline - scene.date_s
    if (corrected := schedule.within_its_length(match, scene.date_s)) != match:
        yield 0, partial(_to_match, scene, corrected)
    final_s, last_lap_s = _times_left_s(scene, match)
    if match.state == "on" and final_s is not None:
        yield to_go_s - final_s, partial(_to_match, scene, course.at_its_final(match))
    is_between_turns = game is not None and game.phase == "play" and not scene.paused_by
    if game and is_between_turns and last_lap_s is not None and (lap := rules.call_last_lap(game)):
        yield to_go_s - last_lap_s, partial(Change, events=lap)


def _times_left_s(scene: Scene, match: Match) -> tuple[float | None, float | None]:
    """At which the final is announced, and at which the game in play gets its last lap."""
    if match.state == "final":
        return None, 0
    usual_s = schedule.usual_game_s(scene.modelled_s(scene.rules), scene.room.lengths_s)
    if not match.mix:
        return schedule.final_from_s(usual_s, in_play=scene.in_play), None
    # A mixed match's final is a game of its own, so the one before it has to make way.
    final_game_s = scene.modelled_s(mix.final_rules(scene.room.rules), is_final=True)
    left_s = schedule.mixed_final_from_s(usual_s, final_game_s, in_play=scene.in_play)
    if scene.in_play:
        return None, left_s
    return left_s if match.may_reach_its_final else None, None


def _to_match(scene: Scene, match: Match) -> Change:
    return Change(replace(scene.room, match=match))
