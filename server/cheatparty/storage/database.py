"""The open SQLite file: transactions, and the upkeep that runs beside them in other threads."""

import logging
import os
import secrets
import sqlite3
import sys
import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from ..game.refusal import Refusal
from . import files, opening
from .backups import ERASING, Backups
from .checkpoints import Checkpoints, Writes
from .files import FILE_NAME, TooNew
from .opening import CannotRestore, Fallback

__all__ = ["FILE_NAME", "CannotOpen", "Database", "NotSaved"]

# Tables wait while the file is rewritten, so a larger one is left until the server stops.
_QUICK_VACUUM_PAGES = 2000
_CHECKPOINT_TRIES = 20
_GAMES = "SELECT max(rowid) FROM games"

log = logging.getLogger(__name__)


class CannotOpen(Exception):
    """The data cannot be used. The message tells the host why, and what to do."""


class NotSaved(Refusal):
    def __init__(self, cause: Exception) -> None:
        super().__init__("not_saved", f"That could not be saved, so it did not happen: {cause}.")


class Database:
    """Read `sql` at each use, and never keep it: it changes if the file has to be opened again."""

    sql: sqlite3.Connection

    def __init__(self, folder: Path | None, restore: Path | None = None) -> None:
        """Open the data in `folder` for this process alone. None keeps it in memory.

        `restore` is a backup to put in its place first.
        """
        self.path = folder / FILE_NAME if folder else Path(":memory:")
        self.fallback_opened: Fallback | None = None
        self._games_at_opening: int | None = None
        self._games: int | None = None  # The number of the latest that this server stored.
        self._checked_ns = 0  # The file's modification time when it last had that game.
        self.kept_before_restore: Path | None = None
        self.erasure: Future[None] | None = None  # The latest, which may still be under way.
        self._backups = Backups(folder) if folder else None
        self._writes = Writes()
        self._upkeep = ThreadPoolExecutor(1, "backups")
        self._until_closed = ExitStack()
        self._failing = self._needs_vacuum = self._is_closed = False
        if folder is None:
            self.sql = self._until_closed.enter_context(closing(files.connect(None)))
            files.upgrade(self.sql, 0)
            return
        try:
            self._open_folder(folder, restore)
        except (OSError, sqlite3.Error, TooNew, CannotRestore) as error:
            self._until_closed.close()
            raise self._explained(error) from None

    @property
    def fallback(self) -> Fallback | None:
        """What was opened in place of an unreadable file. It is news until a game has finished."""
        is_news = self.fallback_opened and files.value(self.sql, _GAMES) == self._games_at_opening
        return self.fallback_opened if is_news else None

    def write(self, statement: str, *values: object) -> None:
        """One statement. Outside a transaction, it is one by itself."""
        try:
            if not self.sql.in_transaction:
                self.check_files()
            with self._writes.lock:
                self.sql.execute(statement, values)
                self._writes.note()
        except sqlite3.Error as error:
            raise self._not_saved(error) from None
        self._failing &= self.sql.in_transaction

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Inside another transaction, this is only a part of that one."""
        if self.sql.in_transaction:
            yield self.sql
            return
        self.check_files()
        try:
            with self._writes.lock, self.sql:
                self.sql.execute("BEGIN")
                yield self.sql
                games = files.value(self.sql, _GAMES)
                self._writes.note()
        except sqlite3.Error as error:
            raise self._not_saved(error) from None
        self._games, self._failing = games, False

    @contextmanager
    def erasing(self, *, nearly_all: bool = False) -> Iterator[sqlite3.Connection]:
        """An outermost transaction whose deletions then reach every copy in the data folder.

        That is done in the background, and after a kill at the next start. With `nearly_all` the
        freed pages are not zeroed, as it is quicker to rewrite the few that remain.
        """
        self.check_files()
        mark = secrets.token_hex(4)
        self.sql.execute(f"PRAGMA secure_delete = {'FAST' if nearly_all else 'ON'}")
        try:
            with self.transaction() as sql:
                yield sql
                if self._backups:
                    sql.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (ERASING, mark))
        finally:
            self.sql.execute("PRAGMA secure_delete = ON")
        self.erasure = self._upkeep.submit(self._finish_erasing)

    def back_up(self) -> None:
        """In the background, if a game has finished since the last backup."""
        with suppress(NotSaved):
            if self._backups:
                self.check_files()
                self._upkeep.submit(self._finish_erasing)
                self._upkeep.submit(self._backups.make_if_due)

    def export(self) -> Future[list[bytes]]:
        """The pieces of one file with everything in it, made in the background."""
        self.check_files()
        if self._backups:
            return self._upkeep.submit(self._backups.export)
        return self._upkeep.submit(list, [self.sql.serialize()])

    def settle(self) -> None:
        """Wait for all that is being done in the background."""
        self._upkeep.submit(lambda: None).result()

    def check_files(self) -> None:
        """If another program has replaced, removed or overwritten the file, mend that.

        SQLite would go on writing to one that no longer has a name, or into someone else's pages.
        """
        if self._backups is None:
            return
        identities, modified_ns = self._look()
        try:
            if identities != self._opened:
                self._put_back(self._backups)
            elif modified_ns != self._checked_ns and not self._has_its_games():
                self._fall_back(self._backups)
        except (OSError, sqlite3.Error) as error:
            raise self._not_saved(error) from None
        self._checked_ns = modified_ns

    def close(self) -> None:
        """Afterwards the file alone holds everything, unless the disk is full."""
        if self._backups and not self._is_closed:
            with suppress(NotSaved):
                self.check_files()
            # Windows allows five seconds, so the file itself comes before its backup.
            with suppress(sqlite3.Error):
                self._checkpoints.take(by_force=True)
            self.back_up()
            self.settle()
            with suppress(sqlite3.Error):
                if self._needs_vacuum:
                    self.sql.execute("VACUUM")
        self._is_closed = True
        self._upkeep.shutdown()
        self._until_closed.close()

    def _open_folder(self, folder: Path, restore: Path | None) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._until_closed.enter_context(closing(files.lock_folder(folder)))
        if restore:
            self.kept_before_restore = opening.restore(folder, restore)
        self._connections = self._until_closed.enter_context(ExitStack())
        self._open_file()
        self.back_up()

    def _open_file(self) -> None:
        self.fallback_opened = opening.make_ready(self.path.parent)
        self._connect()
        self._games = self._games_at_opening = files.value(self.sql, _GAMES)

    def _connect(self) -> None:
        self.sql = self._connections.enter_context(closing(files.connect(self.path)))
        self.sql.execute("PRAGMA cache_size = 1000")  # Pages: a few for each table in play.
        self.sql.execute("PRAGMA journal_mode = WAL")
        # No commit waits for the disk. Checkpoints does that, in its own thread.
        self.sql.execute("PRAGMA synchronous = NORMAL")
        self.sql.execute("PRAGMA wal_autocheckpoint = 0")
        self.sql.execute("PRAGMA checkpoint_fullfsync = ON")  # For the last one, at closing.
        self.sql.execute("PRAGMA secure_delete = ON")
        self.sql.execute("SELECT 1 FROM settings").fetchone()  # The first read makes the journal.
        self._checkpoints = Checkpoints(self.path, self._writes)
        self._connections.callback(self._checkpoints.close)
        self._names = (str(self.path), str(files.journal_of(self.path)))
        self._opened, self._checked_ns = self._look()

    def _look(self) -> tuple[tuple[int, int] | None, int]:
        """Which files have the names of the file and its journal, and when the first changed."""
        try:
            file, journal = map(os.stat, self._names)
        except OSError:
            return None, 0
        return (file.st_ino, journal.st_ino), file.st_mtime_ns

    def _has_its_games(self) -> bool:
        """A new modification time proves nothing, since every checkpoint gives it one."""
        try:
            self.sql.execute("PRAGMA shrink_memory")  # Or the answer would come from the cache.
            return bool(files.value(self.sql, _GAMES) == self._games)
        except sqlite3.Error as error:
            if files.is_damage(error):
                return False
            raise

    def _fall_back(self, backups: Backups) -> None:
        """The file was overwritten in place, so this server's data is no longer anywhere in it."""
        self.settle()
        aside = backups.unused_name("replaced")
        if sys.platform == "win32":  # It cannot move an open file.
            self._connections.close()
        self.path.replace(aside)  # Before closing, which would write the journal into it.
        self._connections.close()
        files.remove(self.path)
        self._open_file()
        # A game that is still on would have a gap between these and its next move.
        self.sql.execute("DELETE FROM moves")
        backup = self.fallback_opened and self.fallback_opened.backup
        log.error(
            "Another program wrote over %s, so %s has been opened in its place. What it wrote is "
            "kept as %s. To use a backup, stop the party and start it with --restore.",
            self.path,
            f"the backup of {backup}" if backup else "an empty history",
            aside,
        )

    def _put_back(self, backups: Backups) -> None:
        self.settle()
        self.path.parent.mkdir(mode=0o700, exist_ok=True)
        aside = backups.unused_name("replaced")
        rescued = self.path.with_suffix(".rescued.sqlite3")
        with files.written_whole(rescued) as copy:
            files.copy_into(self.sql, copy)
        opening.set_aside(self.path, aside)
        rescued.replace(self.path)
        self._connections.close()
        self._connect()
        log.warning(
            "Another program, such as a sync client, replaced or removed %s. The party's own data "
            "is back in place, and whatever was there is kept in %s.",
            self.path,
            aside.parent,
        )

    def _finish_erasing(self) -> None:
        """In the background. If it fails, it is tried again whenever a backup is."""
        if self._backups is None:
            return
        try:
            with closing(files.connect(self.path)) as sql:
                query = "SELECT name, value FROM settings WHERE name = ?"
                if (mark := sql.execute(query, (ERASING,)).fetchone()) is None:
                    return
                self._backups.replace_all()
                self._vacuum(sql)
                self._empty_the_journal()
                with self._writes.lock:
                    sql.execute("PRAGMA synchronous = NORMAL")
                    sql.execute("DELETE FROM settings WHERE name = ? AND value = ?", mark)
                    self._writes.note()
        except (OSError, sqlite3.Error) as error:
            log.error("Traces of what was deleted are still in %s (%s).", self.path.parent, error)

    def _vacuum(self, sql: sqlite3.Connection) -> None:
        used = files.value(sql, "PRAGMA page_count") - files.value(sql, "PRAGMA freelist_count")
        self._needs_vacuum = used > _QUICK_VACUUM_PAGES
        if not self._needs_vacuum:
            sql.execute("PRAGMA wal_autocheckpoint = 0")
            sql.execute("PRAGMA synchronous = NORMAL")
            with self._writes.lock:
                sql.execute("VACUUM")
                self._writes.note()

    def _empty_the_journal(self) -> None:
        """In a pause between moves if one comes soon, and else by making one."""
        for tries in range(2 * _CHECKPOINT_TRIES):
            if self._checkpoints.take(by_force=tries >= _CHECKPOINT_TRIES):
                return
            time.sleep(0.02)
        raise OSError("its journal is in use")

    def _explained(self, error: Exception) -> CannotOpen:
        if isinstance(error, CannotRestore):
            return CannotOpen(f"{error} Nothing has been changed.")
        if isinstance(error, TooNew):
            return CannotOpen(
                f"The saved games in {self.path} come from {error}. "
                "Upgrade, or choose another folder with --data."
            )
        if getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
            return CannotOpen(
                f"Another Cheat Party is already using {self.path}. "
                "Stop that one, or choose another folder with --data."
            )
        return CannotOpen(
            f"Cannot save games in {self.path} ({error}). "
            "Check that the disk has space and is writable, or choose another folder with --data."
        )

    def _not_saved(self, error: Exception) -> NotSaved:
        if not self._failing:
            log.error("Cannot write to %s (%s). Play waits until it can.", self.path, error)
        self._failing = True
        return NotSaved(error)
