"""The owner's key, which is a text file in the data folder."""

import secrets
from contextlib import suppress
from pathlib import Path

from ..storage.files import written_whole

FILE_NAME = "owner.key"


def read_or_make(data: Path) -> str:
    path = data / FILE_NAME
    with suppress(FileNotFoundError):
        # An editor may have added a byte order mark or a line break.
        if key := path.read_text("utf-8-sig", errors="replace").strip():
            with suppress(OSError):  # A copied folder may have lost its modes.
                path.chmod(0o600)
            return key
    key = secrets.token_hex(24)
    with written_whole(path) as new:
        new.write_text(f"{key}\n", "ascii")
    return key
