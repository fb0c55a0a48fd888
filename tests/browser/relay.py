"""Bad Wi-Fi between a browser and a test's own server: a TCP relay, with both ends on 127.0.0.1.

Chromium's own throttle can stall, and its offline mode tells the page, which real Wi-Fi does not.
"""

import asyncio
import math
import socket
import threading
from contextlib import suppress
from random import Random

from tests.server import ADDRESS

_CHUNK_BYTES = 4096


class Relay:
    """Pages open `origin`. A fault lasts until `mend`.

    `delay_s` is the least and the most that bytes take, each way. With `websockets` false their
    handshakes hang, as in some Safaris. `opened` counts those handshakes.
    """

    def __init__(self, server, delay_s=(0, 0), bits_per_s=math.inf):
        self.delay_s = delay_s
        self.websockets = True
        self.opened = 0
        self._server_port = server.port
        self._bits_per_s = bits_per_s
        self._chance = Random(0)
        self._free_at = {"up": 0.0, "down": 0.0}  # All connections share the air.
        self._connections = set()
        self._fault = None
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.origin = f"http://{ADDRESS}:{self._listener.getsockname()[1]}"

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._flowing, self._stopped = asyncio.Event(), asyncio.Event()
        self._flowing.set()
        self._thread = threading.Thread(target=self._run)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stopped.set)
        self._thread.join()

    def stall(self):
        """Nothing gets through, and then all of it does."""
        self._do(self._begin, "stall")

    def drop(self):
        """Every connection dies without a word to either end, and so does each new one."""
        self._do(self._begin, "drop")

    def refuse(self):
        """Every connection is closed, and so is each new one."""
        self._do(self._begin, "refuse")

    def mend(self):
        self._do(self._begin, None)

    def lose_answers(self):
        """The present connections still reach the server, but nothing comes back on them."""
        self._do(lambda: [each.dead.add("down") for each in self._connections])

    def _do(self, action, *arguments):
        async def done():
            action(*arguments)

        asyncio.run_coroutine_threadsafe(done(), self._loop).result()

    def _begin(self, fault):
        self._fault = fault
        self._flowing.clear() if fault == "stall" else self._flowing.set()
        for connection in self._connections:
            connection.suffer(fault)

    def _run(self):
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self):
        relay = await asyncio.start_server(self._carry, sock=self._listener)
        await self._stopped.wait()
        relay.close()
        self._begin("refuse")

    async def _carry(self, from_browser, to_browser):
        # asyncio leaves Nagle's delay on, since it did not make the listener.
        to_browser.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        connection = _Connection([to_browser])
        self._connections.add(connection)
        connection.suffer(self._fault)
        with suppress(OSError, asyncio.CancelledError):
            await asyncio.sleep(self._delay_s() + self._delay_s())  # TCP's handshake.
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
            connection.ends.append(to_server)
            await asyncio.gather(
                self._pass_on(connection, "up", from_browser, to_server),
                self._pass_on(connection, "down", from_server, to_browser),
            )
        self._connections.remove(connection)
        connection.suffer("refuse")

    async def _pass_on(self, connection, way, reader, writer):
        """Until the reader ends, which the writer is then told of, unless that way is dead."""
        in_the_air = asyncio.Queue()
        landing = asyncio.create_task(self._land(connection, way, in_the_air, writer))
        with suppress(OSError):
            while data := await reader.read(_CHUNK_BYTES):
                if data.startswith(b"GET ") and b"transport=websocket" in data:
                    self.opened += 1
                    connection.suffer(None if self.websockets else "drop")
                in_the_air.put_nowait((self._arrival(way, len(data)), data))
        in_the_air.put_nowait((self._arrival(way, 1), b""))
        await landing

    async def _land(self, connection, way, in_the_air, writer):
        data = None
        while data != b"":
            due, data = await in_the_air.get()
            await asyncio.sleep(due - self._loop.time())
            await self._flowing.wait()
            if way not in connection.dead and not writer.is_closing():
                writer.write(data) if data else writer.close()

    def _arrival(self, way, size):
        begun = max(self._free_at[way], self._loop.time())
        self._free_at[way] = begun + size * 8 / self._bits_per_s
        return self._free_at[way] + self._delay_s()

    def _delay_s(self):
        return self._chance.uniform(*self.delay_s)


class _Connection:
    def __init__(self, ends):
        self.ends = ends
        self.dead = set()  # The ways in which nothing gets through any more.

    def suffer(self, fault):
        if fault == "drop":
            self.dead |= {"up", "down"}
        elif fault == "refuse":
            for end in self.ends:
                end.transport.abort()
