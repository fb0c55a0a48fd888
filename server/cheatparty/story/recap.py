"""The story of a finished game, as every viewer gets it in `result.recap`."""

from collections.abc import Sequence
from typing import Any

import msgspec

from ..game.events import Event, Player
from .awards import Award, awards
from .chart import Chart, chart
from .chronicle import Story, story_of
from .moments import Moment, moments
from .plays import Figures
from .rounds import Round, rounds


class Recap(msgspec.Struct, frozen=True):
    """docs/recap.md describes it."""

    players: tuple[Player, ...]  # As dealt: people come, go and change names after a game.
    figures: list[Figures]
    moments: list[Moment]
    chart: Chart
    awards: list[Award]
    rounds: list[Round]


def recap(log: Sequence[Event]) -> dict[str, Any]:
    return recap_of(story_of(log))


def recap_of(story: Story) -> dict[str, Any]:
    """A `Recap` as plain JSON values, like the rest of a view."""
    dealt = story.dealt
    told = Recap(
        story.game.players,
        story.figures,
        moments(story.notable),
        chart([len(hand) for hand in dealt.hands], story.plays),
        awards(story.figures, story.game.players),
        rounds(story.plays),
    )
    return msgspec.json.decode(msgspec.json.encode(told), type=dict[str, Any])
