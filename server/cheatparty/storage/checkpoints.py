"""A thread that moves commits from SQLite's journal into the file, and waits for the disk.

A commit reaches only the system's cache, which outlives a killed process and not a power cut.
"""

import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from . import files
from .formats import FORMAT_VERSION

EVERY_S = 1.0  # After a commit. With nothing to save, the thread sleeps.
LONGEST_JOURNAL = 16_000  # Pages. Tables that never pause are made to, so that it can be emptied.

log = logging.getLogger(__name__)


class Writes:
    """Lets one connection write at a time, and counts the writes."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.count = 0
        self.unsaved = threading.Event()

    def note(self) -> None:
        """Call this with the lock held."""
        self.count += 1
        if not self.unsaved.is_set():
            self.unsaved.set()


class Checkpoints:
    def __init__(self, path: Path, writes: Writes) -> None:
        self._path = path
        self._writes = writes
        self._sql = files.connect(path)
        # On macOS a plain sync stops at the drive's cache, so a power cut could tear the file.
        self._sql.execute("PRAGMA checkpoint_fullfsync = ON")
        self._sql.execute("PRAGMA busy_timeout = 0")
        self._in_use = threading.RLock()
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name="checkpoints", daemon=True)
        self._thread.start()

    def take(self, *, by_force: bool = False) -> bool:
        """Whether the journal is now empty. Only `by_force` can a table be kept waiting."""
        with self._in_use:
            before = self._writes.count
            _, pages, saved = self._sql.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
            with self._writes.lock:
                if by_force or pages > LONGEST_JOURNAL:
                    return self._empty_the_journal()
                if saved < pages or self._writes.count != before:
                    return False
                with self._without_syncs():  # All of it is on the disk already.
                    return self._empty_the_journal()

    def close(self) -> None:
        self._stopped.set()
        self._writes.unsaved.set()
        self._thread.join()
        self._sql.close()

    def _run(self) -> None:
        is_failing = False
        while self._writes.unsaved.wait() and not self._stopped.wait(EVERY_S):
            self._writes.unsaved.clear()
            try:
                is_saved, is_failing = self.take(), False
            except sqlite3.Error as error:
                if not is_failing:
                    log.error(
                        "Cannot write to %s (%s). Its -wal file must stay.", self._path, error
                    )
                is_saved, is_failing = False, True
            if not is_saved or self._stopped.is_set():
                self._writes.unsaved.set()

    def _empty_the_journal(self) -> bool:
        """A journal that is left full can undo what is in the file, if it is then damaged."""
        is_being_read = self._sql.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        if not is_being_read:
            # Whoever first writes to an empty journal syncs its header. This spares a table that.
            with self._without_syncs(), suppress(sqlite3.Error):
                self._sql.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        return not is_being_read

    @contextmanager
    def _without_syncs(self) -> Iterator[None]:
        self._sql.execute("PRAGMA synchronous = OFF")
        try:
            yield
        finally:
            self._sql.execute("PRAGMA synchronous = FULL")
