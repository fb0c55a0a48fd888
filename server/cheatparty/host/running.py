"""How a second start finds the party that is already running on the same saved games."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlsplit

NOTE = "running-at.txt"
_STARTING_S = 20  # The first may have been started a moment ago, on a slow machine.


@contextmanager
def noted(data: Path, origin: str) -> Iterator[None]:
    """A full disk costs only this convenience, so it does not stop the party."""
    with suppress(OSError):
        (data / NOTE).write_text(origin, "utf-8")
    yield
    with suppress(OSError):
        (data / NOTE).unlink()


def origin_of_running(data: Path) -> str | None:
    """Where it answers on this machine, or None if nothing does."""
    if origin := _answering(data):
        return origin
    time.sleep(1)  # After a doubled click, the first has yet to write its note.
    return _answering(data)


def _answering(data: Path) -> str | None:
    """A note outlives a server that was killed, so it is not taken on trust."""
    try:
        origin = (data / NOTE).read_text("utf-8")
        with closing(HTTPConnection(urlsplit(origin).netloc, timeout=_STARTING_S)) as connection:
            connection.request("GET", "/health")
            return origin if connection.getresponse().status == 200 else None
    except (OSError, ValueError, HTTPException):
        return None
