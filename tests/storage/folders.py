"""Data folders with games in them, and what a folder or a copy is found to hold."""

import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from cheatparty.storage.database import FILE_NAME, Database
from cheatparty.storage.store import Store
from tests.evening import Evening
from tests.storage.released import files_in

NAMES = ("Fox", "Bear", "Hare")


def with_games(folder, count, *, seed=1, names=NAMES):
    """After an evening of that many more games, and an orderly stop."""
    with closing(Evening(folder, seed=seed)) as evening:
        evening.join(*names)
        for _ in range(count):
            evening.deal().end()
        evening.tables.start_afresh()
    return folder


def history_in(folder):
    """The games' ids and the members' names, as the next start finds them."""
    with closing(Database(folder)) as database:
        assert database.fallback is None
        return history_of(database)


def history_of(database):
    archive = Store(database).archive
    page = archive.page(1)
    games = [game["id"] for game in page["games"] if archive.logs.whole(game["id"])]
    return games, sorted(each["name"] for each in page["players"])


def history_in_file(path):
    """Of that one file, taken to another computer."""
    with TemporaryDirectory() as elsewhere:
        shutil.copy(path, Path(elsewhere) / FILE_NAME)
        return history_in(Path(elsewhere))


def backups_in(folder, kind="cheat-party"):
    return sorted(folder.glob(f"backups/{kind}-*.sqlite3"))


def holding(folder, text):
    return [path.name for path in files_in(folder) if text.encode() in path.read_bytes()]
