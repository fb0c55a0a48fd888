"""Which backup was last restored. A service keeps its variables, and must not restore it again."""

import hashlib
from contextlib import suppress
from pathlib import Path

NOTE = "restored.sha256"


def note(data: Path, backup: Path) -> None:
    with suppress(OSError):
        (data / NOTE).write_bytes(_digest(backup))


def was_last(data: Path, backup: Path) -> bool:
    try:
        return (data / NOTE).read_bytes() == _digest(backup)
    except OSError:
        return False


def _digest(backup: Path) -> bytes:
    with backup.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest().encode()
