"""A match's dealings with the date: its deadline, and the length of tonight's games."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from ...game import rules
from ...game.events import Dealt, Ended
from ...guests.match import schedule
from ...guests.match.record import MINUTES
from ...guests.room import Room
from ...views.scene import Scene
from ..decisions.change import Change

LENGTHS_KEPT = 9
LONGEST_SLEEP_S = MINUTES[-1] * 60


def stamped(change: Change, date_s: float) -> Change:
    """Decisions know no time, so a change is given its dates here."""
    room, match = change.room, change.room.running_match
    if match and match.minutes and match.deadline is None:
        room = _with_deadline(room, date_s + match.minutes * 60)
    match change.events:
        case [Dealt(), *_]:
            room = replace(room, dealt_at=date_s)
            if match and match.deadline and match.deadline < date_s + schedule.SHORTEST_FINAL_S:
                room = _announced(_with_deadline(room, date_s + schedule.SHORTEST_FINAL_S))
        case [*_, Ended(how="out")] if 0 < date_s - room.dealt_at < LONGEST_SLEEP_S:
            lengths_s = (*room.lengths_s, round(date_s - room.dealt_at))
            room = replace(room, lengths_s=lengths_s[-LENGTHS_KEPT:])
    return change if room is change.room else replace(change, room=room)


def after_a_lapse(room: Room, lapse_s: float) -> Room:
    """The evening goes on while a laptop sleeps, but not when its date is corrected."""
    match = room.running_match
    if match is None or match.deadline is None or 0 <= lapse_s <= LONGEST_SLEEP_S:
        return room
    return _with_deadline(room, match.deadline + lapse_s)


def left_s(room: Room, date_s: float) -> float | None:
    match = room.running_match
    return match.deadline - date_s if match and match.deadline else None


def due(scene: Scene, date_s: float) -> Iterator[tuple[float, Callable[[], Change]]]:
    """Seconds until each thing that the deadline brings, and that change."""
    room, game, match = scene.room, scene.game, scene.room.running_match
    if match is None or (to_go_s := left_s(room, date_s)) is None:
        return
    if match.minutes and to_go_s > match.minutes * 60 + 1:  # The server started with a wrong date.
        yield 0, partial(Change, _with_deadline(room, date_s + match.minutes * 60))
    if not match.final_announced:
        usual_s = schedule.usual_game_s(scene.estimate_s, room.lengths_s)
        final_s = schedule.final_from_s(usual_s, in_play=scene.in_play)
        yield to_go_s - final_s, lambda: Change(_announced(room))
    elif game and game.phase == "play" and game.last_lap is None and not scene.paused_by:
        yield to_go_s, partial(Change, room, rules.call_last_lap(game))


def _with_deadline(room: Room, deadline: float) -> Room:
    return replace(room, match=room.match and replace(room.match, deadline=deadline))


def _announced(room: Room) -> Room:
    return replace(room, match=room.match and replace(room.match, final_announced=True))
