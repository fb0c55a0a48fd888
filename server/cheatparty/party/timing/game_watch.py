"""How long a whole game has run, and how long it has stood still."""

from ...game import length
from ...views.scene import Scene
from .clock import Clock, Stopwatch

# Last orders are suggested, and in a match called, at these multiples of the game's estimate.
SUGGESTED_AT = 1.5
CALLED_AT = 2
NEVER_CALLED_BEFORE_S = 8 * 60
ABANDONED_AFTER_S = 10 * 60


class GameWatch:
    def __init__(self, clock: Clock, active_at: float) -> None:
        """`active_at` is the Unix time of the table's latest stored change."""
        self._clock = clock
        self._played = Stopwatch(clock)  # It leaves out pauses.
        self._game: str | None = None
        self._beat: object = None
        self._moved_at = active_at

    def follow(self, scene: Scene, *, is_restart: bool) -> None:
        game = scene.game
        if game and game.id != self._game:
            self._game = game.id
            self._played.reset(to_s=self._before_the_restart_s(scene) if is_restart else 0)
        if game and game.beat != self._beat:
            self._beat = game.beat
            self._moved_at = self._moved_at if is_restart else self._clock.date_s()
        self._played.set_running(scene.in_play and not scene.paused_by)

    def overruns_in_s(self, scene: Scene) -> float | None:
        if not scene.in_play or not scene.room.estimate_s:
            return None
        return SUGGESTED_AT * scene.room.estimate_s - self._played.elapsed_s()

    def last_orders_in_s(self, scene: Scene) -> float | None:
        match, estimate_s = scene.room.running_match, scene.room.estimate_s
        if not (match and match.is_current_edition and estimate_s):
            return None
        return max(CALLED_AT * estimate_s, NEVER_CALLED_BEFORE_S) - self._played.elapsed_s()

    def abandoned_in_s(self, scene: Scene) -> float | None:
        if not scene.paused_by:
            return None
        if not any(each.is_guest for each in scene.room.players):
            return 0
        return self._moved_at + ABANDONED_AFTER_S - self._clock.date_s()

    def _before_the_restart_s(self, scene: Scene) -> float:
        """Moves are stored with no times, so it is reckoned from the number of turns."""
        if (game := scene.game) is None:
            return 0
        share = game.turns_had / length.turns(game.rules, len(game.hands))
        return max(0, min(share * scene.room.modelled_s, self._moved_at - scene.room.dealt_at))
