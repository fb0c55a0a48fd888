"""A game's story, kept up a turn at a time, so that a long game is no slower to end."""

from collections.abc import Iterable, Sequence
from copy import copy

from ..game.events import Dealt, Event, TurnBegan
from ..game.state import fold
from .moments import Contenders
from .plays import Figures, PlayRecord, bare, changes, count_in, deal_of, note


class Story:
    """What has been read of a log, always up to the end of a turn."""

    def __init__(self, dealt: Dealt) -> None:
        self.dealt = dealt
        self.game = fold([dealt])  # Without the audience's guesses.
        self.plays: list[PlayRecord] = []
        self.figures = [Figures()] * len(dealt.players)  # By seat.
        self._contenders = Contenders()

    @property
    def notable(self) -> list[PlayRecord]:
        return self._contenders.plays

    def read_on(self, events: Iterable[Event]) -> None:
        known = len(self.plays)
        for before, event, after in changes(self.game, events):
            note(self.plays, before, event, after)
            self.game = after
        for play in self.plays[known:]:
            count_in(self.figures, play)
            self._contenders.enter(play)

    def copy(self) -> "Story":
        twin = copy(self)
        twin.plays, twin.figures = list(self.plays), list(self.figures)
        twin._contenders = Contenders(self.notable)
        return twin


def story_of(log: Sequence[Event]) -> Story:
    story = Story(deal_of(log))
    story.read_on(bare(log[1:]))
    return story


class Chronicle:
    def __init__(self, log: Sequence[Event]) -> None:
        turns = (index for index in reversed(range(len(log))) if isinstance(log[index], TurnBegan))
        read = next(turns, 0) + 1
        self._story = story_of(log[:read])
        self._unread = bare(log[read:])

    def add(self, events: Sequence[Event]) -> None:
        for event in bare(events):
            self._unread.append(event)
            if isinstance(event, TurnBegan):
                self._story.read_on(self._unread)
                self._unread = []

    def ended_by(self, events: Sequence[Event]) -> Story:
        """Changes nothing, since the ending may yet fail to be saved."""
        story = self._story.copy()
        story.read_on([*self._unread, *bare(events)])
        return story
