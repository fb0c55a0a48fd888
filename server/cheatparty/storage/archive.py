"""Finished games in the database. A game gets here only by ending, so all of it may be shown."""

import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

import msgspec

from ..game.events import Dealt, Ended, Event, Played, Player
from ..game.house_rules import preset_of
from ..game.refusal import Refusal
from ..story.plays import figures
from . import totals
from .database import Database

GAMES_PER_PAGE = 20


class Summary(msgspec.Struct):
    """One line of the history page."""

    id: str
    table: str
    ended: int
    preset: str | None
    plays: int
    players: tuple[Player, ...]
    winners: tuple[int, ...]


class Damaged(Refusal):
    def __init__(self) -> None:
        super().__init__("damaged_game", "That stored game is damaged, so it cannot be shown.")


class Archive:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._sql = database.sql

    def add(self, table: str, log: Sequence[Event], ended_at: float) -> None:
        """Call this inside the transaction that ends the game."""
        dealt, ended = log[0], log[-1]
        if not isinstance(dealt, Dealt) or not isinstance(ended, Ended):
            raise ValueError("Only a whole game can be archived")
        played = sum(isinstance(event, Played) for event in log)
        preset, winners = preset_of(dealt.rules), ended.places[0]
        summary = Summary(
            dealt.game, table, round(ended_at), preset, played, dealt.players, winners
        )
        self._sql.execute("INSERT INTO games (summary) VALUES (?)", (msgspec.json.encode(summary),))
        packed = zlib.compress(msgspec.json.encode(log))
        self._sql.execute("INSERT INTO logs VALUES (?, ?)", (dealt.game, packed))
        for seat, (player, own) in enumerate(zip(dealt.players, figures(log), strict=True)):
            counts = msgspec.structs.asdict(own)
            totals.add(self._sql, player, games=1, wins=seat in winners, **counts)

    def has(self, game_id: str) -> bool:
        return bool(self._sql.execute("SELECT 1 FROM logs WHERE game = ?", (game_id,)).fetchone())

    def log_of(self, game_id: str) -> list[Event] | None:
        row = self._sql.execute("SELECT events FROM logs WHERE game = ?", (game_id,)).fetchone()
        try:
            return msgspec.json.decode(zlib.decompress(row[0]), type=list[Event]) if row else None
        except (zlib.error, ValueError, TypeError):
            raise Damaged from None

    def page(self, number: int) -> dict[str, Any]:
        """Page `number`, or the nearest that exists."""
        total = self._sql.execute("SELECT count(*) FROM games").fetchone()[0]
        pages = max(1, -(-total // GAMES_PER_PAGE))
        number = min(max(1, number), pages)
        rows = self._sql.execute(
            "SELECT CAST(summary AS BLOB) FROM games ORDER BY number DESC LIMIT ? OFFSET ?",
            (GAMES_PER_PAGE, (number - 1) * GAMES_PER_PAGE),
        ).fetchall()
        games = _readable(rows, Summary)
        return {
            "page": number,
            "pages": pages,
            "total": total,
            "games": games,
            "damaged": len(rows) - len(games),
            "players": totals.leaders(self._sql),
        }

    def clear(self) -> None:
        with self._database.transaction() as sql:
            for table in ("games", "logs", "matches", "totals"):
                sql.execute(f"DELETE FROM {table}")
        self._database.scrub()


def _readable(rows: Iterable[tuple[bytes]], shape: type) -> list[dict[str, Any]]:
    """As plain values, without the rows that are damaged."""
    whole = []
    for (encoded,) in rows:
        with suppress(ValueError):
            whole.append(msgspec.to_builtins(msgspec.json.decode(encoded, type=shape)))
    return whole
