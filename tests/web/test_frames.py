"""Our own text frames against wsproto's, and the handover to it for every other kind."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websocket import ABNF
from wsproto.frame_protocol import FrameProtocol

from cheatparty.web.frames import first_text, text_frame

PING = '42{}["act",{{"do":"ping"}}]'.format


def from_a_client(message, **options):
    return bytes(FrameProtocol(client=True, extensions=[]).send_data(message, **options))


@pytest.mark.parametrize(
    "text", ["", "é" * 63, *("x" * size for size in (125, 65535, 65536))], ids=len
)
def test_a_frame_is_written_as_wsproto_writes_it(text):
    assert text_frame(text) == FrameProtocol(client=False, extensions=[]).send_data(text)


@given(st.text(), st.integers(0, 300), st.binary())
def test_a_clients_text_is_read_and_what_follows_is_left(text, padding, following):
    text += " " * padding
    assert first_text(from_a_client(text) + following) == (text, following)


@pytest.mark.parametrize("size", [0, 5, 200])
def test_a_frame_is_not_read_before_all_of_it_has_come(size):
    frame = from_a_client("x" * size)
    assert {first_text(frame[:cut]) for cut in range(len(frame))} == {None}


def test_any_other_frame_is_left_alone():
    others = [
        from_a_client(b"binary"),
        from_a_client("more follows", fin=False),
        from_a_client("x" * 2**16),
        text_frame("unmasked"),
        b"\x81" + from_a_client(b"\xff is not text")[1:],
    ]
    assert {first_text(frame) for frame in others} == {None}


def test_a_connection_carries_on_through_frames_of_every_kind(server):
    client = server.connect()
    second = from_a_client(PING(2))
    client.socket.sock.sendall(from_a_client(PING(1)) + second[:9])
    client._until("431")
    client.socket.sock.sendall(second[9:])
    client._until("432")
    client.socket.ping()
    client.socket.send_frame(ABNF.create_frame(PING(3)[:9], ABNF.OPCODE_TEXT, fin=0))
    client.socket.send_frame(ABNF.create_frame(PING(3)[9:], ABNF.OPCODE_CONT))
    assert client._until("433") == '433[{"ok":true}]'
