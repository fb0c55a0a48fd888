"""The SQLite file: live tables, finished games, and the file's format."""
