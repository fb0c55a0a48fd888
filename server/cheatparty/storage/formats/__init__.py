"""The file's formats, in order. A new file starts from nothing and takes every step."""

import sqlite3

from . import format_1, format_2, format_3, format_4

APPLICATION_ID = int.from_bytes(b"Chea")
_STEPS = (format_1.upgrade, format_2.upgrade, format_3.upgrade, format_4.upgrade)
FORMAT_VERSION = len(_STEPS)


def upgrade(sql: sqlite3.Connection, version: int) -> None:
    """From `version` to the latest. Call this inside a transaction."""
    for step in _STEPS[version:]:
        step(sql)
    sql.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    sql.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
