"""Live tables in the database: each one's room, and the events of its game so far."""

import sqlite3
import zlib
from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field

import msgspec

from ..game.events import Event
from ..game.state import Game, fold
from ..guests.room import Room
from ..story.chronicle import Story
from .archive import Archive
from .database import Database, damaged
from .logs import Damaged
from .settings import Settings

_encode = msgspec.json.Encoder().encode
_decode_events = msgspec.json.Decoder(list[Event]).decode
_APPEND = "INSERT INTO moves VALUES (?, ?, ?, ?)"
_FORGET_UNFINISHED = """DELETE FROM moves
    WHERE game = ?1 AND NOT EXISTS (SELECT 1 FROM logs WHERE game = ?1)"""


@dataclass
class StoredTable:
    room: Room
    version: int
    active_at: float
    log: list[Event] = field(default_factory=list)
    game: Game | None = None


class Store:
    """Each write is whole and durable when it returns, or raises NotSaved and leaves no trace."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.archive = Archive(database)
        self.settings = Settings(database)

    def together(self) -> AbstractContextManager[object]:
        """The writes made inside this all happen, or none does."""
        return self._database.transaction()

    def load(self) -> list[StoredTable]:
        try:
            self.archive.logs.pick_up_after_restart()
            rows = self._database.sql.execute("SELECT room, version, active_at FROM tables")
            return [self._restored(*row) for row in rows.fetchall()]
        except (sqlite3.Error, zlib.error, ValueError, LookupError, TypeError) as error:
            raise damaged(self._database.path, error) from None

    def append(self, room: Room, events: Sequence[Event], version: int, at: float) -> None:
        """Events that leave the room as it was."""
        self._database.write(_APPEND, room.game, version, at, _encode(events))

    def save(
        self,
        room: Room,
        events: Sequence[Event],
        version: int,
        at: float,
        game_before: str | None,
        story: Story | None = None,
    ) -> None:
        """A changed room, with the events that came with it. With a `story`, they end the game."""
        with self._database.transaction() as sql:
            row = (room.code, _encode(room), version, at)
            sql.execute("INSERT OR REPLACE INTO tables VALUES (?, ?, ?, ?)", row)
            if events and room.game:
                sql.execute(_APPEND, (room.game, version, at, _encode(events)))
            if story:
                self.archive.add(room, story, at)
            if room.game != game_before:
                sql.execute(_FORGET_UNFINISHED, (game_before,))

    def note_version(self, code: str, version: int) -> None:
        self._database.write("UPDATE tables SET version = ? WHERE code = ?", version, code)

    def note_active(self, code: str, at: float) -> None:
        self._database.write("UPDATE tables SET active_at = ? WHERE code = ?", at, code)

    def drop(self, room: Room) -> None:
        with self._database.transaction() as sql:
            sql.execute("DELETE FROM tables WHERE code = ?", (room.code,))
            sql.execute(_FORGET_UNFINISHED, (room.game,))

    def _restored(self, encoded_room: bytes, version: int, active_at: float) -> StoredTable:
        table = StoredTable(msgspec.json.decode(encoded_room, type=Room), version, active_at)
        game_id = table.room.game
        if game_id is None:
            return table
        if self.archive.has(game_id):
            with suppress(Damaged):  # The table then opens in its lobby.
                table.log = self.archive.logs.whole(game_id)
                table.game = fold(table.log)
            return table
        for version, at, events in self._moves(game_id):
            table.log += events
            table.version = max(table.version, version)
            table.active_at = max(table.active_at, at)
        table.game = fold(table.log)
        return table

    def _moves(self, game_id: str | None) -> list[tuple[int, float, list[Event]]]:
        query = "SELECT version, at, events FROM moves WHERE game = ? ORDER BY version"
        rows = self._database.sql.execute(query, (game_id,)).fetchall()
        return [(version, at, _decode_events(events)) for version, at, events in rows]
