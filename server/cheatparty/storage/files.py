"""SQLite files on the disk: locking their folder, checking one, and copying one safely."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from . import formats
from .formats import FORMAT_VERSION

FILE_NAME = "cheat-party.sqlite3"
LOCK_NAME = "cheat-party.lock"
PARTIAL = ".partial"  # The suffix of a copy until it is whole.

# With unix-excl the connections of one process share their locks in memory, at no cost to a move.
_VFS = "win32" if sys.platform == "win32" else "unix-excl"
_BUSY_TIMEOUT_S = 1
_COLUMNS = """SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
    WHERE t.type = 'table'"""


class Unreadable(Exception):
    """The file is damaged, or is not Cheat Party's. The message says how."""


class TooNew(Exception):
    def __init__(self, version: int) -> None:
        super().__init__(f"a newer Cheat Party (format {version}; this one reads {FORMAT_VERSION})")


def lock_folder(folder: Path) -> sqlite3.Connection:
    """Keeps a second server out until the result is closed, or the process ends in any way."""
    lock = sqlite3.connect(folder / LOCK_NAME, timeout=0)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error:
        lock.close()
        raise
    return lock


def connect(path: Path | None) -> sqlite3.Connection:
    """To a file that exists, or with None to a new database in memory."""
    # The path is escaped whole, since SQLite refuses the host in a network share's usual URI.
    uri = f"file:{quote(os.fsencode(path), safe='')}?mode=rw&vfs={_VFS}" if path else ":memory:"
    sql = sqlite3.connect(
        uri, uri=True, timeout=_BUSY_TIMEOUT_S, isolation_level=None, check_same_thread=False
    )
    # One damaged letter must not keep every other row from being read.
    sql.text_factory = partial(str, encoding="utf-8", errors="replace")
    return sql


def value(sql: sqlite3.Connection, query: str) -> Any:
    return sql.execute(query).fetchone()[0]


def checked_format(sql: sqlite3.Connection) -> int:
    """The file's format. Raises Unreadable, TooNew, or SQLite's own error."""
    if value(sql, "SELECT count(*) FROM sqlite_master") == 0:
        raise Unreadable("it is empty")
    if value(sql, "PRAGMA application_id") != formats.APPLICATION_ID:
        raise Unreadable("it is another program's database")
    version: int = value(sql, "PRAGMA user_version")
    if version > FORMAT_VERSION:
        raise TooNew(version)
    if value(sql, "PRAGMA quick_check(1)") != "ok":
        raise Unreadable("it fails SQLite's check")
    if version == FORMAT_VERSION:
        _check_tables(sql)
    return version


def upgrade(sql: sqlite3.Connection, version: int) -> None:
    """One transaction, so that a kill halfway leaves the old format whole."""
    try:
        with sql:
            sql.execute("BEGIN")
            formats.upgrade(sql, version)
            _check_tables(sql)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise Unreadable(str(error)) from None
    if 0 < version < FORMAT_VERSION:
        with suppress(sqlite3.OperationalError):  # The disk may be too full.
            sql.execute("VACUUM")  # Free pages hold the old format's rows.


def is_damage(error: Exception) -> bool:
    """Whether the fault is in the file's contents, and not in the disk or the permissions."""
    name = getattr(error, "sqlite_errorname", "")
    is_bad_text = isinstance(error, UnicodeDecodeError)  # SQLite's message quotes the damage.
    bad_contents = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR", "SQLITE_CONSTRAINT")
    return isinstance(error, Unreadable) or is_bad_text or name.startswith(bad_contents)


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """Gives a file to fill. It takes the name `path` only once it is complete and on the disk."""
    unfinished = path.with_name(path.name + PARTIAL)
    try:
        remove(unfinished)
        unfinished.touch(mode=0o600)
        yield unfinished
        _sync(unfinished, os.O_RDWR)
        unfinished.replace(path)
        if sys.platform != "win32":  # Windows cannot open a folder.
            _sync(path.parent, os.O_RDONLY)
    finally:
        remove(unfinished)


def copy_into(sql: sqlite3.Connection, empty_file: Path) -> None:
    """A snapshot with no free pages, and so no trace of what was deleted."""
    sql.execute("VACUUM INTO ?", (str(empty_file),))


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def remove(path: Path) -> None:
    """With its journals. They go first: a stale one would spoil the next file of this name."""
    for suffix in ("-wal", "-shm", "-journal", ""):
        path.with_name(path.name + suffix).unlink(missing_ok=True)


def _sync(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _check_tables(sql: sqlite3.Connection) -> None:
    if missing := _expected_columns() - set(sql.execute(_COLUMNS)):
        raise Unreadable(f"its table {min(missing)[0]} is missing or altered")


@cache
def _expected_columns() -> frozenset[tuple[str, str]]:
    with closing(connect(None)) as sql:
        formats.upgrade(sql, 0)
        return frozenset(sql.execute(_COLUMNS))
