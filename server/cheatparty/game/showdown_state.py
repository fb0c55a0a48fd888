"""The part of a game's state that only a Showdown has: its rounds, dishes and pies."""

import msgspec
from msgspec.structs import replace

from .cards import put
from .events import DishesLaid, Lifted


class ShowdownState(msgspec.Struct, frozen=True):
    """Each tuple but `knocked_out` has one item for each seat."""

    dishes: tuple[tuple[int, ...], ...]  # Those that are still covered.
    pie_under: tuple[int, ...]  # The dish that hides the pie.
    secret: str  # Seeds every later shuffle.
    rounds_lost: tuple[int, ...]
    round: int = 1
    lifted: Lifted | None = None  # In the forfeit that is on.
    knocked_out: tuple[int, ...] = ()  # Seats, in the order that they went.

    @classmethod
    def laid(cls, event: DishesLaid) -> "ShowdownState":
        dishes = tuple(tuple(range(count)) for count in event.dishes)
        return cls(dishes, event.pies, event.secret, rounds_lost=(0,) * len(dishes))

    @property
    def still_in(self) -> list[int]:
        return [seat for seat in range(len(self.dishes)) if seat not in self.knocked_out]

    def with_round_lost(self, seat: int) -> "ShowdownState":
        return replace(self, rounds_lost=put(self.rounds_lost, seat, self.rounds_lost[seat] + 1))

    def with_lifted(self, lifted: Lifted) -> "ShowdownState":
        covered = tuple(each for each in self.dishes[lifted.seat] if each != lifted.dish)
        return replace(self, lifted=lifted, dishes=put(self.dishes, lifted.seat, covered))
