"""The SQLite file: its format, opening it safely, and transactions."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from ..game.refusal import Refusal
from . import formats
from .formats import FORMAT_VERSION

FILE_NAME = "cheat-party.sqlite3"

log = logging.getLogger(__name__)


class CannotOpen(Exception):
    """The data cannot be used. The message tells the host why, and what to do."""


class NotSaved(Refusal):
    def __init__(self, cause: sqlite3.Error) -> None:
        super().__init__("not_saved", f"That could not be saved, so it did not happen: {cause}.")


def damaged(path: Path, cause: object) -> CannotOpen:
    return CannotOpen(
        f"The saved games in {path} are damaged ({cause}). The file has been kept. "
        "To play now, move it away or choose another folder with --data."
    )


class Database:
    def __init__(self, folder: Path | None) -> None:
        """Open the data in `folder` for this process alone. None keeps it in memory."""
        self.path = folder / FILE_NAME if folder else Path(":memory:")
        self._on_disk = folder is not None
        self._failing = False
        try:
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
            self.sql = sqlite3.connect(self.path, timeout=0, isolation_level=None)
        except (OSError, sqlite3.Error) as error:
            raise self._explained(error) from None
        try:
            self._prepare()
        except (OSError, sqlite3.Error, CannotOpen) as error:
            self.sql.close()
            raise error if isinstance(error, CannotOpen) else self._explained(error) from None

    def write(self, statement: str, *values: object) -> None:
        """One statement. Outside a transaction, it is one by itself."""
        try:
            self.sql.execute(statement, values)
        except sqlite3.Error as error:
            raise self._not_saved(error) from None
        self._failing &= self.sql.in_transaction

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Inside another transaction, this is only a part of that one."""
        if self.sql.in_transaction:
            yield self.sql
            return
        try:
            with self.sql:
                self.sql.execute("BEGIN")
                yield self.sql
        except sqlite3.Error as error:
            raise self._not_saved(error) from None
        self._failing = False

    def scrub(self) -> None:
        """Deleted rows would otherwise linger in free pages, in the journal and in backups."""
        self.write("VACUUM")
        self.write("PRAGMA wal_checkpoint(TRUNCATE)")
        if self._on_disk:
            for version in range(1, FORMAT_VERSION):
                self._backup_path(version).unlink(missing_ok=True)

    def close(self) -> None:
        self.sql.close()

    def _prepare(self) -> None:
        # One damaged letter must not keep every other row from being read.
        self.sql.text_factory = partial(str, encoding="utf-8", errors="replace")
        # The lock lasts until the process ends, however it ends, and keeps a second server out.
        self.sql.execute("PRAGMA locking_mode = EXCLUSIVE")
        self.sql.execute("PRAGMA cache_size = 1000")  # Pages: a few for each table in play.
        self.sql.execute("PRAGMA page_size = 1024")  # Each commit writes whole pages.
        self.sql.executescript("BEGIN EXCLUSIVE; ROLLBACK;")
        is_new = self._value("SELECT count(*) FROM sqlite_master") == 0
        version: int = self._value("PRAGMA user_version")
        if not is_new and self._value("PRAGMA application_id") != formats.APPLICATION_ID:
            raise damaged(self.path, "it is another program's database")
        if version > FORMAT_VERSION:
            raise CannotOpen(
                f"The saved games in {self.path} come from a newer Cheat Party (format {version}; "
                f"this one reads {FORMAT_VERSION}). Upgrade, or choose another folder with --data."
            )
        if self._value("PRAGMA quick_check(1)") != "ok":
            raise damaged(self.path, "they fail SQLite's check")
        self.sql.execute("PRAGMA journal_mode = WAL")
        # A checkpoint waits for the disk, and every table waits with it, so they are kept rare.
        self.sql.execute("PRAGMA wal_autocheckpoint = 16000")
        # A commit outlives a killed process. Only a power cut can cost the last few moves.
        self.sql.execute("PRAGMA synchronous = NORMAL")
        # On macOS a plain sync stops at the drive's cache, so a power cut could tear the file.
        self.sql.execute("PRAGMA checkpoint_fullfsync = ON")
        if version < FORMAT_VERSION:
            self._upgrade(version, back_up=not is_new)

    def _upgrade(self, version: int, *, back_up: bool) -> None:
        if back_up:
            self._back_up(self._backup_path(version))
        try:
            with self.sql:  # One transaction, so that a kill halfway leaves the old format whole.
                self.sql.execute("BEGIN")
                formats.upgrade(self.sql, version)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise damaged(self.path, error) from None

    def _back_up(self, path: Path) -> None:
        unfinished = path.with_suffix(".partial")
        unfinished.unlink(missing_ok=True)
        self.sql.execute("VACUUM INTO ?", (str(unfinished),))
        unfinished.replace(path)

    def _backup_path(self, version: int) -> Path:
        return self.path.with_suffix(f".format-{version}.sqlite3")

    def _value(self, query: str) -> Any:
        return self.sql.execute(query).fetchone()[0]

    def _explained(self, error: Exception) -> CannotOpen:
        kind = getattr(error, "sqlite_errorname", "")
        if kind.startswith("SQLITE_BUSY"):
            return CannotOpen(
                f"Another Cheat Party is already using {self.path}. "
                "Stop that one, or choose another folder with --data."
            )
        if kind.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return damaged(self.path, error)
        return CannotOpen(
            f"Cannot save games in {self.path} ({error}). "
            "Check that the disk has space and is writable, or choose another folder with --data."
        )

    def _not_saved(self, error: sqlite3.Error) -> NotSaved:
        if not self._failing:
            log.error("Cannot write to %s (%s). Play waits until there is space.", self.path, error)
        self._failing = True
        return NotSaved(error)
