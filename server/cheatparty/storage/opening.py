"""Getting a good file into place before it is opened: a new one, a backup, or one to restore."""

import logging
import shutil
from contextlib import closing
from pathlib import Path

import msgspec

from . import files
from .backups import ERASING, Backups, day_of
from .files import FILE_NAME, TooNew
from .formats import FORMAT_VERSION

PAGE_BYTES = 1024  # Each commit writes whole pages.

log = logging.getLogger(__name__)


class Fallback(msgspec.Struct, frozen=True):
    """The file could not be read, so something else was opened."""

    backup: str | None  # The day of that backup, as 2026-12-24. None is an empty file.


class CannotRestore(Exception):
    """The message says why. Nothing has changed."""


def make_ready(folder: Path) -> Fallback | None:
    """Leaves a readable file of today's format in the folder, or raises."""
    path, backups = folder / FILE_NAME, Backups(folder)
    backups.clear_unfinished()
    if path.exists() or files.journal_of(path).exists():
        damage = _check_and_upgrade(path) if path.exists() else "only its journal is left"
        if damage is None:
            return None
        aside = backups.unused_name("unreadable")
        set_aside(path, aside)
        log.error("%s is damaged (%s). It has been set aside as %s.", path, damage, aside)
    elif not backups.daily():
        _create(path)
        return None
    for backup in backups.daily():
        try:
            with files.written_whole(path) as copy:
                _copy_and_upgrade(backup, copy)
                files.remove(path)
        except CannotRestore as error:
            log.error("%s", error)
        else:
            return Fallback(day_of(backup))
    _create(path)
    return Fallback(None)


def restore(folder: Path, backup: Path) -> Path | None:
    """Put a copy of `backup` in place of the folder's file. Says where that one is kept."""
    path, kept = folder / FILE_NAME, None
    with files.written_whole(path) as copy:
        _copy_and_upgrade(backup, copy)
        if path.exists():
            kept = Backups(folder).unused_name("before-restore")
            _keep(path, kept)
        files.journal_of(path).unlink(missing_ok=True)
    return kept


def set_aside(path: Path, aside: Path) -> None:
    """Moves a file with its journal, either of which may be missing."""
    for old, new in ((path, aside), (files.journal_of(path), files.journal_of(aside))):
        if old.exists():
            old.replace(new)


def _check_and_upgrade(path: Path) -> Exception | None:
    """The damage, if there is any."""
    try:
        with closing(files.connect(path)) as sql:
            if (version := files.checked_format(sql)) < FORMAT_VERSION:
                with files.written_whole(path.with_suffix(f".format-{version}.sqlite3")) as copy:
                    files.copy_into(sql, copy)
                files.upgrade(sql, version)
    except Exception as error:
        if not files.is_damage(error):
            raise
        return error
    return None


def _keep(path: Path, kept: Path) -> None:
    """Copies it as bytes, which works even if it is damaged."""
    try:
        with closing(files.connect(path)) as sql:
            files.checked_format(sql)  # Closing it afterwards empties its journal into it.
    except Exception as error:
        if not files.is_damage(error):
            raise
    for old, new in ((path, kept), (files.journal_of(path), files.journal_of(kept))):
        if old.exists():
            with files.written_whole(new) as copy:
                shutil.copyfile(old, copy)


def _copy_and_upgrade(backup: Path, copy: Path) -> None:
    """SQLite opens only the copy, so the backup is untouched, and may be on a read-only disk."""
    shutil.copyfile(backup, copy)
    if files.journal_of(backup).exists():  # It is the live file of a server that was killed.
        shutil.copyfile(files.journal_of(backup), files.journal_of(copy))
    try:
        with closing(files.connect(copy)) as sql:
            version = files.checked_format(sql)
            sql.execute("PRAGMA journal_mode = DELETE")
            files.upgrade(sql, version)
            sql.execute("DELETE FROM settings WHERE name = ?", (ERASING,))
    except TooNew as error:
        raise CannotRestore(f"{backup} comes from {error}.") from None
    except Exception as error:
        if not files.is_damage(error):
            raise
        raise CannotRestore(f"{backup} is not a good Cheat Party backup ({error}).") from None


def _create(path: Path) -> None:
    with files.written_whole(path) as new, closing(files.connect(new)) as sql:
        sql.execute(f"PRAGMA page_size = {PAGE_BYTES}")
        files.upgrade(sql, 0)
        files.remove(path)
