"""Serving on gevent's one thread: the HTTP server, and the real clock for the tables."""

import gc
import socket
import time
from collections.abc import Callable
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

import gevent
import gevent.socket
from gevent.pywsgi import WSGIHandler, WSGIServer

from ..party.clock import Cancel
from .limits import MAX_SOCKETS
from .websocket import TAKE_SOCKET

IDLE_SOCKET_S = 60
SHORTEST_DELAY_S = 0.001  # The event loop on Windows warns about less.
# At Python's 700, every game's end sets the collector off, which stops all tables for milliseconds.
OBJECTS_BEFORE_COLLECTING = 30_000


class LoopClock:
    now_s = staticmethod(time.monotonic)
    date_s = staticmethod(time.time)

    def call_later(self, delay_s: float, callback: Callable[[], None]) -> Cancel:
        # The callback runs in the loop itself, which suits a table: it never yields.
        timer: Any = gevent.get_hub().loop.timer(delay_s and max(delay_s, SHORTEST_DELAY_S))
        timer.start(callback, update=True)
        cancel: Cancel = timer.close
        return cancel


class _Handler(WSGIHandler):
    _taken = False

    def handle(self) -> None:
        # Without this, small messages wait for each other, and a play takes ten times as long.
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.settimeout(IDLE_SOCKET_S)
        super().handle()

    def get_environ(self) -> WSGIEnvironment:
        own_address = self.socket.getsockname()[0]
        return super().get_environ() | {TAKE_SOCKET: self._take, "SERVER_ADDR": own_address}

    def process_result(self) -> None:
        if not self._taken:
            super().process_result()

    def log_request(self) -> None:
        """The host's window is for the addresses, not for a line a request."""

    def _take(self) -> object:
        self._taken = self.close_connection = True
        return self.socket


def http_server(listener: socket.socket, app: WSGIApplication) -> WSGIServer:
    gevent.config.track_greenlet_tree = False  # It keeps a traceback for every greenlet.
    gc.set_threshold(OBJECTS_BEFORE_COLLECTING)
    gc.freeze()  # Or each full collection would walk the imported libraries.
    cooperative = gevent.socket.socket(fileno=listener.detach())
    # Naming the server spares gevent a DNS lookup, which stalls on a network with no internet.
    environ = {"SERVER_NAME": "cheat-party"}
    return WSGIServer(cooperative, app, spawn=MAX_SOCKETS, handler_class=_Handler, environ=environ)
