"""A last play stands only if some player's phone is answering as its window ends.

Wi-Fi can die without closing a socket, and then nobody's challenge would arrive.
"""

from collections.abc import Callable
from typing import Literal

from ...views.scene import Scene
from ..screens import Screens

PATIENCE_S = 2


class RollCall:
    def __init__(self, screens: Screens, changed: Callable[[], None]) -> None:
        self._screens = screens
        self._changed = changed
        self.state: Literal["not_asked", "asked", "answered", "unanswered"] = "not_asked"

    @staticmethod
    def is_needed(scene: Scene) -> bool:
        has_people = not all(each.played_by for each in scene.room.seats)
        return scene.game is not None and scene.game.is_last_play and has_people

    def ask(self, scene: Scene) -> None:
        self.state = "asked"
        self._screens.probe(scene.room.players, self._answered)
        self._changed()

    def give_up(self) -> None:
        self.state = "unanswered"
        self._changed()

    def reset(self) -> None:
        self.state = "not_asked"

    def _answered(self) -> None:
        if self.state in ("asked", "unanswered"):
            self.state = "answered" if self.state == "asked" else "not_asked"
            self._changed()
