"""The log of the game that a table is showing, with what has been read from it."""

from collections.abc import Sequence
from typing import Any

from ..game.events import Event
from ..game.state import Game
from ..storage.archive import Ending
from ..story.chronicle import Chronicle, Story
from ..story.recap import recap_of
from .decisions.change import Change


class GameLog:
    def __init__(self, events: Sequence[Event]) -> None:
        self._open(events)

    def _open(self, events: Sequence[Event]) -> None:
        self.events = list(events)
        self.chronicle: Chronicle | None = None
        self.recap: dict[str, Any] | None = None
        self._tells: dict[int, str] = {}  # By turn. A restart loses them, as it does reactions.
        self._read = 0
        self._story: Story | None = None

    def add(self, change: Change, game: Game | None) -> None:
        """`game` is what the change leads to."""
        if game is None or change.is_deal:
            self._open(change.events)
        else:
            self.events += change.events
            self._story = change.story

    def ended_by(self, change: Change) -> Ending | None:
        if change.story is None:
            return None
        return Ending(change.story, [*self.events, *change.events], self._tells)

    def note_face(self, game: Game | None, seat: int | None, reaction: str) -> None:
        """A reaction that one of the cast sends with its own play is a tell."""
        if game and game.phase == "challenge" and seat == game.to_play:
            self._tells[game.turn] = reaction

    def follow(self, game: Game | None) -> None:
        """Read whatever has been added."""
        if game is None:
            return
        if self.chronicle is None:
            self.chronicle = Chronicle(self.events)
        elif self._read < len(self.events):
            self.chronicle.add(self.events[self._read :])
        self._read = len(self.events)
        if game.winners and self.recap is None:
            self.recap = recap_of(self._story or self.chronicle.ended_by(()))
