"""Finished games in the database. A game gets here only by ending, so all of it may be shown."""

import zlib
from collections.abc import Sequence
from typing import Any

import msgspec

from ..game.events import Dealt, Ended, Event, Played
from ..game.house_rules import preset_of
from ..story.plays import figures
from .database import Database

GAMES_PER_PAGE = 20
PLAYERS_LISTED = 50

_COUNTS = ("games", "wins", "lies", "lies_through", "challenges", "challenges_right")
# Running totals, so that the history page never has to read the logs.
_ADD_TO_TOTALS = (
    "INSERT INTO players VALUES (?, ?, ?, 1, ?, ?, ?, ?, ?) "
    "ON CONFLICT (name, bot) DO UPDATE SET character = excluded.character, "
    + ", ".join(f"{count} = {count} + excluded.{count}" for count in _COUNTS)
)


class Archive:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._sql = database.sql

    def add(self, table: str, log: Sequence[Event], ended_at: float) -> None:
        """Call this inside the transaction that ends the game."""
        dealt, ended = log[0], log[-1]
        if not isinstance(dealt, Dealt) or not isinstance(ended, Ended):
            raise ValueError("Only a whole game can be archived")
        summary = {
            "id": dealt.game,
            "table": table,
            "ended": round(ended_at),
            "preset": preset_of(dealt.rules),
            "plays": sum(isinstance(event, Played) for event in log),
            "players": dealt.players,
            "winners": ended.places[0],
        }
        self._sql.execute("INSERT INTO games (summary) VALUES (?)", (msgspec.json.encode(summary),))
        packed = zlib.compress(msgspec.json.encode(log))
        self._sql.execute("INSERT INTO logs VALUES (?, ?)", (dealt.game, packed))
        for seat, (player, own) in enumerate(zip(dealt.players, figures(log), strict=True)):
            who = (player.name, player.bot, player.character)
            counts = (own.lies, own.lies_through, own.challenges, own.challenges_right)
            self._sql.execute(_ADD_TO_TOTALS, (*who, seat in ended.places[0], *counts))

    def log_of(self, game_id: str) -> list[Event] | None:
        row = self._sql.execute("SELECT events FROM logs WHERE game = ?", (game_id,)).fetchone()
        return msgspec.json.decode(zlib.decompress(row[0]), type=list[Event]) if row else None

    def page(self, number: int) -> dict[str, Any]:
        """Page `number`, or the nearest that exists."""
        total = self._sql.execute("SELECT count(*) FROM games").fetchone()[0]
        pages = max(1, -(-total // GAMES_PER_PAGE))
        number = min(max(1, number), pages)
        games = self._sql.execute(
            "SELECT summary FROM games ORDER BY number DESC LIMIT ? OFFSET ?",
            (GAMES_PER_PAGE, (number - 1) * GAMES_PER_PAGE),
        )
        players = self._sql.execute(
            "SELECT * FROM players ORDER BY games DESC, wins DESC, name LIMIT ?", (PLAYERS_LISTED,)
        )
        return {
            "page": number,
            "pages": pages,
            "total": total,
            "games": [msgspec.json.decode(summary) for (summary,) in games],
            "players": [
                {"name": name, "bot": bool(bot), "character": character}
                | dict(zip(_COUNTS, counts, strict=True))
                for name, bot, character, *counts in players
            ],
        }

    def clear(self) -> None:
        with self._database.transaction() as sql:
            for table in ("games", "logs", "players"):
                sql.execute(f"DELETE FROM {table}")
        # Deleted rows would otherwise linger in the file's free pages and in its journal.
        self._database.write("VACUUM")
        self._database.write("PRAGMA wal_checkpoint(TRUNCATE)")
