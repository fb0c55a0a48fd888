"""What is kept of a match. It is stored with the room, and names people by their ids."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

import msgspec

from ..game.cards import Cards, Rank
from ..game.events import Player
from ..game.state import Spotter
from ..story.plays import Figures

GAMES = range(2, 21)
MINUTES = range(10, 301)
MAX_ENTRANTS = 200  # Everyone who plays in one match, including those who have gone.

EDITION = 2

# `final` is from when the last game is next or on. A match that is put away is no longer kept.
State = Literal["on", "final", "over"]
AwardKind = Literal["best_lie", "feud", "spotter", "biggest_pickup", "comeback", "escapes"]


class Lineup(NamedTuple):
    """What a match is told of the people at its table."""

    players: Mapping[int, Player]  # By id: everyone who is remembered, and was not removed.
    seated: Sequence[int]  # Those who mean to play on.


class Entrant(msgspec.Struct, frozen=True):
    id: int
    player: Player
    start: int = 0  # A latecomer's points to begin with.
    figures: Figures = Figures()
    lies_missed: int = 0  # Other people's that got through, in the games that they played.


class Finish(msgspec.Struct, frozen=True):
    id: int
    place: int
    ahead_of: int
    out_first: bool


class Round(msgspec.Struct, frozen=True):
    """One game that counted."""

    game: str
    doubled: bool
    finishes: tuple[Finish, ...]
    preset: str | None = None
    is_decisive: bool = False  # Its winner is the champion, whatever the points.


class Feat(msgspec.Struct, frozen=True):
    kind: AwardKind
    id: int
    count: int
    of: int | None = None
    rank: Rank | None = None
    other: int | None = None
    cards: Cards = ()  # Of a best lie.


class Match(msgspec.Struct, frozen=True, dict=True):
    state: State = "on"
    games: int | None = None  # Either this, or `minutes`.
    minutes: int | None = None
    deadline: float | None = None  # Unix time, for a match of so many minutes.
    mix: bool = False
    picked: str | None = None  # In a mixed match, the preset of the next game.
    entrants: tuple[Entrant, ...] = ()
    rounds: tuple[Round, ...] = ()
    feats: tuple[Feat, ...] = ()  # The best of each kind, and every pair's feud.
    spotters: dict[int, Spotter] = {}
    # Rules that it began under. In 1, points alone made a champion, a Showdown for two took one
    # pie, and the table never called last orders. A match stored without the field is 1.
    edition: int = 1

    @property
    def id(self) -> str | None:
        return self.rounds[0].game if self.rounds else None

    @property
    def may_reach_its_final(self) -> bool:
        """By the clock. A mixed match has the table's own game first, however late it is."""
        return bool(self.rounds) or not self.mix

    @cached_property
    def entrant_ids(self) -> frozenset[int]:
        return frozenset(each.id for each in self.entrants)

    @property
    def is_current_edition(self) -> bool:
        return self.edition == EDITION or not self.entrants

    @property
    def has_decisive_final(self) -> bool:
        return self.mix and self.is_current_edition

    def has_entrant(self, person_id: int) -> bool:
        return person_id in self.entrant_ids
