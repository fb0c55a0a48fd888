"""The host's choices of where the show is, and how it sounds."""

from typing import Annotated

import msgspec

Volume = Annotated[int, msgspec.Meta(ge=0, le=3)]


class Show(msgspec.Struct, frozen=True):
    unseen: bool = False  # A TV page is open, but nobody can see it.
    muted: bool = False
    music: Volume = 2
    voice: bool = True
