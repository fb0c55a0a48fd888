"""Where Engine.IO is fitted to this server: bounded queues, direct sends and signs of life.

This is the only module that reaches below the library's public interface, which is why
pyproject.toml pins its version. Each patch names the test or the measure that needs it.
"""

from collections.abc import Callable
from functools import partial
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import gevent
from engineio.packet import MESSAGE, PING, Packet
from engineio.payload import Payload
from gevent.queue import JoinableQueue
from wsproto.utilities import ProtocolError

from .limits import MAX_BACKLOG_MESSAGES, MAX_MESSAGE_BYTES, MAX_SOCKETS, SILENCE_S
from .silence import Silences
from .websocket import WebSocket

# For test_a_burst_of_commands_by_polling_is_answered_in_full. The library drops more than 16.
Payload.max_decode_packets = MAX_MESSAGE_BYTES

# Engine.IO's mark for a message, then Socket.IO's for an event, then its name and its body.
_EVENT = '42["%s",%s]'
_PING = str(PING)


class _Outbox(JoinableQueue[Any]):
    def get(self, block: bool = True, timeout: float | None = None) -> Any:
        """For test_a_server_that_was_frozen_reads_what_was_sent_meanwhile.

        The library hangs up when it has had nothing to send for a while, as after a freeze.
        """
        return super().get(block)

    def join(self, timeout: float | None = None) -> bool:
        """For test_sessions_have_a_limit_and_silent_ones_make_room.

        The library waits here, for ever, for a client that has gone to read its goodbye.
        """
        return True


class Channel:
    """The way to one client. Nothing here yields or runs a handler, so a table may call it."""

    def __init__(self, session: Any, hang_up: Callable[[], None]) -> None:
        self.websocket: WebSocket | None = None
        self.awaiting_answer: list[Callable[[], None]] = []
        self._session = session
        self._hang_up = hang_up

    def emit(self, name: str, body: str) -> None:
        """`body` is already JSON."""
        self.deliver(_EVENT % (name, body))

    def probe(self, answered: Callable[[], None]) -> None:
        """Ask for a sign of life. Every Socket.IO client answers a ping by itself.

        The library starts its next ping only from the pong that it was waiting for, so an extra
        one does not double the heartbeat.
        """
        self.awaiting_answer.append(answered)
        self.deliver(_PING)

    def hang_up_soon(self) -> None:
        """Once it has had time to read what it is being sent now."""
        gevent.spawn_later(1, self._hang_up)

    def deliver(self, encoded: str) -> None:
        session = self._session
        if session.closed:
            return
        waiting = session.queue.qsize()
        if self.websocket and session.upgraded and not waiting:
            # For the `one-table` measure. The queue costs a switch of greenlets for each screen.
            self.websocket.send(encoded)
        elif waiting < MAX_BACKLOG_MESSAGES:
            session.queue.put(Packet(PING) if encoded == _PING else Packet(MESSAGE, encoded[1:]))
        else:
            gevent.spawn(self._hang_up)


class Transport:
    """Give it a Socket.IO server made with `monitor_clients=False`: silence is judged here."""

    def __init__(self, server: Any) -> None:
        self._manager = server.manager
        self._engine = engine = server.eio
        self._channels: dict[str, Channel] = {}
        self._silences = Silences(SILENCE_S, self._hang_up)
        engine.create_queue = _Outbox
        # For test_a_polling_client_that_stops_reading_is_dropped, and to keep answers in order.
        engine.send_packet = self._send_packet
        # For test_a_huge_message_is_refused_before_the_rest_of_it_is_sent, and
        # test_a_websocket_client_that_stops_reading_is_dropped.
        engine._async = engine._async | {"websocket": self._websocket_app}
        # For test_sessions_have_a_limit_and_silent_ones_make_room.
        engine.on("connect", partial(self._admit, engine.handlers["connect"]))

    def channel_to(self, sid: str) -> Channel:
        return self._channels[self._manager.eio_sid_from_sid(sid, "/")]

    def _admit(self, admit: Callable[..., object], sid: str, environ: WSGIEnvironment) -> object:
        if len(self._engine.sockets) > MAX_SOCKETS:
            return False
        session = self._engine.sockets[sid]
        self._channels[sid] = Channel(session, partial(self._hang_up, sid))
        # For test_a_stock_client_gives_a_sign_of_life_when_asked. No handler is told of a pong.
        session.receive = partial(self._receive, session.receive, sid)
        self._silences.heard(sid)
        return admit(sid, environ)

    def _receive(self, receive: Callable[[Packet], None], sid: str, packet: Packet) -> None:
        if (channel := self._channels.get(sid)) is None:
            return
        self._silences.heard(sid)
        # A packet is no answer to a probe that it causes itself.
        asked_before, channel.awaiting_answer = channel.awaiting_answer, []
        try:
            receive(packet)
        finally:
            for answered in asked_before:
                answered()

    def _send_packet(self, sid: str, packet: Packet) -> None:
        if channel := self._channels.get(sid):
            channel.deliver(packet.encode())

    def _hang_up(self, sid: str) -> None:
        self._silences.forget(sid)
        channel = self._channels.pop(sid, None)
        self._engine.disconnect(sid)
        if channel and channel.websocket:
            channel.websocket.close()

    def _websocket_app(self, converse: Any, _engine: object) -> Callable[..., object]:
        """The library hands over a method of the session, which talks until the socket ends."""
        return partial(self._serve_websocket, converse, converse.__self__)

    def _serve_websocket(
        self, converse: Any, session: Any, environ: WSGIEnvironment, start_response: StartResponse
    ) -> object:
        channel = self._channels[session.sid]
        try:
            if channel.websocket:
                raise ProtocolError("This session has a WebSocket already")
            websocket = channel.websocket = WebSocket(environ)
        except ProtocolError as error:
            start_response("400 Bad Request", [("Content-Type", "text/plain")])
            return iter([str(error).encode()])  # The library would take a list for packets.
        try:
            return converse(websocket)
        except (TypeError, ValueError, RecursionError):
            # The library met a frame that is no packet, or none at all halfway through upgrading.
            session.upgrading = False
            return []
        finally:
            websocket.close()
            channel.websocket = None
            if session.upgraded:
                self._hang_up(session.sid)
