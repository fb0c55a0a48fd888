"""Format 3, from format 2: seals on rooms and logs, a match with named states, and a household.

This works on plain JSON, so that it does not change when the structs do. Whatever is damaged is
left unsealed, and is set aside when its table is opened.
"""

import sqlite3
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec import json

from . import format_3_household
from .format_2 import DAMAGE, Json

_SEAL_VERSION = 2**62
_TABLES = (
    "ALTER TABLE tables ADD COLUMN seal INTEGER",
    "ALTER TABLE moves ADD COLUMN seal INTEGER",
    "CREATE TABLE set_aside (code TEXT, at REAL, cause TEXT, room BLOB)",
    "ALTER TABLE logs RENAME TO old_logs",
    "CREATE TABLE logs (game TEXT PRIMARY KEY, events BLOB NOT NULL)",
    "INSERT INTO logs SELECT game, events FROM old_logs",
    "DROP TABLE old_logs",
)
_MOVES = "SELECT CAST(events AS BLOB) FROM moves WHERE game = ? ORDER BY version"


def upgrade(sql: sqlite3.Connection) -> None:
    for statement in _TABLES:
        sql.execute(statement)
    _finish_packing(sql)
    format_3_household.upgrade(sql)
    for (game,) in sql.execute("SELECT DISTINCT game FROM moves").fetchall():
        with suppress(*DAMAGE):
            _seal_moves(sql, game)
    for rowid, encoded in sql.execute("SELECT rowid, CAST(room AS BLOB) FROM tables").fetchall():
        with suppress(*DAMAGE):
            room = json.encode(_upgraded_room(json.decode(encoded)))
            update = "UPDATE tables SET room = ?, seal = ? WHERE rowid = ?"
            sql.execute(update, (room, zlib.crc32(room), rowid))


def _finish_packing(sql: sqlite3.Connection) -> None:
    """Format 2 packed a finished game a little at a time, and may have been stopped halfway."""
    query = "SELECT game, events = x'' FROM logs WHERE game IN (SELECT DISTINCT game FROM moves)"
    for game, is_unpacked in sql.execute(query).fetchall():
        with suppress(*DAMAGE):
            if is_unpacked:
                packed = zlib.compress(json.encode(_whole(_rows(sql, game))))
                sql.execute("UPDATE logs SET events = ? WHERE game = ?", (packed, game))
            sql.execute("DELETE FROM moves WHERE game = ?", (game,))


def _seal_moves(sql: sqlite3.Connection, game: str) -> None:
    rows = _rows(sql, game)
    _whole(rows)
    seal = (game, _SEAL_VERSION, b"[]", sum(map(zlib.crc32, rows)))
    sql.execute("INSERT INTO moves VALUES (?, ?, 0, ?, ?)", seal)


def _rows(sql: sqlite3.Connection, game: str) -> list[bytes]:
    return [events for (events,) in sql.execute(_MOVES, (game,)).fetchall()]


def _whole(rows: Sequence[bytes]) -> list[Json]:
    events = [event for row in rows for event in json.decode(row, type=list[Json])]
    if not _has_every_turn(event for event in events if "turn" in event):
        raise ValueError("a move is missing")
    return events


def _has_every_turn(events: Iterable[Json]) -> bool:
    """Each turn begins, has its play or pass, and only then anything else."""
    turn, has_moved = None, True
    for event in events:
        begins, moves = event["is"] == "TurnBegan", event["is"] in ("Played", "Passed")
        if begins and turn is None:
            turn = event["turn"] - 1
        if turn is None or event["turn"] != turn + begins or has_moved == moves:
            return False
        turn, has_moved = event["turn"], not begins
    return True


def _upgraded_room(room: Json) -> Json:
    if match := room.get("match"):
        is_final = match.pop("final_announced") or len(match["rounds"]) + 1 == match["games"]
        match["state"] = "over" if match.pop("over") else "final" if is_final else "on"
    if room.get("games_dealt"):
        room.setdefault("demo", "done")
    return room
