"""Running the party, from opening its data to an orderly stop."""

import socket
import threading
import webbrowser
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import SystemRandom

import click
from gevent.event import Event

from ..party.tables import MAIN, Tables
from ..party.timing.clock import RunningClock
from ..storage.database import CannotOpen, Database, NotSaved
from ..storage.store import Store
from ..web.address import Address
from ..web.app import create_app
from ..web.assets import Assets
from ..web.invitation import Invitation
from ..web.limits import connections_within
from ..web.server import LoopClock, http_server
from ..web.wifi import Wifi
from . import console, owner_key, restored
from .addresses import EVERY_INTERFACE, THIS_MACHINE, kept_fresh, survey
from .awake import Awake
from .banner import notices_of, owners_link, print_banner
from .listening import listen, make_room_for_sockets
from .names import own_names
from .running import noted, origin_of_running
from .stopping import stop_requests

CHECK_EVERY_S = 2


@dataclass(frozen=True)
class Options:
    port: int | None
    bind: str
    address: Address | None
    data: Path
    browser: bool
    fresh: bool
    restore: Path | None
    wifi: Wifi | None


def serve(options: Options) -> None:
    console.prepare()
    try:
        with stop_requests() as stop, ExitStack() as until_stopped:
            _run(options, stop, until_stopped)
    except CannotOpen as error:
        only_wants_the_tv = options.browser and not (options.fresh or options.restore)
        if only_wants_the_tv and (running := origin_of_running(options.data)):
            console.say(f"Cheat Party is already running. Opening {running}/tv")
            webbrowser.open(owners_link(f"{running}/tv", _key_in(options.data)))
            return
        raise click.ClickException(str(error)) from None
    except NotSaved as error:
        raise click.ClickException(f"{error.message} Free some space for {options.data}.") from None
    console.say("Stopped. The next start brings everything back.")


def _run(options: Options, stop: Event, until_stopped: ExitStack) -> None:
    bind, address = options.bind, options.address
    sockets = make_room_for_sockets()
    connections = connections_within(sockets)
    # The port comes first: --fresh and --restore must not change the data and then fail to start.
    listener = until_stopped.enter_context(listen(bind, options.port))
    awake = until_stopped.enter_context(closing(Awake()))
    database = until_stopped.enter_context(closing(Database(options.data, options.restore)))
    if options.restore:
        restored.note(options.data, options.restore)
    key = _key_in(options.data)
    port = listener.getsockname()[1]
    here = Address(THIS_MACHINE.address if bind == EVERY_INTERFACE else bind).url(port)
    until_stopped.enter_context(noted(options.data, here))
    tables = Tables(Store(database), RunningClock(LoopClock()), SystemRandom())
    if options.fresh:
        tables.start_afresh()
    given_host = address.host if address else None
    latest_survey = until_stopped.enter_context(kept_fresh(partial(survey, bind, given_host)))
    invitation = Invitation(latest_survey, port, options.wifi, address)
    names = [*own_names(socket.gethostname()), given_host or bind, bind]
    app = create_app(tables, invitation, names, Assets(), key, connections)
    http_server(listener, app, sockets).start()
    resumed = tables.find(MAIN).scene.in_play
    notices = list(notices_of(database, resumed=resumed, connections=connections))
    print_banner(invitation, here=here, key=key, notices=notices)
    if options.browser:
        # Some browsers do not return until they are closed.
        link = owners_link(f"{here}/tv", key)
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
    while not stop.wait(CHECK_EVERY_S):
        awake.set(any(table.screens for table in tables))
        with suppress(NotSaved):
            database.check_files()


def _key_in(data: Path) -> str:
    try:
        return owner_key.read_or_make(data)
    except OSError as error:
        path = data / owner_key.FILE_NAME
        raise click.ClickException(f"Cannot keep the owner's key in {path} ({error}).") from None
