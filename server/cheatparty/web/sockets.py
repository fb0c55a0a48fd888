"""The Socket.IO endpoint: each client becomes a Connection to its table."""

import logging
from collections.abc import Callable
from functools import partial
from wsgiref.types import WSGIEnvironment

from flask import Flask
from flask_socketio import ConnectionRefusedError, SocketIO

from ..game.refusal import Refusal
from ..party.connection import Answer, Connection, refused
from ..party.tables import Tables
from .limits import MAX_MESSAGE_BYTES, PING_INTERVAL_S, PING_TIMEOUT_S
from .packets import ACT, NOT_A_COMMAND, BoundedPacket, Unreadable
from .transport import Transport

log = logging.getLogger(__name__)

# The libraries report each stale session and stray byte as an error. A host can act on none.
# They would report our own faults there too, so every handler below logs its own.
_library_log = log.getChild("library")
_library_log.setLevel(logging.CRITICAL)

_SERVER_FAULT = Refusal("server_fault", "The server failed. Its window says why.")


class Sockets:
    def __init__(self, app: Flask, tables: Tables, limit: int, owner_key: str) -> None:
        self._owner_key = owner_key
        self._limit = limit
        self._tables = tables
        self._connections: dict[str, Connection] = {}
        server = SocketIO(
            app,
            async_mode="gevent",
            async_handlers=False,  # A phone's commands stay in order.
            cors_allowed_origins=[],  # Guard has checked the origin, and knows a proxy's too.
            monitor_clients=False,
            serializer=BoundedPacket,
            ping_interval=PING_INTERVAL_S,
            ping_timeout=PING_TIMEOUT_S,
            max_http_buffer_size=MAX_MESSAGE_BYTES,
            logger=_library_log,
            engineio_logger=_library_log,
        ).server
        self._transport = Transport(server)
        # On the inner server, which spares each message a Flask context that nothing here uses.
        server.on("connect", self._connect)
        server.on("disconnect", self._disconnect)
        server.on(ACT, self._act)
        server.on(NOT_A_COMMAND, self._refuse_message)

    def _connect(self, sid: str, _environ: WSGIEnvironment, auth: object) -> None:
        try:
            self._connections[sid] = self._open(sid, auth)
        except Refusal as refusal:
            raise ConnectionRefusedError(refusal.message, refused(refusal)) from None
        except Exception:
            log.exception("Connecting a screen failed")
            raise ConnectionRefusedError(_SERVER_FAULT.message, refused(_SERVER_FAULT)) from None

    def _open(self, sid: str, auth: object) -> Connection:
        channel = self._transport.channel_to(sid)
        if len(self._connections) >= self._limit:
            channel.hang_up_soon()  # Its socket is needed to tell the next one.
            message = f"This server is at its limit of {self._limit} connections."
            raise Refusal("too_many_connections", message)
        if isinstance(auth, Unreadable):
            raise Refusal("bad_auth", f"That is not a valid `auth`: {auth.cause}.")

        def probe(answered: Callable[[], None]) -> None:
            channel.probe(partial(self._answered, sid, answered))

        return Connection(self._tables, auth, channel.emit, owner_key=self._owner_key, probe=probe)

    def _answered(self, sid: str, answered: Callable[[], None]) -> None:
        if sid not in self._connections:
            return  # A goodbye is no sign of life.
        try:
            answered()
        except Exception:
            log.exception("Noting a sign of life failed")

    def _disconnect(self, sid: str, _reason: object) -> None:
        try:
            if connection := self._connections.pop(sid, None):
                connection.close()
        except Exception:
            log.exception("Disconnecting a screen failed")

    def _act(self, sid: str, *arguments: object) -> Answer:
        # Anything but one argument stays a list, which is refused for not being an object.
        command = arguments[0] if len(arguments) == 1 else list(arguments)
        try:
            return self._connections[sid].act(command)
        except Exception:
            log.exception("A command failed")
            return refused(_SERVER_FAULT)

    def _refuse_message(self, _sid: str, cause: str) -> Answer:
        return refused(Refusal("bad_command", f"That is not a command: {cause}."))
