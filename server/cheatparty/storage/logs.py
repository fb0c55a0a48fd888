"""Games' events. They are sealed rows of `moves` during a game, and one row of `logs` after it."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from ..game.events import Event
from ..game.refusal import Refusal
from .database import Database

# The seal is the sum of the checksums of a game's rows. It is in one more row, which sorts last,
# so that a move and its seal are one statement, and usually one page.
SEAL_VERSION = 2**62
_APPEND = f"""INSERT INTO moves VALUES (?, ?, ?, ?, NULL), (?, {SEAL_VERSION}, 0, x'5b5d', ?)
    ON CONFLICT (game, version) DO UPDATE SET seal = seal + excluded.seal"""
_ROWS = "SELECT version, at, CAST(events AS BLOB), seal FROM moves WHERE game = ? ORDER BY version"
_QUICKEST = 1  # Every table waits while a log is compressed.

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(list[Event]).decode


class Damaged(Refusal):
    def __init__(self) -> None:
        super().__init__("damaged_game", "That stored game is damaged, so it cannot be shown.")


class SoFar(NamedTuple):
    events: list[Event]
    version: int  # Of the latest move, and its Unix time.
    at: float


class Logs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def append(self, game_id: str | None, events: Sequence[Event], version: int, at: float) -> None:
        encoded = _encode(events)
        self._database.write(_APPEND, game_id, version, at, encoded, game_id, zlib.crc32(encoded))

    def so_far(self, game_id: str) -> SoFar:
        """An unfinished game's log. ValueError if a row is damaged or missing."""
        *rows, (_, _, _, seal) = self._database.sql.execute(_ROWS, (game_id,)).fetchall() or [
            (0,) * 4
        ]
        if not rows or seal != sum(zlib.crc32(events) for _, _, events, _ in rows):
            raise ValueError("a move is missing or unreadable")
        version, at = msgspec.convert(rows[-1][:2], tuple[int, float])
        return SoFar([each for _, _, events, _ in rows for each in _decode(events)], version, at)

    def finish(self, game_id: str, log: Sequence[Event]) -> None:
        """Call this inside the transaction that ends the game."""
        packed = zlib.compress(_encode(log), _QUICKEST)
        self._database.sql.execute("INSERT INTO logs VALUES (?, ?)", (game_id, packed))
        self.forget_unfinished(game_id)

    def forget_unfinished(self, game_id: str | None) -> None:
        self._database.sql.execute("DELETE FROM moves WHERE game = ?", (game_id,))

    def has(self, game_id: str) -> bool:
        return bool(
            self._database.sql.execute("SELECT 1 FROM logs WHERE game = ?", (game_id,)).fetchone()
        )

    def whole(self, game_id: str) -> list[Event]:
        """A finished game's log."""
        row = self._database.sql.execute(
            "SELECT events FROM logs WHERE game = ?", (game_id,)
        ).fetchone()
        try:
            return _decode(zlib.decompress(row[0]))
        except (zlib.error, ValueError, TypeError):
            raise Damaged from None
