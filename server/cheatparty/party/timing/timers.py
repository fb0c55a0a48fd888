"""The clock of a game's phase: how long it has run, when it runs out, and who is being slow."""

import math

from ...game import ahead, rules
from ...game.house_rules import pace_of
from ...game.state import Game
from ...guests.room import Person
from ...views.scene import Scene
from ...views.shapes import Slow, TimeView
from ..decisions.change import Cue
from .clock import Clock, Stopwatch

NUDGE_S = 15
OVERDUE_S = 30
OVERDUE_AWAY_S = 10
STAND_IN_AFTER_S = 60
HANDING_OVER_S = 10
LEFT_AFTER_A_PAUSE_S = 3
_LONG_AGO_S = 3600


class Timers:
    """Times here are on the phase's stopwatch, which stands still during a pause."""

    def __init__(self, clock: Clock) -> None:
        self._phase: object = None
        self._watch = Stopwatch(clock)
        self._lesson: object = None
        self._lesson_watch = Stopwatch(clock)
        self._player_away_from_s: float | None = None
        self._played_ahead_at_s: float | None = None
        self._recap_skipped = False
        self._times_lost = 0
        self.setting: object = None  # A key that changes when screens need new times.

    def is_new_phase(self, scene: Scene) -> bool:
        return _phase_of(scene) != self._phase

    def follow(self, scene: Scene, cue: Cue | None) -> None:
        if self.is_new_phase(scene):
            self._phase = _phase_of(scene)
            self._watch.reset()
            self._player_away_from_s = self._played_ahead_at_s = None
            self._recap_skipped = False
        self._recap_skipped |= cue == "skip_recap"
        self._times_lost += cue == "lost_time"
        if _was_window_lost(scene, cue):
            self._watch.reset()
            self._played_ahead_at_s = math.inf  # In full, even if the next play is waiting.
        elif cue == "restart":
            self._skip_finished_animations(scene)
        elif scene.paused_by and scene.game and _counts_down_to_an_answer(scene.game):
            latest_s = max(0, (self.phase_ends_s(scene) or 0) - LEFT_AFTER_A_PAUSE_S)
            self._watch.reset(to_s=min(self.elapsed_s(), latest_s))
        self._watch.set_running(scene.paused_by is None and not scene.not_saving)
        self._follow_the_lesson(scene)
        self._note_when_things_began(scene)
        deadline = scene.room.match and scene.room.match.deadline
        self.setting = (self._recap_skipped, self._times_lost, deadline, self._lesson)

    def _follow_the_lesson(self, scene: Scene) -> None:
        """With every phone away, as after a restart, it waits at its beginning."""
        lesson, is_watched = scene.room.lesson, bool(scene.online)
        key = lesson and (lesson.game, lesson.differs, is_watched)
        if key != self._lesson:
            self._lesson = key
            self._lesson_watch.reset()
        self._lesson_watch.set_running(lesson is not None and is_watched)

    def _note_when_things_began(self, scene: Scene) -> None:
        if scene.ready_seat is None:
            self._played_ahead_at_s = None
        elif self._played_ahead_at_s is None:
            self._played_ahead_at_s = self.elapsed_s()
        person = _awaited_person(scene)
        if person is None or person.id in scene.online:
            self._player_away_from_s = None
        elif self._player_away_from_s is None:
            self._player_away_from_s = self.elapsed_s()

    def _skip_finished_animations(self, scene: Scene) -> None:
        if scene.game and scene.game.is_telling_an_outcome:
            self._watch.reset(to_s=rules.phase_s(scene.game) or 0)
        elif not scene.in_play:
            self._watch.reset(to_s=_LONG_AGO_S)

    def elapsed_s(self) -> float:
        return self._watch.elapsed_s()

    def since_recap_s(self, scene: Scene) -> float:
        """Negative while the recap or the ceremony is on, and infinite if there is none."""
        has_recap = scene.recap is not None and not self._recap_skipped
        return self.elapsed_s() - scene.ending_s if has_recap else math.inf

    def demo_shown_s(self) -> float | None:
        return None if self._lesson is None else self._lesson_watch.elapsed_s()

    def phase_ends_s(self, scene: Scene) -> float | None:
        """When this phase's bar is empty."""
        game = scene.game
        if game is None or game.phase == "over":
            return None
        if rules.awaited(game) is None:
            return self._window_s(game) if game.phase == "challenge" else rules.phase_s(game)
        limits = []
        if game.rules.turn_s and (person := _awaited_person(scene)) and not game.in_taught_lap:
            limits.append(
                game.rules.turn_s + _handing_over_s(scene, person) + rules.handout_s(game)
            )
        if self._player_away_from_s is not None:
            limits.append(self._player_away_from_s + STAND_IN_AFTER_S)
        return min(limits, default=None)

    def slow_from_s(self, scene: Scene) -> dict[Slow, float]:
        """When the person to play reaches each degree of slowness, the gravest first."""
        if scene.game is None or (person := _awaited_person(scene)) is None:
            return {}
        is_unhurried = scene.game.in_taught_lap or pace_of(scene.game.rules) == "family"
        patience = 2 if is_unhurried else 1
        handing_over_s = _handing_over_s(scene, person)
        overdue_s: float = min(OVERDUE_S * patience + handing_over_s, STAND_IN_AFTER_S)
        if self._player_away_from_s is not None:
            overdue_s = min(overdue_s, self._player_away_from_s + OVERDUE_AWAY_S * patience)
        from_s = rules.handout_s(scene.game)
        return {
            "overdue": from_s + overdue_s,
            "nudge": from_s + NUDGE_S * patience + handing_over_s,
        }

    def view(self, scene: Scene, version: int) -> TimeView:
        ends_s, elapsed_s = self.phase_ends_s(scene), self.elapsed_s()
        is_over = scene.game is not None and not scene.in_play
        return {
            "version": version,
            "ms_left": None if ends_s is None else ms(ends_s - elapsed_s),
            "ms_total": None if ends_s is None else ms(ends_s),
            "recap_ms_left": ms(-self.since_recap_s(scene)) if is_over else None,
            "phase_ms": ms(elapsed_s),
            "demo_ms": None if (demo_s := self.demo_shown_s()) is None else ms(demo_s),
        }

    def _window_s(self, game: Game) -> float:
        if self._played_ahead_at_s is None:
            return rules.window_s(game)
        return ahead.window_s(game, self._played_ahead_at_s)


def _phase_of(scene: Scene) -> object:
    return scene.game and scene.game.beat


def _counts_down_to_an_answer(game: Game) -> bool:
    return rules.phase_s(game) is not None and not game.is_telling_an_outcome


def _was_window_lost(scene: Scene, cue: Cue | None) -> bool:
    """Whether a countdown was running in which nobody could have answered."""
    if scene.game is None or not _counts_down_to_an_answer(scene.game):
        return False
    is_unattended = scene.paused_by == "empty" and scene.game.is_last_play
    return cue in ("restart", "lost_time") or scene.not_saving or is_unattended


def _awaited_person(scene: Scene) -> Person | None:
    seat = rules.awaited(scene.game) if scene.game else None
    return None if seat is None or scene.room.seats[seat].played_by else scene.room.seats[seat]


def _handing_over_s(scene: Scene, person: Person) -> int:
    return HANDING_OVER_S if person.id in scene.devices.shared else 0


def ms(seconds: float) -> int:
    return round(max(0, seconds) * 1000)
