"""All-time figures, kept as running totals so that the history page never reads a log."""

import sqlite3
from typing import Any

from ..game.events import Player
from ..guests import names

PLAYERS_LISTED = 50

_COUNTS = ("games", "wins", "lies", "lies_through", "challenges", "challenges_right", "titles")
_FIND = (
    "SELECT min(rowid) FROM totals WHERE (look = ? OR other_look = ?) AND bot = ? AND level IS ?"
)
_INSERT = (
    "INSERT INTO totals (look, other_look, bot, level, name, character) VALUES (?, ?, ?, ?, ?, ?)"
)
_ADD = (
    "UPDATE totals SET name = ?, character = ?, "
    + ", ".join(f"{count} = {count} + ?" for count in _COUNTS)
    + " WHERE rowid = ?"
)
_LEADERS = (
    f"SELECT name, bot, level, character, {', '.join(_COUNTS)} FROM totals "
    "ORDER BY games DESC, wins DESC, name LIMIT ?"
)


def add(sql: sqlite3.Connection, player: Player, **counts: int) -> None:
    """Names that a table would treat as the same share a row, which shows the latest."""
    who = (*names.looks(player.name), player.bot, player.level)
    shown = (player.name, player.character)
    row = sql.execute(_FIND, who).fetchone()[0] or sql.execute(_INSERT, who + shown).lastrowid
    sql.execute(_ADD, (*shown, *(counts.get(count, 0) for count in _COUNTS), row))


def leaders(sql: sqlite3.Connection) -> list[dict[str, Any]]:
    return [
        {"name": name, "bot": bool(bot), "level": level, "character": character}
        | dict(zip(_COUNTS, counts, strict=True))
        for name, bot, level, character, *counts in sql.execute(_LEADERS, (PLAYERS_LISTED,))
    ]
