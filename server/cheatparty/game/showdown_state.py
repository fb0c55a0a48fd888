"""The part of a game's state that only a Showdown has: its rounds, dishes and pies."""

import msgspec
from msgspec.structs import replace

from .cards import put
from .events import DishesLaid, DishesRenewed, Lifted


class ShowdownState(msgspec.Struct, frozen=True):
    """Each tuple but `knocked_out` has one item for each seat."""

    laid: DishesLaid
    dishes: tuple[tuple[int, ...], ...]  # Those that are still covered.
    pie_under: tuple[int, ...]  # The dish that hides the pie.
    pies: tuple[int, ...]  # Had so far. One counts when its forfeit is over.
    rounds_lost: tuple[int, ...]
    round: int = 1
    lifted: Lifted | None = None  # In the forfeit that is on.
    last_was_pie: bool | None = None  # Of the latest dish lifted.
    knocked_out: tuple[int, ...] = ()  # Seats, in the order that they went.

    @classmethod
    def at_the_deal(cls, laid: DishesLaid) -> "ShowdownState":
        dishes, none = tuple(tuple(range(count)) for count in laid.dishes), (0,) * len(laid.dishes)
        return cls(laid, dishes, laid.pies, pies=laid.pies_had or none, rounds_lost=none)

    @property
    def still_in(self) -> list[int]:
        return [seat for seat in range(len(self.dishes)) if seat not in self.knocked_out]

    def is_on_last_pie(self, seat: int) -> bool:
        return self.pies[seat] + 1 >= self.laid.pies_to_lose

    def with_round_lost(self, seat: int) -> "ShowdownState":
        return replace(self, rounds_lost=put(self.rounds_lost, seat, self.rounds_lost[seat] + 1))

    def with_lifted(self, lifted: Lifted) -> "ShowdownState":
        covered = tuple(each for each in self.dishes[lifted.seat] if each != lifted.dish)
        dishes = put(self.dishes, lifted.seat, covered)
        return replace(self, lifted=lifted, last_was_pie=lifted.pie, dishes=dishes)

    def with_renewed(self, new: DishesRenewed) -> "ShowdownState":
        return replace(
            self._with_pie(new.seat),
            dishes=put(self.dishes, new.seat, tuple(range(new.dishes))),
            pie_under=put(self.pie_under, new.seat, new.pie),
        )

    def with_knocked_out(self, seat: int) -> "ShowdownState":
        return replace(self._with_pie(seat), knocked_out=(*self.knocked_out, seat))

    def _with_pie(self, seat: int) -> "ShowdownState":
        return replace(self, pies=put(self.pies, seat, self.pies[seat] + 1))
