"""The story of a finished game, as every viewer gets it in `result.recap`."""

from collections.abc import Sequence
from typing import Any

import msgspec

from ..game.events import Event
from .awards import awards
from .chart import chart
from .moments import moments
from .plays import deal_of, plays, tally


def recap(log: Sequence[Event]) -> dict[str, Any]:
    """Plain JSON values, like the rest of a view. docs/recap.md describes them."""
    dealt = deal_of(log)
    records = plays(log)
    figures = tally(records, len(dealt.players))
    story = {
        # Its own, because people come, go and change their names once the game is over.
        "players": dealt.players,
        "figures": figures,
        "moments": moments(records),
        "chart": chart([len(hand) for hand in dealt.hands], records),
        "awards": awards(figures, dealt.players),
    }
    return msgspec.json.decode(msgspec.json.encode(story), type=dict[str, Any])
