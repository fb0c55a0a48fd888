"""The host machine's own choices, which belong to no table."""

from .database import Database


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, name: str) -> str | None:
        query = "SELECT value FROM settings WHERE name = ?"
        row = self._database.sql.execute(query, (name,)).fetchone()
        return row[0] if row else None

    def set(self, name: str, value: str) -> None:
        self._database.write("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value)
