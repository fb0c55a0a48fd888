"""Hanging up on clients that have gone quiet."""

from collections.abc import Callable
from typing import Generic, TypeVar

import gevent

Client = TypeVar("Client")


class Silences(Generic[Client]):
    """Counts the seconds for which each client has been silent while the server was listening.

    A server that was frozen for a minute, as under a laptop's lid, counts that as one second. So it
    reads what was sent meanwhile, and asks again, before it blames anybody.
    """

    def __init__(self, limit_s: int, hang_up: Callable[[Client], None]) -> None:
        self._limit_s = limit_s
        self._hang_up = hang_up
        self._listened_s = 0
        self._heard_at: dict[Client, int] = {}
        self._counting = False

    def heard(self, client: Client) -> None:
        self._heard_at[client] = self._listened_s
        if not self._counting:
            self._counting = True
            gevent.spawn(self._count)

    def forget(self, client: Client) -> None:
        self._heard_at.pop(client, None)

    def _count(self) -> None:
        while True:
            gevent.sleep(1)
            self._listened_s += 1
            cutoff = self._listened_s - self._limit_s
            for client in [each for each, heard_at in self._heard_at.items() if heard_at < cutoff]:
                self.forget(client)
                gevent.spawn(self._hang_up, client)
