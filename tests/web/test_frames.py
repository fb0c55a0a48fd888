import pytest
from wsproto.frame_protocol import FrameProtocol

from cheatparty.web.websocket import _text_frame


@pytest.mark.parametrize("size", [2, 125, 126, 2**16 - 1, 2**16])
def test_a_message_of_any_size_is_framed_as_wsproto_frames_it(size):
    text = "é" + "x" * (size - 2)
    assert _text_frame(text) == FrameProtocol(client=False, extensions=[]).send_data(text)
