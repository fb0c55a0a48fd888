"""The log of the game that a table is showing, with what has been read from it."""

from collections.abc import Sequence

from ..game.events import Dealt, Event
from ..game.state import Game, advance, fold
from ..story.chronicle import Chronicle
from ..story.recap import recap, recap_of
from .decisions.change import Change


class GameLog:
    events: list[Event]
    game: Game | None
    chronicle: Chronicle | None
    recap: object

    def __init__(self, events: Sequence[Event], game: Game | None) -> None:
        self._open(events, game)

    def follow(self, change: Change) -> None:
        events = change.events
        if not change.room.dealt:
            self._open([], None)
        elif self.game and self.chronicle and not (events and isinstance(events[0], Dealt)):
            self.events += events
            self.game = advance(self.game, events)
            self.chronicle.add(events)
        else:
            self._open(events, fold(events))
        if change.story:
            self.recap = recap_of(change.story)

    def _open(self, events: Sequence[Event], game: Game | None) -> None:
        self.events = list(events)
        self.game = game
        self.chronicle = Chronicle(events) if game else None
        self.recap = recap(events) if game and game.winners else None
