"""Serving on gevent's one thread: the HTTP server, and the real clock for the tables."""

import gc
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

import gevent
import gevent.socket
from gevent.pywsgi import WSGIHandler, WSGIServer

from ..party.timing.clock import Cancel
from .limits import IDLE_SOCKET_S
from .silence import Silences
from .websocket import TAKE_SOCKET

SHORTEST_DELAY_S = 0.001  # The event loop on Windows warns about less.
# At Python's 700, every game's end sets the collector off, which stops all tables for milliseconds.
OBJECTS_BEFORE_COLLECTING = 30_000
_TLS_HELLO = b"\x16"  # The first byte from a browser that was given https://.


class LoopClock:
    now_s = staticmethod(time.monotonic)
    date_s = staticmethod(time.time)

    def call_later(self, delay_s: float, callback: Callable[[], None]) -> Cancel:
        # The callback runs in the loop itself, which suits a table: it never yields.
        if delay_s > 0:
            delay_s = max(delay_s, SHORTEST_DELAY_S)
        timer: Any = gevent.get_hub().loop.timer(delay_s)
        timer.start(callback, update=True)
        cancel: Cancel = timer.close
        return cancel


def _shut(connection: socket.socket) -> None:
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


_idle_sockets = Silences(IDLE_SOCKET_S, _shut)


class _Handler(WSGIHandler):
    """Each override names the test or the measure that needs it."""

    _taken = False

    def handle(self) -> None:
        connection = self.socket
        # For test_a_socket_that_asks_for_nothing_is_closed_in_silence.
        _idle_sockets.heard(connection)
        try:
            with suppress(OSError):  # The client went, or was hung up on for its silence.
                # For the `one-table` measure. Small messages would wait for each other.
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                # For test_a_phone_that_tries_https_is_turned_away_at_once_and_in_silence.
                if connection.recv(1, socket.MSG_PEEK) != _TLS_HELLO:
                    super().handle()
        finally:
            _idle_sockets.forget(connection)

    def log_error(self, msg: str, *args: object) -> None:
        """For test_a_request_that_is_not_http_prints_nothing. A fault prints its own traceback."""

    def get_environ(self) -> WSGIEnvironment:
        """Adds the means for a WebSocket to take the socket over."""
        _idle_sockets.heard(self.socket)
        return super().get_environ() | {TAKE_SOCKET: self._take}

    def process_result(self) -> None:
        """For every WebSocket test: no HTTP response follows on a socket that was taken."""
        if not self._taken:
            super().process_result()

    def _take(self) -> object:
        self._taken = self.close_connection = True
        _idle_sockets.forget(self.socket)
        self.rfile.close()  # For the `fifty-tables` measure: its buffer would be kept for nothing.
        return self.socket


def http_server(listener: socket.socket, app: WSGIApplication, sockets: int) -> WSGIServer:
    # Both are for the `fifty-tables` measure, since a collection stops every table.
    gc.set_threshold(OBJECTS_BEFORE_COLLECTING)
    gc.freeze()  # Or each full collection would walk the imported libraries.
    gevent.config.track_greenlet_tree = False  # For its memory: each would keep who spawned it.
    return WSGIServer(
        gevent.socket.socket(fileno=listener.detach()),
        app,
        spawn=sockets,
        handler_class=_Handler,
        log=None,  # The host's window is for the addresses, not for a line a request.
        # A name spares gevent a DNS lookup, which stalls on a network with no internet.
        environ={"SERVER_NAME": "cheat-party"},
    )
