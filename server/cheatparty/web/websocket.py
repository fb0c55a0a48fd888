"""A WebSocket for Engine.IO that never makes a sender wait and never buffers without a bound.

The stock driver reads ahead without limit, checks a message's size only once it holds all of it,
and passes each message between greenlets. The protocol itself is wsproto's.
"""

import socket
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from wsgiref.types import WSGIEnvironment

import gevent
from wsproto import ConnectionType, WSConnection, events
from wsproto.frame_protocol import CloseReason, FrameProtocol
from wsproto.utilities import ProtocolError

from .limits import MAX_BACKLOG_BYTES, MAX_MESSAGE_BYTES

TAKE_SOCKET = "cheatparty.take_socket"
_CHUNK_BYTES = 4096
# For the `one-table` measure: wsproto's event layer is most of the cost of framing a message,
# and most screens at a table are sent the same change.
_frame = lru_cache(maxsize=4)(FrameProtocol(client=False, extensions=[]).send_data)


class WebSocket:
    def __init__(self, environ: WSGIEnvironment) -> None:
        """Accept the request's upgrade. ProtocolError if it is not a valid one."""
        headers = [
            (key[5:].replace("_", "-").lower().encode(), value.encode("latin-1"))
            for key, value in environ.items()
            if key.startswith("HTTP_")
        ]
        handshake = WSConnection(ConnectionType.SERVER)
        handshake.initiate_upgrade_connection(headers, b"/")
        # No compression is offered: on a home network it only costs memory.
        accepted = handshake.send(events.AcceptConnection())
        if handshake.connection is None:
            raise ProtocolError("The handshake did not complete")
        self._protocol = handshake.connection
        self._socket = environ[TAKE_SOCKET]()
        self._backlog = bytearray()
        self._open = True
        self._messages = self._read()
        self._write(accepted)

    def wait(self) -> str | bytes | None:
        """The next message, or None once the connection has ended."""
        return next(self._messages, None)

    def send(self, message: str) -> None:
        if self._open:
            self._write(_frame(message))

    def close(self, code: int = CloseReason.NORMAL_CLOSURE, reason: str | None = None) -> None:
        self._send(events.CloseConnection(code, reason))
        self._hang_up()

    def _read(self) -> Iterator[str | bytes]:
        parts = bytearray()
        for event in self._events():
            if isinstance(event, events.Message):
                is_text = isinstance(event.data, str)
                parts += event.data.encode() if is_text else event.data
                if len(parts) > MAX_MESSAGE_BYTES:
                    reason = f"A message is at most {MAX_MESSAGE_BYTES} bytes."
                    self.close(CloseReason.MESSAGE_TOO_BIG, reason)
                elif event.message_finished:
                    yield parts.decode() if is_text else bytes(parts)
                    parts.clear()
            elif isinstance(event, events.Ping):
                self._send(event.response())
            elif isinstance(event, events.CloseConnection):
                self.close()
            if not self._open:
                return

    def _events(self) -> Iterator[events.Event]:
        with suppress(OSError):
            while data := self._socket.recv(_CHUNK_BYTES):
                self._protocol.receive_data(data)
                yield from self._protocol.events()
                if len(data) == _CHUNK_BYTES:
                    gevent.sleep(0.001)  # A flood never blocks, so it would never give way.
        self._hang_up()

    def _send(self, event: events.Event) -> None:
        if self._open:
            self._write(self._protocol.send(event))

    def _write(self, data: bytes | bytearray) -> None:
        if not self._backlog:
            if (written := self._write_what_fits(data)) == len(data):
                return
            data = data[written:]
            gevent.spawn(self._drain)
        self._backlog += data
        if len(self._backlog) > MAX_BACKLOG_BYTES:
            self._hang_up()

    def _write_what_fits(self, data: bytes | bytearray) -> int:
        try:
            return int(self._socket.send(data, 0, 0.0))  # gevent's third argument is a timeout.
        except BlockingIOError:
            return 0
        except OSError:
            self._hang_up()
            return len(data)  # Nothing is left to send to a client that has gone.

    def _drain(self) -> None:
        try:
            while self._backlog and self._open:
                sent = self._socket.send(bytes(self._backlog))
                del self._backlog[:sent]
        except OSError:
            self._hang_up()

    def _hang_up(self) -> None:
        self._open = False
        self._backlog.clear()
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
