"""The copies in a data folder: daily backups, and files that were upgraded, replaced or damaged."""

import logging
import sqlite3
from contextlib import closing, suppress
from datetime import date, datetime
from functools import partial
from itertools import count
from pathlib import Path

from . import files
from .files import FILE_NAME

FOLDER = "backups"
DAYS_KEPT = 7
# A row of `settings`, from when something is deleted until no copy holds it.
ERASING = "erasing"

_DAILY = "cheat-party-????-??-??.sqlite3"
_PIECE_BYTES = 256 * 1024

log = logging.getLogger(__name__)


class Backups:
    """Each method may wait for the disk, so none is called on the tables' thread during play."""

    def __init__(self, data: Path) -> None:
        self._data = data
        self._folder = data / FOLDER

    def daily(self) -> list[Path]:
        """Latest first."""
        return sorted(self._folder.glob(_DAILY), reverse=True)

    def make_if_due(self) -> None:
        """If a game has finished since the last. A failure costs only the backup."""
        try:
            latest = _latest_game(self._data / FILE_NAME)
            if latest is not None and latest != self._latest_game_backed_up():
                self._make_todays()
        except (OSError, sqlite3.Error, files.Unreadable) as error:
            log.error("Cannot make a backup in %s (%s).", self._folder, error)

    def replace_all(self) -> None:
        """Deletes every copy. A fresh one is made first, or afterwards if space was short."""
        fresh = None
        with suppress(OSError, sqlite3.Error, files.Unreadable):
            fresh = self._make_todays() if _latest_game(self._data / FILE_NAME) else None
        for pattern in (f"{FOLDER}/*.sqlite3*", "cheat-party.*.sqlite3*", "cheat-party.*.partial"):
            for copy in self._data.glob(pattern):
                if copy != fresh:
                    copy.unlink()
        self.make_if_due()

    def export(self) -> list[bytes]:
        """In pieces, since every other thread would wait while one large object was filled."""
        copy = self._data / f"cheat-party.export.sqlite3{files.PARTIAL}"
        try:
            copy.touch(mode=0o600)
            self._copy_into(copy)
            with copy.open("rb") as file:
                return list(iter(partial(file.read, _PIECE_BYTES), b""))
        finally:
            files.remove(copy)

    def unused_name(self, why: str) -> Path:
        """For a copy that is kept until the owner deletes or forgets something."""
        self._folder.mkdir(exist_ok=True)
        stem = f"{why}-{datetime.now():%Y-%m-%d-%H%M%S}"
        names = (f"{stem}{f'-{number}' if number else ''}.sqlite3" for number in count())
        return next(self._folder / name for name in names if not (self._folder / name).exists())

    def clear_unfinished(self) -> None:
        """What a kill left halfway."""
        for folder in (self._data, self._folder):
            for leftover in folder.glob(f"*.sqlite3{files.PARTIAL}*"):
                leftover.unlink()

    def _make_todays(self) -> Path:
        self._folder.mkdir(exist_ok=True)
        todays = self._folder / f"cheat-party-{date.today()}.sqlite3"
        with files.written_whole(todays) as copy:
            self._copy_into(copy)
        for old in [each for each in self.daily() if each != todays][DAYS_KEPT - 1 :]:
            files.remove(old)
        return todays

    def _copy_into(self, empty_file: Path) -> None:
        with closing(files.connect(self._data / FILE_NAME)) as live:
            # Its snapshot holds checkpoints back, so any wait for the disk comes after it.
            live.execute("PRAGMA synchronous = OFF")
            files.copy_into(live, empty_file)
        with closing(files.connect(empty_file)) as sql:
            files.checked_format(sql)
            sql.execute("DELETE FROM settings WHERE name = ?", (ERASING,))

    def _latest_game_backed_up(self) -> object:
        try:
            return _latest_game(self.daily()[0])
        except (IndexError, sqlite3.Error, UnicodeDecodeError):
            return None


def day_of(backup: Path) -> str:
    return backup.stem.removeprefix("cheat-party-")


def _latest_game(path: Path) -> object:
    with closing(files.connect(path)) as sql:
        return sql.execute("SELECT * FROM games ORDER BY rowid DESC LIMIT 1").fetchone()
