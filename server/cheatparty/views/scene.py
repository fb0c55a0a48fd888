"""Everything about a table that views are made from."""

from functools import cache, cached_property

import msgspec

from ..game import rules
from ..game.cards import Rank, step
from ..game.house_rules import MAX_SEATS
from ..game.state import Game
from ..guests.room import Room
from ..guests.seating import Forecast
from .shapes import PausedBy

RANKS_AHEAD = 3


class Scene(msgspec.Struct, frozen=True, dict=True):
    room: Room
    game: Game | None
    online: frozenset[int] = frozenset()  # Ids of the people with a page open.
    paused_by: PausedBy | None = None
    not_saving: bool = False
    forecast: Forecast = Forecast()
    recap: object = None  # Of a game that has ended.

    @property
    def in_play(self) -> bool:
        return self.game is not None and self.game.phase != "over"

    @cached_property
    def coming(self) -> dict[int, list[Rank]]:
        return _coming(self.game) if self.game else {}


def _coming(game: Game) -> dict[int, list[Rank]]:
    """The ranks of each seat's next turns, if the turn keeps going round as it is now."""
    direction = rules.STEPS.get(game.rules.order)
    if direction is None or game.phase == "over":
        return {}
    playing = [seat for seat, hand in enumerate(game.hands) if hand]
    first = playing.index(rules.next_to_play(game))
    ahead = _ranks_after(game.ranks[0], direction)
    return {
        seat: list(ahead[wait :: len(playing)][:RANKS_AHEAD])
        for wait, seat in enumerate(playing[first:] + playing[:first])
    }


@cache
def _ranks_after(rank: Rank, direction: int) -> tuple[Rank, ...]:
    return tuple(step(rank, direction * (turns + 1)) for turns in range(RANKS_AHEAD * MAX_SEATS))
