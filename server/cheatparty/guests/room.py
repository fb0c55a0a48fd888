"""Who is at a table and what they have agreed, across games. This is stored as it stands."""

from typing import Literal

import msgspec

from ..game.house_rules import HouseRules

CHARACTERS = (
    *("fox", "bear", "hare", "hen", "monkey", "shark"),
    *("owl", "frog", "pig", "raccoon", "bull", "mouse"),
)
Reaction = Literal["laugh", "gasp", "suspicious", "clap", "angel", "cry"]


class Person(msgspec.Struct, frozen=True, omit_defaults=True):
    """A guest or a bot. `id` never repeats at a table, while seat numbers shift between games."""

    id: int
    name: str
    character: str
    token_hash: str | None = None  # None for a bot.
    level: str | None = None  # The bot that plays this seat, for good or as a stand-in.
    wants_seat: bool = True
    leaving: bool = False  # Gone at the next deal; seats never vanish during a game.

    @property
    def is_held(self) -> bool:
        return self.level is not None and self.token_hash is not None


class SeatRequest(msgspec.Struct, frozen=True):
    """A device asks to be given the seat of someone who is away."""

    id: int
    token_hash: str
    person: int


class Room(msgspec.Struct, frozen=True):
    code: str
    rules: HouseRules = HouseRules()
    seats: tuple[Person, ...] = ()
    audience: tuple[Person, ...] = ()  # Whoever has waited longest comes first.
    host: int | None = None
    requests: tuple[SeatRequest, ...] = ()
    wins: dict[str, int] = {}  # By name, so that they outlast a trip to the kitchen.
    game: str | None = None  # None in the lobby.
    games_dealt: int = 0
    paused_by: Literal["host", "restart"] | None = None
    last_turn: int = 0  # Of the games before this one.
    last_id: int = 0

    @property
    def people(self) -> tuple[Person, ...]:
        return self.seats + self.audience

    def person(self, person_id: int | None) -> Person | None:
        return next((person for person in self.people if person.id == person_id), None)

    def holder_of(self, token_hash: str | None) -> Person | None:
        if token_hash is None:
            return None
        return next((person for person in self.people if person.token_hash == token_hash), None)

    def seat_of(self, person_id: int) -> int | None:
        return next((seat for seat, each in enumerate(self.seats) if each.id == person_id), None)
