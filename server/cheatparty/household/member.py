"""One member, as stored. Being one gives a face and figures, and never a seat or a hand."""

from typing import Literal, Protocol

import msgspec

RecordKind = Literal["best_lie", "smuggled", "right_calls", "comeback", "biggest_pickup"]


class Tally(msgspec.Struct, frozen=True):
    games: int = 0
    wins: int = 0
    titles: int = 0


class Best(msgspec.Struct, frozen=True, array_like=True):
    count: int
    at: float  # Unix time. Of two equal feats, the earlier is the record.


class Sighting(msgspec.Struct, frozen=True):
    """What a member has seen of one of the cast: the plays with a tell that were turned over."""

    games: int = 0
    reaction: str | None = None
    plays: int = 0
    lies: int = 0


class Member(msgspec.Struct, frozen=True, omit_defaults=True):
    """A bot has one too, for its all-time figures alone."""

    id: str
    name: str  # The latest.
    character: str
    bot: bool = False
    level: str | None = None
    cushion: bool = False
    seen_at: float = 0
    games: int = 0
    wins: int = 0
    titles: int = 0
    plays: int = 0
    lies: int = 0
    lies_through: int = 0
    challenges: int = 0
    challenges_right: int = 0
    pies: int = 0
    by_game: dict[str, Tally] = {}  # See `game_name`.
    catches: dict[str, int] = {}  # Lies, by the liar's id.
    caught_by: dict[str, int] = {}
    bests: dict[RecordKind, Best] = {}
    tells: dict[str, Sighting] = {}  # By `who`.


class Directory(Protocol):
    """What a decision may ask about the household."""

    def free_for(self, token_hash: str | None, name: str, own: str | None) -> list[Member]:
        """Those who go by `name`, and then member `own`, less any that another token is tonight."""

    def recent_faces(self) -> list[str]:
        """The latest first."""


class NoHousehold:
    """For a game that is played at no table, as in the arena."""

    def free_for(self, token_hash: str | None, name: str, own: str | None) -> list[Member]:
        return []

    def recent_faces(self) -> list[str]:
        return []
