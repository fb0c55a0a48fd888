"""Time as a table sees it. The clock is handed in, so that tests can turn it by hand."""

from collections.abc import Callable
from typing import Protocol

Cancel = Callable[[], object]


class Clock(Protocol):
    def now_s(self) -> float:
        """Running time, for timers: it stands still while the server is frozen or asleep."""

    def date_s(self) -> float:
        """Unix time, for what must hold across a restart."""

    def call_later(self, delay_s: float, callback: Callable[[], None]) -> Cancel: ...


class RunningClock:
    """Leaves out of another clock the time in which the process did not run."""

    BEAT_S = 0.25
    LONGEST_GAP_S = 1.0

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._read_at_s = clock.now_s()
        self._lost_s = 0.0
        self._beat()

    def now_s(self) -> float:
        now_s = self._clock.now_s()
        if now_s - self._read_at_s > self.LONGEST_GAP_S:
            self._lost_s += now_s - self._read_at_s
        self._read_at_s = now_s
        return now_s - self._lost_s

    def date_s(self) -> float:
        return self._clock.date_s()

    def call_later(self, delay_s: float, callback: Callable[[], None]) -> Cancel:
        return self._clock.call_later(delay_s, callback)

    def _beat(self) -> None:
        self.now_s()
        self._clock.call_later(self.BEAT_S, self._beat)


class Alarm:
    """One alarm. Setting it replaces whatever it was set to."""

    # An alarm this late was held up, and so may a challenge have been. That is read first.
    LATE_S = 0.1

    def __init__(self, clock: Clock, wake: Callable[[], None]) -> None:
        self._clock = clock
        self._wake = wake
        self._cancel: Cancel | None = None
        self.due_s: float | None = None

    def set(self, in_s: float | None) -> None:
        self.cancel()
        if in_s is not None:
            self.due_s = self._clock.now_s() + max(0, in_s)
            self._cancel = self._clock.call_later(max(0, in_s), self._ring)

    def cancel(self) -> None:
        if self._cancel:
            self._cancel()
        self._cancel = self.due_s = None

    def _ring(self) -> None:
        is_late = self.due_s is not None and self._clock.now_s() - self.due_s > self.LATE_S
        self.cancel()
        if is_late:
            self._cancel = self._clock.call_later(self.LATE_S, self._ring)
        else:
            self._wake()


class Lapses:
    """Notices the date parting from running time: a freeze, a sleep, or a clock being set."""

    SHORTEST_S = 0.9

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._offset_s = clock.date_s() - clock.now_s()

    def since_last_asked_s(self) -> float:
        before_s, self._offset_s = self._offset_s, self._clock.date_s() - self._clock.now_s()
        lapse_s = self._offset_s - before_s
        return lapse_s if abs(lapse_s) >= self.SHORTEST_S else 0


class Stopwatch:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._banked_s = 0.0
        self._running_since: float | None = None

    def elapsed_s(self) -> float:
        if self._running_since is None:
            return self._banked_s
        return self._banked_s + self._clock.now_s() - self._running_since

    def reset(self, to_s: float = 0.0) -> None:
        self._banked_s = to_s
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
