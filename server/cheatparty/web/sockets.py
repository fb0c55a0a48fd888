"""The Socket.IO endpoint: each client becomes a Connection to its table."""

import logging
from wsgiref.types import WSGIEnvironment

from flask import Flask
from flask_socketio import ConnectionRefusedError, SocketIO

from ..game.refusal import Refusal
from ..party.connection import Answer, Connection, refused
from ..party.tables import Tables
from .guard import is_local
from .limits import MAX_CONNECTIONS, MAX_MESSAGE_BYTES, PING_INTERVAL_S, PING_TIMEOUT_S
from .transport import BoundedPacket, Transport

log = logging.getLogger(__name__)

# The libraries report each stale session and stray byte as an error. A host can act on none.
_library_log = log.getChild("library")
_library_log.setLevel(logging.CRITICAL)


class Sockets:
    def __init__(self, app: Flask, tables: Tables) -> None:
        self._tables = tables
        self._connections: dict[str, Connection] = {}
        server = SocketIO(
            app,
            async_mode="gevent",
            async_handlers=False,  # A phone's commands stay in order.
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
        server.on("act", self._act)

    def _connect(self, sid: str, environ: WSGIEnvironment, auth: object) -> None:
        try:
            if len(self._connections) >= MAX_CONNECTIONS:
                message = f"This server is at its limit of {MAX_CONNECTIONS} connections."
                raise Refusal("too_many_connections", message)
            send = self._transport.sender(sid)
            self._connections[sid] = Connection(self._tables, auth, send, local=is_local(environ))
        except Refusal as refusal:
            raise ConnectionRefusedError(refusal.message, refused(refusal)) from None

    def _disconnect(self, sid: str, _reason: object) -> None:
        if connection := self._connections.pop(sid, None):
            connection.close()

    def _act(self, sid: str, *messages: object) -> Answer:
        message = messages[0] if len(messages) == 1 else list(messages)
        if isinstance(message, Refusal):
            return refused(message)
        try:
            return self._connections[sid].act(message)
        except Exception:
            log.exception("A command failed")
            return refused(Refusal("server_fault", "The server failed. Its window says why."))
