"""`cheat-party bot`: seats someone's own bot at a live table, over the socket that phones use."""

import re
import secrets
import signal
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import click
import socketio
from socketio.exceptions import SocketIOError

from ..bots.bot import Command
from ..bots.entrants import BotError, enter
from ..bots.visitor import Visitor
from ..guests.names import MAX_CHARACTERS
from ..party.tables import MAIN
from ..views.shapes import View

RETRY_S = 1.0
TIMEOUT_S = 10
# Refusals that only a wrong move earns. The rest mean that the table has moved on meanwhile.
ILLEGAL = {
    *("bad_command", "bad_rank", "no_cards", "not_your_cards", "too_many_cards"),
    *("no_passing", "must_lead", "own_play", "too_early"),
}


class Address(NamedTuple):
    origin: str
    path: str  # Under which a proxy serves it, or empty.
    table: str

    @property
    def url(self) -> str:
        return self.origin + self.path


def _address(_context: click.Context, _flag: click.Parameter, url: str) -> Address:
    with suppress(ValueError):
        parts = urlsplit(url if "//" in url else f"http://{url}")
        page = re.fullmatch(r"(.*?)(?:/t/(\w+))?(?:/tv|/history)?/?", parts.path)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and page:
            return Address(f"{parts.scheme}://{parts.netloc}", page[1], page[2] or MAIN)
    example = "http://192.168.1.20:8052 or http://192.168.1.20:8052/t/KQZM"
    raise click.BadParameter(f"{url!r} is not a table's address, such as {example}.")


@click.command()
@click.argument("which", metavar="FILE.py:CLASS")
@click.option("--url", required=True, callback=_address, metavar="URL", help="As on the TV.")
@click.option("--name", metavar="NAME", help="Its name at the table. Default: the class's.")
def bot(which: str, url: Address, name: str | None) -> None:
    """Seat your own bot at a table that is running. Ctrl+C makes it leave."""
    try:
        visitor = Visitor(enter(which), name or which.rpartition(":")[2][:MAX_CHARACTERS])
        Visit(visitor, url).stay()
    except BotError as error:
        raise click.ClickException(str(error)) from error
    except KeyboardInterrupt:
        click.echo("Left the table.")


class Visit:
    """One token's stay at a table, through any number of connections."""

    def __init__(self, visitor: Visitor, address: Address) -> None:
        self._visitor, self._address = visitor, address
        self._auth = {"token": secrets.token_hex(24), "table": address.table}
        self._views: SimpleQueue[tuple[View, float]] = SimpleQueue()
        self._refusal: str | None = None
        self._client = socketio.Client(reconnection=False, handle_sigint=False)
        self._client.on("view", lambda view: self._views.put((view, time.monotonic())))
        self._client.on("connect_error", self._refused)

    def stay(self) -> None:
        if not self._connect():
            raise BotError(f"No game answers at {self._address.url}. Is it running there?")
        # Being told to stop unwinds like Ctrl+C, so that the bot leaves its seat.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.default_int_handler)
        try:
            while True:
                with suppress(SocketIOError):
                    self._play()
                click.echo("Lost the table. Trying again until it is back.")
                self._client.disconnect()
                while not self._connect():
                    time.sleep(RETRY_S)
                click.echo("Back at the table.")
        finally:
            with suppress(SocketIOError):
                self._send({"do": "leave"})
            self._client.disconnect()

    def _connect(self) -> bool:
        """False while nothing answers. A refusal is final."""
        with suppress(SocketIOError):
            self._client.connect(
                self._address.origin,
                auth=self._auth,
                socketio_path=f"{self._address.path}/socket.io",
                transports=["websocket"],
                wait_timeout=TIMEOUT_S,
            )
        if self._refusal:
            raise BotError(f"The table at {self._address.url} said: {self._refusal}")
        return bool(self._client.connected)

    def _refused(self, error: object) -> None:
        if isinstance(error, dict) and "data" in error:
            self._refusal = error["data"]["message"]

    def _play(self) -> None:
        """Answer views until the connection is lost."""
        while self._client.connected:
            try:
                view, arrived_at = self._views.get(timeout=RETRY_S)
            except Empty:
                continue
            for command, after_s in self._visitor.answers(view):
                time.sleep(max(0, arrived_at + after_s - time.monotonic()))
                self._check(view, command, self._send(command))

    def _send(self, command: Command) -> dict[str, Any]:
        answer: dict[str, Any] = self._client.call("act", command, timeout=TIMEOUT_S)
        return answer

    def _check(self, view: View, command: Command, answer: dict[str, Any]) -> None:
        if command["do"] == "join":
            if not answer["ok"]:
                raise BotError(f"{command['name']} could not join: {answer['message']}")
            click.echo(f"{command['name']} has joined. Ctrl+C leaves the table.")
        elif not answer["ok"] and answer["error"] in ILLEGAL:
            cause = f"made an illegal move, {command!r}: {answer['message']}"
            raise self._visitor.fault(view, cause)
