"""The owner's backup, and waiting for the database's other threads without holding up a table."""

import sqlite3
from collections.abc import Iterator
from concurrent.futures import Future
from datetime import date
from typing import TypeVar

import gevent
from flask import Blueprint, Response, request

from ..game.refusal import Refusal
from ..storage.database import Database
from ..storage.files import Unreadable
from .owner import is_owner, require_owner
from .server import SHORTEST_DELAY_S

T = TypeVar("T")

_POLL_S = 0.01


def backup_routes(database: Database) -> Blueprint:
    routes = Blueprint("backup", __name__)

    @routes.get("/backup")
    def backup() -> Response:
        require_owner()
        try:
            pieces = _result_of(database.export())
        except (OSError, sqlite3.Error, Unreadable) as error:
            raise Refusal("no_backup", f"The backup could not be made: {error}.") from None
        response = Response(_unhurried(pieces), mimetype="application/vnd.sqlite3")
        response.content_length = sum(map(len, pieces))
        name = f"cheat-party-{date.today()}.sqlite3"
        response.headers.set("Content-Disposition", "attachment", filename=name)
        return response

    @routes.after_app_request
    def finish_erasing(response: Response) -> Response:
        """The owner is told that something is deleted only once no copy holds it."""
        if request.method != "GET" and database.erasure and is_owner():
            _result_of(database.erasure)
        return response

    return routes


def _unhurried(pieces: list[bytes]) -> Iterator[bytes]:
    for piece in pieces:
        yield piece
        gevent.sleep(SHORTEST_DELAY_S)  # The tables get their turn, however fast it is being read.


def _result_of(future: Future[T]) -> T:
    while not future.done():
        gevent.sleep(_POLL_S)
    return future.result()
