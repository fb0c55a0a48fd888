"""Running the party, from opening its data to Ctrl+C."""

import signal
import socket
import threading
import webbrowser
from contextlib import ExitStack, closing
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
from ..web.assets import Assets
from ..web.invitation import Invitation, Wifi, origin_of
from ..web.limits import connections_within
from ..web.server import LoopClock, http_server
from .addresses import EVERY_INTERFACE, THIS_MACHINE, kept_fresh, survey
from .banner import print_banner
from .listening import listen, make_room_for_sockets
from .running import noted, origin_of_running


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
    sockets = make_room_for_sockets()
    connections = connections_within(sockets)
    try:
        with ExitStack() as until_stopped:
            # The port comes first: --fresh must not drop a game and then fail to start.
            listener = until_stopped.enter_context(listen(bind, port))
            database = until_stopped.enter_context(closing(Database(data)))
            port = listener.getsockname()[1]
            here = origin_of(THIS_MACHINE.address if bind == EVERY_INTERFACE else bind, port)
            until_stopped.enter_context(noted(data, here))
            tables = Tables(Store(database), RunningClock(LoopClock()), SystemRandom())
            if fresh:
                tables.start_afresh()
            latest_survey = until_stopped.enter_context(kept_fresh(partial(survey, bind, address)))
            invitation = Invitation(latest_survey, port, wifi, address)
            app = create_app(tables, invitation, _names(bind, address), Assets(), connections)
            stop = _stop_on_signal()
            http_server(listener, app, sockets).start()
            mode = until_stopped.enter_context(keep.presenting(on_fail="pass"))
            print_banner(
                invitation,
                tv_here=f"{here}/tv",
                resumed=tables.find(MAIN).scene.in_play,
                awake=bool(mode.active),
                connections=connections,
            )
            if browser:
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=[f"{here}/tv"], daemon=True).start()
            stop.wait()
    except CannotOpen as error:
        if browser and not fresh and (running := origin_of_running(data)):
            click.echo(f"Cheat Party is already running. Opening {running}/tv")
            webbrowser.open(f"{running}/tv")
            return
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
