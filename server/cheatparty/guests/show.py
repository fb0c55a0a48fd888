"""How a table puts on its show: the host's choices, and the demonstration."""

from typing import Annotated, Literal

import msgspec

Volume = Annotated[int, msgspec.Meta(ge=0, le=3)]
# Once it is `taken`, the next game has a taught first lap.
Demo = Literal["offered", "showing", "taken", "done"]


class Show(msgspec.Struct, frozen=True):
    unseen: bool = False  # A TV page is open, but nobody can see it.
    muted: bool = False
    music: Volume = 2
    voice: bool = True


def demo_switched(demo: Demo, *, on: bool) -> Demo:
    if on:
        return "showing"
    return "taken" if demo in ("showing", "taken") else "done"
