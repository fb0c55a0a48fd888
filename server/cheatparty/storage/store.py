"""Live tables in the database: each one's room, and the events of its game so far."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from ..game.events import Event
from ..game.state import Game, fold
from ..guests.room import Room
from .archive import Archive, Ending
from .database import Database
from .settings import Settings

# Someone's coming or going raises the version and is not stored, so a restart leaps past them all.
VERSIONS_UNSTORED = 1_000_000
_MORE_TURNS_THAN_A_GAME_HAS = 10_000

_encode = msgspec.json.Encoder().encode
_ROWS = "SELECT rowid, code, CAST(room AS BLOB), seal, version, active_at FROM tables"
_SAVE = """INSERT INTO tables VALUES (?, ?, ?, ?, ?) ON CONFLICT (code) DO UPDATE SET
    room = excluded.room, version = excluded.version, active_at = excluded.active_at,
    seal = excluded.seal"""


class Row(NamedTuple):
    """A table as it was found in the file, where anything may have happened to it."""

    rowid: int
    code: Any
    room: bytes
    seal: Any
    version: Any
    active_at: Any


@dataclass
class StoredTable:
    room: Room
    version: int
    active_at: float
    log: list[Event] = field(default_factory=list)
    game: Game | None = None


class Entry(NamedTuple):
    """One change at one table."""

    before: Room
    room: Room | None  # None if it is as before.
    events: Sequence[Event]
    ending: Ending | None  # If the events end the game with a result.
    version: int
    at: float


class Store:
    """Each write is whole and durable when it returns, or raises and leaves no trace."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.archive = Archive(database)
        self.settings = Settings(database)
        self._logs = self.archive.logs

    def rows(self) -> list[Row]:
        return [Row(*each) for each in self.database.sql.execute(_ROWS).fetchall()]

    def load(self, row: Row) -> StoredTable:
        """Raises if the table or its game is damaged."""
        table = _without_its_game(row)
        if (game_id := table.room.game) is None:
            return table
        if self._logs.has(game_id):
            table.log = self._logs.whole(game_id)
        else:
            table.log, version, at = self._logs.so_far(game_id)
            table.version = max(table.version, version + VERSIONS_UNSTORED)
            table.active_at = max(table.active_at, at)
        table.game = fold(table.log)
        return table

    def open(self, room: Room, at: float, version: int = 1) -> StoredTable:
        self._save(room, version, at)
        return StoredTable(room, version, at)

    def write(self, entries: Sequence[Entry]) -> None:
        match entries:
            case [Entry(room=None) as move]:  # Most changes are this one statement.
                self._write(move)
            case [_, *_]:
                with self.database.transaction():
                    for entry in entries:
                        self._write(entry)

    def drop(self, room: Room) -> None:
        with self.database.transaction() as sql:
            sql.execute("DELETE FROM tables WHERE code = ?", (room.code,))
            self._logs.forget_unfinished(room.game)

    def set_game_aside(self, row: Row, cause: Exception, at: float) -> StoredTable:
        """Its moves stay in the file. Raises if the table itself is damaged."""
        table = _without_its_game(row)
        if table.room.game is None:
            raise cause
        last_turn = table.room.last_turn + _MORE_TURNS_THAN_A_GAME_HAS  # Turns never repeat.
        room = replace(table.room, game=None, last_turn=last_turn, set_aside="game")
        return self._in_place_of(row, cause, room, at, table.version + VERSIONS_UNSTORED)

    def set_table_aside(self, row: Row, cause: Exception, at: float) -> StoredTable:
        return self._in_place_of(row, cause, Room(str(row.code), set_aside="table"), at, 1)

    def forget_all_but(self, games_in_play: Sequence[str | None], entries: Sequence[Entry]) -> None:
        """Delete the history, and whatever was set aside, in one transaction with `entries`."""
        with self.database.erasing(nearly_all=True) as sql:
            self.write(entries)
            self.archive.clear()
            sql.execute("DELETE FROM set_aside")
            marks = ", ".join("?" * len(games_in_play))
            kept = [each or "" for each in games_in_play]
            sql.execute(f"DELETE FROM moves WHERE game NOT IN ({marks})", kept)

    def write_with(
        self, edit: Callable[[], None], entries: Sequence[Entry], *, erases: bool = False
    ) -> None:
        """An edit of the household, in one transaction with what it does to the tables."""
        with self.database.erasing() if erases else self.database.transaction():
            edit()
            self.write(entries)

    def set_damaged_members_aside(self, at: float) -> bool:
        with self.database.transaction():
            return self.archive.members.set_damage_aside(at)

    def _in_place_of(
        self, row: Row, cause: Exception, room: Room, at: float, version: int
    ) -> StoredTable:
        with self.database.transaction() as sql:
            aside = (room.code, at, ascii(cause), row.room)
            sql.execute("INSERT INTO set_aside VALUES (?, ?, ?, ?)", aside)
            sql.execute("DELETE FROM tables WHERE rowid = ? OR code = ?", (row.rowid, room.code))
            return self.open(room, at, version)

    def _write(self, entry: Entry) -> None:
        room = entry.room or entry.before
        if entry.room:
            self._save(room, entry.version, entry.at)
        if entry.ending:
            self.archive.add(room, entry.ending, entry.at)
        elif entry.events and room.game:
            self._logs.append(room.game, entry.events, entry.version, entry.at)
        if entry.room:  # After the game, which may have made them a card.
            self.archive.members.follow(entry.before, room)
        if room.game != entry.before.game:
            self._logs.forget_unfinished(entry.before.game)

    def _save(self, room: Room, version: int, at: float) -> None:
        encoded = _encode(room)
        self.database.write(_SAVE, room.code, encoded, version, at, zlib.crc32(encoded))


def _without_its_game(row: Row) -> StoredTable:
    room = msgspec.json.decode(row.room, type=Room)
    if (row.code, row.seal) != (room.code, zlib.crc32(row.room)):
        raise ValueError("it is not as it was stored")
    version, active_at = msgspec.convert((row.version, row.active_at), tuple[int, float])
    return StoredTable(room, version + VERSIONS_UNSTORED, active_at)
