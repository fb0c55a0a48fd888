"""What the deadline of a match by the clock brings: the final, and then its last lap."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from ...game import rules
from ...match import course, schedule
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
    if match.state == "on":
        usual_s = schedule.usual_game_s(scene.estimate_s, scene.room.lengths_s)
        final_s = schedule.final_from_s(usual_s, in_play=scene.in_play)
        yield to_go_s - final_s, partial(_to_match, scene, course.at_its_final(match))
    elif game and game.phase == "play" and game.last_lap is None and not scene.paused_by:
        yield to_go_s, partial(Change, events=rules.call_last_lap(game))


def _to_match(scene: Scene, match: Match) -> Change:
    return Change(replace(scene.room, match=match))
