"""Games' events. They are rows of `moves` during a game, and are packed into `logs` after it.

A long game is packed and read in small steps, so that no other table waits for it.
"""

import zlib
from collections import deque
from collections.abc import Iterator, Sequence

import msgspec

from ..game.events import Event
from ..game.refusal import Refusal
from ..story.plays import bare
from .database import Database

ROWS_AT_ONCE = 400
EVENTS_AT_ONCE = 200

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(list[Event]).decode
_NOT_PACKED = b""
_ROWS = "SELECT version, events FROM moves WHERE game = ? AND version > ? ORDER BY version LIMIT ?"
_DELETE_ROWS = """DELETE FROM moves WHERE game = ?1 AND version IN
    (SELECT version FROM moves WHERE game = ?1 ORDER BY version LIMIT ?2)"""
_HALF_PACKED = "SELECT game FROM logs WHERE game IN (SELECT DISTINCT game FROM moves)"


class Damaged(Refusal):
    def __init__(self) -> None:
        super().__init__("damaged_game", "That stored game is damaged, so it cannot be shown.")


class Logs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._sql = database.sql
        self._to_pack: deque[str] = deque()
        self._packing: Iterator[None] | None = None

    def pick_up_after_restart(self) -> None:
        self._to_pack += (game for (game,) in self._sql.execute(_HALF_PACKED))

    def finish(self, game_id: str) -> None:
        """Call this inside the transaction that ends the game."""
        self._sql.execute("INSERT INTO logs (game, events) VALUES (?, ?)", (game_id, _NOT_PACKED))
        self._to_pack.append(game_id)

    def has(self, game_id: str) -> bool:
        return bool(self._sql.execute("SELECT 1 FROM logs WHERE game = ?", (game_id,)).fetchone())

    def whole(self, game_id: str) -> list[Event]:
        """A finished game's log."""
        try:
            if packed := self._column("events", game_id):
                return _decode(zlib.decompress(packed))
            return [each for rows in self._rows(game_id) for each in _decode(_joined(rows))]
        except (zlib.error, ValueError, TypeError):
            raise Damaged from None

    def bare_in_steps(self, game_id: str) -> Iterator[Sequence[Event]]:
        """A finished game's bare log. Between its steps, anything else may happen."""
        while self._column("events", game_id) == _NOT_PACKED and self.pack_a_little():
            yield []
        try:
            if packed := self._column("bare", game_id):
                yield from map(_decode, zlib.decompress(packed).splitlines())
            else:  # Format 1 kept only the whole.
                yield bare(self.whole(game_id))
        except (zlib.error, ValueError, TypeError):
            raise Damaged from None

    @property
    def has_packing_to_do(self) -> bool:
        return bool(self._to_pack)

    def pack_a_little(self) -> bool:
        """False if there was nothing to do. After a failure, the next start tries again."""
        if not self._to_pack:
            return False
        self._packing = self._packing or self._pack(self._to_pack[0])
        try:
            next(self._packing)
        except (StopIteration, Refusal, ValueError):
            self._to_pack.popleft()
            self._packing = None
        return True

    def clear(self) -> None:
        """Call this inside a transaction."""
        self._sql.execute("DELETE FROM moves WHERE game IN (SELECT game FROM logs)")
        self._sql.execute("DELETE FROM logs")

    def _pack(self, game_id: str) -> Iterator[None]:
        if self._column("events", game_id) == _NOT_PACKED:
            yield from self._compress(game_id)
        while self.has(game_id):
            with self._database.transaction() as sql:
                deleted = sql.execute(_DELETE_ROWS, (game_id, ROWS_AT_ONCE)).rowcount
            if deleted < ROWS_AT_ONCE:
                return
            yield

    def _compress(self, game_id: str) -> Iterator[None]:
        """`events` is one JSON list. `bare` is a list to a line, so that it is read in steps."""
        whole, lines = _Deflater(), _Deflater()
        kept: list[Event] = []
        opening = b"["
        for rows in self._rows(game_id):
            joined = _joined(rows)
            whole.add(opening + joined[1:-1])
            opening = b","
            kept += bare(_decode(joined))
            if len(kept) >= EVENTS_AT_ONCE:
                lines.add(_encode(kept) + b"\n")
                kept = []
            yield
        whole.add(b"]")
        lines.add(_encode(kept))
        update = "UPDATE logs SET events = ?, bare = ? WHERE game = ?"
        self._database.write(update, whole.finished(), lines.finished(), game_id)
        yield

    def _rows(self, game_id: str) -> Iterator[list[bytes]]:
        after = 0
        while rows := self._sql.execute(_ROWS, (game_id, after, ROWS_AT_ONCE)).fetchall():
            after = rows[-1][0]
            yield [events for _, events in rows]

    def _column(self, name: str, game_id: str) -> bytes | None:
        row = self._sql.execute(f"SELECT {name} FROM logs WHERE game = ?", (game_id,)).fetchone()
        return row[0] if row else None


class _Deflater:
    def __init__(self) -> None:
        self._stream = zlib.compressobj()
        self._parts: list[bytes] = []

    def add(self, data: bytes) -> None:
        self._parts.append(self._stream.compress(data))

    def finished(self) -> bytes:
        return b"".join([*self._parts, self._stream.flush()])


def _joined(lists: Sequence[bytes]) -> bytes:
    """Several JSON lists as one."""
    return b"[" + b",".join(each[1:-1] for each in lists) + b"]"
