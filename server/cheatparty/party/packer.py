"""Packs finished games away, a little at a time, between the tables' own work."""

from ..storage.logs import Logs
from .timing.clock import Clock

BETWEEN_STEPS_S = 0.01


class Packer:
    def __init__(self, logs: Logs, clock: Clock) -> None:
        self._logs = logs
        self._clock = clock
        self._is_planned = False

    def wake(self) -> None:
        if self._logs.has_packing_to_do and not self._is_planned:
            self._is_planned = True
            self._clock.call_later(BETWEEN_STEPS_S, self._step)

    def _step(self) -> None:
        self._is_planned = False
        self._logs.pack_a_little()
        self.wake()
