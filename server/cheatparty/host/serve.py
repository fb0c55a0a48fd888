"""Running the party, from opening its data to Ctrl+C."""

import signal
import socket
import threading
import webbrowser
from contextlib import closing
from functools import partial
from pathlib import Path
from random import SystemRandom

import click
import gevent
import gevent.event
from wakepy import keep

from ..party.tables import MAIN, Tables
from ..party.timing.clock import RunningClock
from ..storage.database import CannotOpen, Database, NotSaved
from ..storage.store import Store
from ..web.app import create_app
from ..web.invitation import Invitation, Wifi, origin_of
from ..web.server import LoopClock, http_server
from .addresses import EVERY_INTERFACE, THIS_MACHINE, survey
from .banner import print_banner
from .listening import listen


def serve(
    *,
    port: int | None,
    bind: str,
    address: str | None,
    data: Path,
    browser: bool,
    fresh: bool,
    wifi: Wifi | None,
) -> None:
    try:
        # The port comes first: --fresh must not drop a game and then fail to start.
        with listen(bind, port) as listener, closing(Database(data)) as database:
            tables = Tables(Store(database), RunningClock(LoopClock()), SystemRandom())
            if fresh:
                tables.start_afresh()
            port = listener.getsockname()[1]
            invitation = Invitation(partial(survey, bind, address), port, wifi)
            server = http_server(listener, create_app(tables, invitation, _names(bind, address)))
            stop = _stop_on_signal()
            server.start()
            here = THIS_MACHINE.address if bind == EVERY_INTERFACE else bind
            tv_here = f"{origin_of(here, port)}/tv"
            with keep.presenting(on_fail="pass") as mode:
                resumed = tables.find(MAIN).scene.in_play
                print_banner(invitation, tv_here=tv_here, resumed=resumed, awake=bool(mode.active))
                if browser:
                    # Some browsers do not return until they are closed.
                    threading.Thread(target=webbrowser.open, args=[tv_here], daemon=True).start()
                stop.wait()
    except CannotOpen as error:
        raise click.ClickException(str(error)) from None
    except NotSaved as error:
        raise click.ClickException(f"{error.message} Free some space for {data}.") from None
    click.echo("\nStopped. The same command brings everything back.")


def _names(bind: str, address: str | None) -> list[str]:
    own = socket.gethostname()
    short = own.partition(".")[0]
    return [own, short, f"{short}.local", address or bind, bind]


def _stop_on_signal() -> gevent.event.Event:
    """A KeyboardInterrupt could land halfway through a change. This waits for the loop."""
    stop = gevent.event.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        gevent.signal_handler(number, stop.set)
    return stop
