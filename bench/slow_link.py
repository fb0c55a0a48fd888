"""A proxy that makes loopback behave like crowded Wi-Fi. Chromium's own throttle can stall."""

import asyncio
import socket
import threading
from contextlib import contextmanager, suppress

ROUND_TRIP_S = 0.1
BITS_PER_S = 10_000_000
_CHUNK_BYTES = 4096


class _Direction:
    """All connections share it, so bytes queue behind each other."""

    def __init__(self):
        self._free_at = 0.0

    def arrival(self, size, sent_at):
        self._free_at = max(self._free_at, sent_at) + size * 8 / BITS_PER_S
        return self._free_at + ROUND_TRIP_S / 2


class _Link:
    def __init__(self, port):
        self._port = port
        self._up, self._down = _Direction(), _Direction()

    async def carry(self, from_browser, to_browser):
        with suppress(OSError, asyncio.CancelledError):
            # asyncio leaves Nagle's delay on, since it did not make the listener.
            browser = to_browser.get_extra_info("socket")
            browser.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            await asyncio.sleep(ROUND_TRIP_S)  # TCP's handshake.
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(
                _pass_on(from_browser, to_server, self._up),
                _pass_on(from_server, to_browser, self._down),
            )


async def _pass_on(reader, writer, direction):
    loop = asyncio.get_running_loop()
    while data := await reader.read(_CHUNK_BYTES):
        loop.call_at(direction.arrival(len(data), loop.time()), _write, writer, data)
    loop.call_at(direction.arrival(1, loop.time()), writer.close)


def _write(writer, data):
    if not writer.is_closing():
        writer.write(data)


@contextmanager
def slow_link(port):
    """The port on 127.0.0.1 that leads slowly to `port`."""
    listener, stop = socket.create_server(("127.0.0.1", 0)), threading.Event()

    async def serve():
        proxy = await asyncio.start_server(_Link(port).carry, sock=listener)
        await asyncio.to_thread(stop.wait)
        proxy.close()

    thread = threading.Thread(target=asyncio.run, args=[serve()])
    thread.start()
    try:
        yield listener.getsockname()[1]
    finally:
        stop.set()
        thread.join()
