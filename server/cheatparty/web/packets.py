"""Reading a client's Socket.IO packets, so that one of any shape gets an answer."""

from dataclasses import dataclass

import msgspec
from socketio.packet import BINARY_EVENT, EVENT, Packet

from .limits import MAX_NESTING

ACT = "act"
NOT_A_COMMAND = "not a command"  # Every event but a readable `act` is delivered under this name.


@dataclass
class Unreadable:
    """Stands in for a packet's data when its JSON cannot be used."""

    cause: str


_TOO_DEEP = Unreadable(f"it nests deeper than {MAX_NESTING} levels")


class _Json:
    @staticmethod
    def dumps(value: object, **_: object) -> str:
        return msgspec.json.encode(value).decode()

    @staticmethod
    def loads(text: str) -> object:
        """It does not raise, because Socket.IO would then drop the packet without an answer."""
        try:
            value = msgspec.json.decode(text)
        except msgspec.DecodeError as error:
            return Unreadable(str(error))
        except RecursionError:
            return _TOO_DEEP
        brackets = text.count("[") + text.count("{")
        return _TOO_DEEP if brackets > MAX_NESTING and _nests_deeper(value, MAX_NESTING) else value


def _nests_deeper(value: object, levels: int) -> bool:
    if not isinstance(value, list | dict):
        return False
    children = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_nests_deeper(child, levels - 1) for child in children)


class BoundedPacket(Packet):  # type: ignore[misc]
    """Needed by test_a_message_of_any_shape_gets_a_refusal_and_the_connection_lives."""

    json = _Json
    data: object

    def decode(self, encoded_packet: str) -> object:
        attachments = super().decode(encoded_packet)
        if self.packet_type in (EVENT, BINARY_EVENT) and (cause := _why_no_command(self.data)):
            # Under its own name, an event called "connect" would reach the connect handler.
            self.data = [NOT_A_COMMAND, cause]
        return attachments


def _why_no_command(event: object) -> str | None:
    if isinstance(event, Unreadable):
        return event.cause
    is_act = isinstance(event, list) and event[:1] == [ACT]
    return None if is_act else "a client's only message is `act`"
