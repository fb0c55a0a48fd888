"""Keeping the machine awake, only while a screen is connected."""

import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from wakepy import keep

log = logging.getLogger(__name__)


class Awake:
    """Asking the desktop can take a while, so one other thread does it."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "awake")
        self._held = ExitStack()
        self._is_wanted = False
        self._has_warned = False

    def set(self, is_wanted: bool) -> None:
        if is_wanted != self._is_wanted:
            self._is_wanted = is_wanted
            self._thread.submit(self._hold if is_wanted else self._held.close)

    def close(self) -> None:
        self.set(False)
        self._thread.shutdown()

    def _hold(self) -> None:
        mode = self._held.enter_context(keep.presenting(on_fail="pass"))
        if not mode.active and not self._has_warned:
            self._has_warned = True
            log.warning(
                "This machine cannot be kept awake from here. Check that it will not sleep."
            )
