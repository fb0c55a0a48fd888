"""A game's story, kept up as it is played, so that a long game is no slower to end."""

from collections.abc import Sequence

import msgspec

from ..game.events import Dealt, Event, TurnBegan
from ..game.state import Game, fold
from .moments import notable
from .plays import Figures, PlayRecord, bare, changes, deal_of, note, tally

EVENTS_READ_AT_ONCE = 100


class Story(msgspec.Struct, frozen=True):
    """What has been read of a log, always up to the end of a turn."""

    dealt: Dealt
    game: Game  # Without the audience's guesses.
    plays: Sequence[PlayRecord]
    figures: list[Figures]  # By seat.
    notable: Sequence[PlayRecord]


def story_of(log: Sequence[Event]) -> Story:
    dealt = deal_of(log)
    unplayed = Story(dealt, fold([dealt]), [], [Figures()] * len(dealt.players), [])
    return _read_on(unplayed, bare(log[1:]))


class Chronicle:
    def __init__(self, log: Sequence[Event]) -> None:
        turns = (index for index in reversed(range(len(log))) if isinstance(log[index], TurnBegan))
        read = next(turns, 0) + 1
        self._story = story_of(log[:read])
        self._unread = bare(log[read:])

    def add(self, events: Sequence[Event]) -> None:
        self._unread += bare(events)
        if len(self._unread) >= EVENTS_READ_AT_ONCE and isinstance(self._unread[-1], TurnBegan):
            self._story, self._unread = _read_on(self._story, self._unread), []

    def ended_by(self, events: Sequence[Event]) -> Story:
        """Changes nothing, since the ending may yet fail to be saved."""
        return _read_on(self._story, [*self._unread, *bare(events)])


def _read_on(story: Story, events: Sequence[Event]) -> Story:
    game, plays = story.game, list(story.plays)
    for before, event, game in changes(story.game, events):
        note(plays, before, event, game)
    new = plays[len(story.plays) :]
    added = tally(new, len(story.figures))
    figures = [own + more for own, more in zip(story.figures, added, strict=True)]
    return Story(story.dealt, game, plays, figures, notable([*story.notable, *new]))
