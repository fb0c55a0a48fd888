"""What can happen in a game. These are stored, so a field is never renamed or removed.

An event states its outcome (who took the pile, whose turn it is), so a stored game replays
as it was played even after a rule has been corrected.
"""

from typing import Literal

import msgspec

from .cards import Cards, Rank
from .house_rules import HouseRules

How = Literal["out", "host", "time"]


class Player(msgspec.Struct, frozen=True, omit_defaults=True):
    """Whoever was dealt a seat."""

    name: str
    character: str
    bot: bool
    level: str | None = None  # A bot's. Format 1 did not record it.
    cushion: bool = False  # A child's or a beginner's, whose pickups are small.
    member: str | None = None  # In the history, a person's id there. It takes the name's place.


class _Event(msgspec.Struct, frozen=True, tag_field="is", tag=True):
    pass


class Dealt(_Event, frozen=True):
    game: str
    rules: HouseRules
    players: tuple[Player, ...]
    hands: tuple[Cards, ...]
    taught: bool = False  # Its first lap is taken slowly.
    in_match: bool = False


class TurnBegan(_Event, frozen=True):
    turn: int
    seat: int
    ranks: tuple[Rank, ...]


class Played(_Event, frozen=True):
    turn: int
    seat: int
    rank: Rank
    cards: Cards


class Passed(_Event, frozen=True):
    turn: int
    seat: int


class Allowed(_Event, frozen=True, omit_defaults=True):
    turn: int
    seat: int
    by_stand_in: bool = False  # The seat's owner may still come back and call.


class PlayedAhead(_Event, frozen=True):
    """The next seat's move, to be made as the window of `turn` ends. With no cards, a pass."""

    turn: int
    seat: int
    rank: Rank | None = None
    cards: Cards = ()


class Readied(_Event, frozen=True):
    """A bot's way to play ahead: it will move the instant that its turn begins."""

    turn: int
    seat: int


class LastLapCalled(_Event, frozen=True):
    """Each of these seats has one more turn, and then the smallest hand wins."""

    seats: tuple[int, ...]


class Challenged(_Event, frozen=True, omit_defaults=True):
    """The taker gets the pile less `swept`, which leaves the game, and the challenger's `paid`."""

    turn: int
    challenger: int
    lie: bool
    taker: int
    swept: Cards = ()
    paid: Cards = ()
    by_table: bool = False  # The challenger had no choice.


class Guessed(_Event, frozen=True):
    """Someone in the audience, known by their id at the table, guessed at a play."""

    turn: int
    watcher: int
    name: str
    lie: bool


class PileRetired(_Event, frozen=True):
    """Everyone passed, so the pile left the game unseen."""


class TakenBack(_Event, frozen=True):
    """The game was ended while the latest play was open, so its cards went back to the hand."""


class DishesLaid(_Event, frozen=True):
    """By seat: how many dishes, and which hides the pie. Later rounds are shuffled by `secret`."""

    dishes: tuple[int, ...]
    pies: tuple[int, ...]
    secret: str
    pies_to_lose: int = 1
    pies_had: tuple[int, ...] = ()  # By seat, before the first round. Empty if nobody has any.
    bought: bool = False  # With a match's points.


class DishesRenewed(_Event, frozen=True):
    """That seat has had a pie and is still in. Of its new dishes, number `pie` hides the next."""

    seat: int
    dishes: int
    pie: int


class ForfeitBegan(_Event, frozen=True):
    turn: int
    seat: int


class Lifted(_Event, frozen=True):
    turn: int
    seat: int
    dish: int
    pie: bool


class KnockedOut(_Event, frozen=True):
    """That seat takes the lowest place that is still free."""

    seat: int


class RoundDealt(_Event, frozen=True):
    """Every card is gathered in, and these are the new hands."""

    hands: tuple[Cards, ...]


class TakenOver(_Event, frozen=True):
    """Someone who was removed is no longer behind this seat's name, so the result is a bot's."""

    seat: int
    player: Player


class WentOut(_Event, frozen=True):
    seat: int


class Ended(_Event, frozen=True):
    """`places` runs from first to last, and seats that tie share a place. Empty if none played."""

    how: How
    places: tuple[tuple[int, ...], ...]


Event = (
    Dealt
    | TurnBegan
    | Played
    | Passed
    | Allowed
    | PlayedAhead
    | Readied
    | LastLapCalled
    | Challenged
    | Guessed
    | PileRetired
    | TakenBack
    | DishesLaid
    | DishesRenewed
    | ForfeitBegan
    | Lifted
    | KnockedOut
    | RoundDealt
    | TakenOver
    | WentOut
    | Ended
)
