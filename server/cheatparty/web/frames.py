"""The one kind of WebSocket frame that a game is made of: a whole text message (RFC 6455, 5.2).

For the `one-table` measure. Through wsproto, these took a seventh of a play's time on the server.
"""

_WHOLE_TEXT = 0x81
_MASKED = 0x80
_LENGTH_IN_2_BYTES, _LENGTH_IN_8_BYTES = 126, 127
_MASK_BYTES = 4


def text_frame(text: str) -> bytes:
    """As a server sends it, with no mask."""
    payload = text.encode()
    length = len(payload)
    if length < _LENGTH_IN_2_BYTES:
        return bytes((_WHOLE_TEXT, length)) + payload
    if length < 2**16:
        return bytes((_WHOLE_TEXT, _LENGTH_IN_2_BYTES)) + length.to_bytes(2) + payload
    return bytes((_WHOLE_TEXT, _LENGTH_IN_8_BYTES)) + length.to_bytes(8) + payload


def first_text(data: bytes) -> tuple[str, bytes] | None:
    """A client's short message and the bytes after it, or None if `data` begins any other way."""
    if len(data) < 2 or data[0] != _WHOLE_TEXT or data[1] < _MASKED:
        return None
    length, mask_at = data[1] - _MASKED, 2
    if length == _LENGTH_IN_8_BYTES:
        return None
    if length == _LENGTH_IN_2_BYTES:
        length, mask_at = int.from_bytes(data[2:4]), 4
    start = mask_at + _MASK_BYTES
    end = start + length
    if len(data) < end:
        return None
    mask = (data[mask_at:start] * (length // _MASK_BYTES + 1))[:length]
    payload = (int.from_bytes(data[start:end]) ^ int.from_bytes(mask)).to_bytes(length)
    try:
        return payload.decode(), data[end:]
    except UnicodeDecodeError:
        return None
