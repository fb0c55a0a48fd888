"""Files that released versions wrote, and looking into a file with no server on it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from cheatparty.storage.database import FILE_NAME


def opened(path):
    return closing(sqlite3.connect(path, isolation_level=None))


def written_in(version, folder):
    with opened(folder / FILE_NAME) as sql:
        sql.executescript(Path(__file__).with_name(f"format_{version}.sql").read_text("utf-8"))
    return folder


def dump(path):
    with opened(path) as sql:
        return [*sql.execute("PRAGMA user_version"), *sql.iterdump()]


def files_in(folder):
    return [path for path in folder.rglob("*") if path.is_file()]
