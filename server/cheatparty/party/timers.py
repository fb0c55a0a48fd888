"""A table's clocks: how long this phase has run, when it runs out, and who has been away."""

from ..game import rules
from ..views.scene import Scene
from ..views.shapes import TimeView
from .clock import Clock, Stopwatch

STAND_IN_AFTER_S = 60
HOST_AWAY_S = 30
CELEBRATION_S = 8
RECAP_S = 30


class Timers:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._phase: object = None
        self._watch = Stopwatch(clock)
        self._player_away_from_s: float | None = None  # On the stopwatch.
        self._absent_host: int | None = None
        self._host_away_since = 0.0
        self.recap_skipped = False

    def follow(self, scene: Scene) -> bool:
        """Catch up with a change. True if it began a new phase."""
        room, game = scene.room, scene.game
        phase = game and (game.turn, game.phase)
        is_new = phase != self._phase
        if is_new:
            self._phase = phase
            self._watch.reset()
            self._player_away_from_s = None
            self.recap_skipped = False
        if scene.not_saving and game and game.phase == "challenge":
            self._watch.reset()  # No challenge can be taken now, so the window is owed in full.
        self._watch.set_running(scene.paused_by is None and not scene.not_saving)

        player = room.seats[game.to_play] if game and game.phase == "play" else None
        if player is None or player.played_by or player.id in scene.online:
            self._player_away_from_s = None
        elif self._player_away_from_s is None:
            self._player_away_from_s = self.elapsed_s()

        absent_host = None if room.host in scene.online else room.host
        if absent_host != self._absent_host:
            self._absent_host = absent_host
            self._host_away_since = self._clock.now_s()
        return is_new

    def elapsed_s(self) -> float:
        return self._watch.elapsed_s()

    def phase_ends_s(self, scene: Scene) -> float | None:
        """The time into this phase at which its bar is empty."""
        game = scene.game
        if game is None or game.phase == "over":
            return None
        if game.phase == "challenge":
            return rules.window_s(game)
        if game.phase == "reveal":
            return game.rules.reveal_s
        limits = []
        if game.rules.turn_s and scene.room.seats[game.to_play].played_by is None:
            limits.append(game.rules.turn_s)
        if self._player_away_from_s is not None:
            limits.append(self._player_away_from_s + STAND_IN_AFTER_S)
        return min(limits, default=None)

    def host_passes_in_s(self) -> float | None:
        if self._absent_host is None:
            return None
        return self._host_away_since + HOST_AWAY_S - self._clock.now_s()

    def view(self, scene: Scene, version: int) -> TimeView:
        ends_s, elapsed_s = self.phase_ends_s(scene), self.elapsed_s()
        is_over = scene.game is not None and scene.game.phase == "over"
        recap_s = (
            0 if self.recap_skipped or scene.recap is None else CELEBRATION_S + RECAP_S - elapsed_s
        )
        return {
            "version": version,
            "ms_left": None if ends_s is None else _ms(ends_s - elapsed_s),
            "ms_total": None if ends_s is None else _ms(ends_s),
            "recap_ms_left": _ms(recap_s) if is_over else None,
        }


def _ms(seconds: float) -> int:
    return max(0, round(seconds * 1000))
