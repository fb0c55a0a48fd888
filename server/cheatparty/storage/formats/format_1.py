"""Format 1, from an empty file."""

import sqlite3

_TABLES = (
    """CREATE TABLE tables (
        code TEXT PRIMARY KEY, room BLOB NOT NULL, version INTEGER NOT NULL, active_at REAL NOT NULL
    )""",
    # The key is the table's own order, so a move usually writes one page.
    """CREATE TABLE moves (
        game TEXT NOT NULL, version INTEGER NOT NULL, at REAL NOT NULL, events BLOB NOT NULL,
        PRIMARY KEY (game, version)
    ) WITHOUT ROWID""",
    "CREATE TABLE games (number INTEGER PRIMARY KEY, summary BLOB NOT NULL)",
    "CREATE TABLE logs (game TEXT PRIMARY KEY, events BLOB NOT NULL)",
    """CREATE TABLE players (
        name TEXT NOT NULL, bot INTEGER NOT NULL, character TEXT NOT NULL,
        games INTEGER NOT NULL, wins INTEGER NOT NULL,
        lies INTEGER NOT NULL, lies_through INTEGER NOT NULL,
        challenges INTEGER NOT NULL, challenges_right INTEGER NOT NULL,
        PRIMARY KEY (name, bot)
    )""",
)


def upgrade(sql: sqlite3.Connection) -> None:
    for statement in _TABLES:
        sql.execute(statement)
