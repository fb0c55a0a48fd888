"""Turning every request to stop into an orderly stop."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import gevent
from gevent.event import Event


@contextmanager
def stop_requests() -> Iterator[Event]:
    """Gives an event that is set from the event loop, and so never halfway through a change.

    Clean up inside the block: Windows ends the process as soon as the block has ended.
    """
    stop, finished = Event(), threading.Event()
    loop = gevent.get_hub().loop

    def ask(*_: object) -> None:
        loop.run_callback_threadsafe(stop.set)

    def ask_and_wait() -> None:
        ask()
        finished.wait()

    numbers = [signal.SIGINT, signal.SIGTERM]
    if sys.platform == "win32":
        from .windows import on_closing

        numbers.append(signal.SIGBREAK)
        on_closing(ask_and_wait)
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # As it is under nohup.
        numbers.append(signal.SIGHUP)
    usual = {number: signal.signal(number, ask) for number in numbers}
    try:
        yield stop
    finally:
        finished.set()
        if not stop.is_set():  # The start failed, and the window may now wait for a key.
            for number, handler in usual.items():
                signal.signal(number, handler)
