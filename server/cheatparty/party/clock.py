"""Time as a table sees it. The clock is handed in, so that tests can turn it by hand."""

from collections.abc import Callable
from typing import Protocol

Cancel = Callable[[], object]


class Clock(Protocol):
    def now_s(self) -> float:
        """Monotonic, for timers."""

    def date_s(self) -> float:
        """Unix time, for what must hold across a restart."""

    def call_later(self, delay_s: float, callback: Callable[[], None]) -> Cancel: ...


class Stopwatch:
    """Time in the current phase, which stands still while the game is paused."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._banked_s = 0.0
        self._running_since: float | None = None

    def elapsed_s(self) -> float:
        if self._running_since is None:
            return self._banked_s
        return self._banked_s + self._clock.now_s() - self._running_since

    def reset(self) -> None:
        self._banked_s = 0.0
        self._running_since = None

    def set_running(self, running: bool) -> None:
        if running != (self._running_since is not None):
            self._banked_s = self.elapsed_s()
            self._running_since = self._clock.now_s() if running else None


class Allowance:
    """A rate limit: `burst` at once, refilled at `per_s`."""

    def __init__(self, clock: Clock, *, per_s: float, burst: int) -> None:
        self._clock = clock
        self._per_s = per_s
        self._burst = burst
        self._left = float(burst)
        self._counted_at = clock.now_s()

    def spend(self) -> bool:
        now = self._clock.now_s()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._per_s)
        self._counted_at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
