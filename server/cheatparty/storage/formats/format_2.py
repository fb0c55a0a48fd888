"""Format 2, from format 1: standings in place of flags, and wins that belong to people.

This works on plain JSON, so that it does not change when the structs do.
"""

import sqlite3
import zlib
from contextlib import suppress
from typing import Any

from msgspec import json

from . import old_names

Json = dict[str, Any]
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, zlib.error)

_USUAL_WINDOW_S = 5
_TABLES = (
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "ALTER TABLE logs ADD COLUMN bare BLOB",
    "CREATE TABLE matches (id TEXT PRIMARY KEY, summary BLOB NOT NULL)",
    # `level` is null for a person, and for a bot of format 1. See `old_names.looks` for the looks.
    """CREATE TABLE totals (
        name TEXT NOT NULL, look TEXT NOT NULL, other_look TEXT NOT NULL,
        bot INTEGER NOT NULL, level TEXT, character TEXT NOT NULL,
        games INTEGER NOT NULL DEFAULT 0, wins INTEGER NOT NULL DEFAULT 0,
        lies INTEGER NOT NULL DEFAULT 0, lies_through INTEGER NOT NULL DEFAULT 0,
        challenges INTEGER NOT NULL DEFAULT 0, challenges_right INTEGER NOT NULL DEFAULT 0,
        titles INTEGER NOT NULL DEFAULT 0
    )""",
    "CREATE INDEX totals_by_look ON totals (look)",
    "CREATE INDEX totals_by_other_look ON totals (other_look)",
)
_ADD_TO_LOOK_ALIKE = """UPDATE totals SET
    games = games + ?, wins = wins + ?, lies = lies + ?, lies_through = lies_through + ?,
    challenges = challenges + ?, challenges_right = challenges_right + ?
    WHERE rowid = (SELECT min(rowid) FROM totals WHERE (look = ? OR other_look = ?) AND bot = ?)"""
_NEW_ROW = "INSERT INTO totals VALUES (?, ?, ?, ?, NULL, ?, ?, ?, ?, ?, ?, ?, 0)"


def upgrade(sql: sqlite3.Connection) -> None:
    for statement in _TABLES:
        sql.execute(statement)
    _merge_players(sql)
    for rowid, encoded in sql.execute("SELECT rowid, CAST(room AS BLOB) FROM tables").fetchall():
        try:
            upgraded = json.encode(_upgraded(sql, json.decode(encoded)))
        except DAMAGE:  # It is kept, and marked so that it cannot be taken for the new format.
            upgraded = b"format 1: " + encoded
        sql.execute("UPDATE tables SET room = ? WHERE rowid = ?", (upgraded, rowid))


def _upgraded(sql: sqlite3.Connection, room: Json) -> Json:
    _keep_long_window(room["rules"])
    events = []
    with suppress(*DAMAGE):  # A damaged game must not cost the table.
        _keep_long_window_in_game(sql, room["game"])
        events = _first_events(sql, room["game"])
    _upgrade_room(room, events)
    return room


def _merge_players(sql: sqlite3.Connection) -> None:
    rows = sql.execute("SELECT * FROM players ORDER BY games DESC, rowid").fetchall()
    for name, bot, character, *counts in rows:
        with suppress(*DAMAGE):
            looks = old_names.looks(name)
            if not sql.execute(_ADD_TO_LOOK_ALIKE, (*counts, *looks, bot)).rowcount:
                sql.execute(_NEW_ROW, (name, *looks, bot, character, *counts))
    sql.execute("DROP TABLE players")


def _keep_long_window(rules: Json) -> None:
    """Whoever chose a window's length does not have it cut short by playing ahead."""
    if rules["challenge_s"] != _USUAL_WINDOW_S:
        rules["protected_s"] = rules["challenge_s"]


def _keep_long_window_in_game(sql: sqlite3.Connection, game: str | None) -> None:
    query = "SELECT version, events FROM moves WHERE game = ? ORDER BY version LIMIT 1"
    for version, encoded in sql.execute(query, (game,)).fetchall():
        events = json.decode(encoded)
        _keep_long_window(events[0]["rules"])
        update = "UPDATE moves SET events = ? WHERE game = ? AND version = ?"
        sql.execute(update, (json.encode(events), game, version))


def _first_events(sql: sqlite3.Connection, game: str | None) -> list[Json]:
    """The start of an unfinished game's log, or the whole of a finished one's."""
    query = "SELECT events FROM moves WHERE game = ? ORDER BY version LIMIT 1"
    if row := sql.execute(query, (game,)).fetchone():
        return json.decode(row[0], type=list[Json])
    if row := sql.execute("SELECT events FROM logs WHERE game = ?", (game,)).fetchone():
        return json.decode(zlib.decompress(row[0]), type=list[Json])
    return []


def _upgrade_room(room: Json, events: list[Json]) -> None:
    wins = room.pop("wins")
    for person in room["seats"]:
        _upgrade_person(person, _standing_in_a_seat(person), wins)
    for person in room["audience"]:
        _upgrade_person(person, "waiting" if person.get("wants_seat", True) else "watching", wins)
    room["unclaimed_wins"] = wins
    hands = len(events[0].get("hands", ())) if events else 0
    room["dealt"] = [person["id"] for person in room["seats"][:hands]]
    room["last_turn"] = max([room["last_turn"], *(event.get("turn", 0) for event in events)])


def _upgrade_person(person: Json, standing: str, wins: dict[str, int]) -> None:
    person.update(standing=standing, wins=wins.pop(person["name"], 0))
    person.pop("wants_seat", None)
    person.pop("leaving", None)
    if "token_hash" in person:
        person.pop("level", None)


def _standing_in_a_seat(person: Json) -> str:
    leaving, wants_seat = person.get("leaving", False), person.get("wants_seat", True)
    if "token_hash" not in person:
        return "removed" if leaving else "bot"
    if leaving:
        return "left"
    if "level" in person:
        return "held" if wants_seat else "benched"
    return "playing" if wants_seat else "rising"
