"""Who has caught whom among the cast. It lasts the match, or else the one game."""

from collections.abc import Iterable

from ..presentation.notes import Grudge
from ..views.shapes import PublicView

MOST = 3  # Against one person. More would leave them no play uncalled.


class Grudges:
    def __init__(self, held: Iterable[Grudge] = ()) -> None:
        self.held = tuple(held)

    def count(self, holder: int, against: int) -> int:
        return self.held.count(Grudge(holder, against))

    def see(self, view: PublicView) -> None:
        """Take the first view of each new phase."""
        claim, reveal, seats = view["claim"], view["reveal"], view["seats"]
        if view["table_calls"]:
            return
        if claim and reveal and reveal["lie"] and seats[claim["seat"]]["who"]:
            holder, against = seats[claim["seat"]]["id"], seats[reveal["challenger"]]["id"]
            if self.count(holder, against) < MOST:
                self.held += (Grudge(holder, against),)

    def forgive(self) -> None:
        self.held = ()
