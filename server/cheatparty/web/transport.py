"""Where Socket.IO is fitted to this server: bounded parsing, bounded queues, and direct sends.

This is the only module that reaches below the libraries' public interfaces.
"""

from collections.abc import Callable
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import gevent
import msgspec
from engineio.packet import MESSAGE
from engineio.packet import Packet as EnginePacket
from engineio.payload import Payload
from gevent.queue import JoinableQueue
from socketio.packet import BINARY_EVENT, EVENT, Packet
from wsproto.utilities import ProtocolError

from ..game.refusal import Refusal
from ..party.screens import Send
from .limits import MAX_BACKLOG_MESSAGES, MAX_MESSAGE_BYTES, MAX_NESTING, MAX_SOCKETS
from .websocket import WebSocket

# The default of 16 would drop a burst of commands sent by polling, and answer none of them.
Payload.max_decode_packets = MAX_MESSAGE_BYTES


class _Json:
    @staticmethod
    def dumps(value: object, **_: object) -> str:
        return msgspec.json.encode(value).decode()

    @staticmethod
    def loads(text: str) -> object:
        """What cannot be read becomes an `act` holding its Refusal, so that it gets an answer."""
        cause = f"it nests deeper than {MAX_NESTING} levels"
        try:
            value = msgspec.json.decode(text)
            is_simple = text.count("[") + text.count("{") <= MAX_NESTING  # Spares the walk.
            if is_simple or not _nests_deeper(value, MAX_NESTING):
                return value
        except msgspec.DecodeError as error:
            cause = str(error)
        except RecursionError:
            pass
        return ["act", Refusal("bad_command", f"That is not a command: {cause}.")]


def _nests_deeper(value: object, levels: int) -> bool:
    if not isinstance(value, list | dict):
        return False
    children = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_nests_deeper(child, levels - 1) for child in children)


class BoundedPacket(Packet):  # type: ignore[misc]
    json = _Json
    uses_binary_events = False  # Or each answer is searched for bytes.
    data: object

    def decode(self, encoded_packet: str) -> object:
        """Socket.IO would hand an event named "connect" or "disconnect" to those handlers."""
        attachments = super().decode(encoded_packet)
        is_act = isinstance(self.data, list) and self.data[:1] == ["act"]
        if self.packet_type in (EVENT, BINARY_EVENT) and not is_act:
            self.data = ["act", Refusal("bad_command", "A client's only message is `act`.")]
        return attachments


class _Outbox(JoinableQueue[Any]):
    def join(self, timeout: float | None = None) -> bool:
        """Engine.IO would wait here, for ever, for a client that has stopped reading."""
        return True


class Transport:
    def __init__(self, server: Any) -> None:
        self._server = server
        self._engine = engine = server.eio
        self._websockets: dict[str, WebSocket] = {}
        engine._async = engine._async | {"websocket": self._websocket_app, "queue": _Outbox}
        engine.send_packet = lambda sid, packet: self._deliver(sid, packet.encode())
        admit = engine.handlers["connect"]
        engine.on("connect", lambda *args: len(engine.sockets) <= MAX_SOCKETS and admit(*args))

    def sender(self, sid: str) -> Send:
        """Emits to one client from JSON that is already encoded."""
        engine_sid = self._server.manager.eio_sid_from_sid(sid, "/")
        return lambda name, body: self._deliver(engine_sid, f'42["{name}",{body}]')

    def _deliver(self, sid: str, encoded: str) -> None:
        """Neither yields nor runs a disconnect handler, so it is safe in the middle of a change."""
        client = self._engine.sockets.get(sid)
        if client is None or client.closed:
            return
        waiting = client.queue.qsize()
        if client.upgraded and not waiting and sid in self._websockets:
            self._websockets[sid].send(encoded)
        elif waiting < MAX_BACKLOG_MESSAGES:
            client.queue.put(EnginePacket(MESSAGE, encoded[1:]))
        else:
            gevent.spawn(client.close, wait=False, abort=True)

    def _websocket_app(
        self, converse: Any, _engine: object
    ) -> Callable[[WSGIEnvironment, StartResponse], object]:
        client = converse.__self__

        def app(environ: WSGIEnvironment, start_response: StartResponse) -> object:
            try:
                websocket = self._websockets[client.sid] = WebSocket(environ)
            except ProtocolError as error:
                start_response("400 Bad Request", [("Content-Type", "text/plain")])
                return iter([str(error).encode()])
            try:
                return converse(websocket)
            except (TypeError, ValueError):
                # Engine.IO met a frame that is no packet, or none at all halfway through upgrading.
                client.upgrading = False
                if client.upgraded:
                    client.close(wait=False, abort=True)
                return []
            finally:
                websocket.close()
                self._websockets.pop(client.sid, None)

        return app
