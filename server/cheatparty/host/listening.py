"""Getting a port to listen on."""

import errno
import socket
import sys
from contextlib import suppress

import click

from ..web.limits import MAX_SOCKETS

DEFAULT_PORT = 8052
PORTS_TRIED = 100
_BACKLOG = 512
_OTHER_FILES = 48  # The database, the event loop, and whatever is being read.


def listen(bind: str, port: int | None) -> socket.socket:
    """On `port`, or without one on the first free port from the default up."""
    family = socket.AF_INET6 if ":" in bind else socket.AF_INET
    ports = range(DEFAULT_PORT, DEFAULT_PORT + PORTS_TRIED) if port is None else [port]
    for candidate in ports:
        try:
            return socket.create_server((bind, candidate), family=family, backlog=_BACKLOG)
        except OSError as error:
            # Windows answers for a port that it has reserved with "access denied".
            is_reserved = port is None and error.errno == errno.EACCES
            if error.errno != errno.EADDRINUSE and not is_reserved:
                raise click.ClickException(f"Cannot listen on {bind}: {error.strerror}") from None
    busy = f"Ports {ports[0]} to {ports[-1]} are" if port is None else f"Port {port} is"
    raise click.ClickException(f"{busy} already in use. Choose another with --port.")


def make_room_for_sockets() -> int:
    """Raise the limit on open files as far as is needed and allowed. How many sockets then fit.

    macOS starts a program with 256 open files at most, and Linux with 1,024.
    """
    if sys.platform == "win32":
        return MAX_SOCKETS
    import resource

    wanted = MAX_SOCKETS + _OTHER_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return MAX_SOCKETS
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
        soft = allowed
    if soft < 2 * _OTHER_FILES:
        raise click.ClickException(
            f"This system allows {soft} open files, and a party needs {2 * _OTHER_FILES}. "
            "Raise the limit (ulimit -n)."
        )
    return soft - _OTHER_FILES
