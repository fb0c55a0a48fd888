"""The commands that a seat can give during a game."""

import msgspec

from .cards import Card, Rank


class Command(msgspec.Struct, frozen=True, tag_field="do", forbid_unknown_fields=True):
    """One `act` message, told apart by its "do"."""


class Play(Command, frozen=True, tag="play"):
    turn: int
    cards: tuple[Card, ...]
    rank: Rank | None = None


class Pass(Command, frozen=True, tag="pass"):
    turn: int


class Challenge(Command, frozen=True, tag="challenge"):
    turn: int


class Allow(Command, frozen=True, tag="allow"):
    turn: int


class Lift(Command, frozen=True, tag="lift"):
    turn: int
    dish: int


class PlayNext(Command, frozen=True, tag="play_next"):
    turn: int  # The open play's.
    cards: tuple[Card, ...]
    rank: Rank | None = None


class PassNext(Command, frozen=True, tag="pass_next"):
    turn: int


Move = Play | Pass | Challenge | Allow | Lift
MoveAhead = PlayNext | PassNext
