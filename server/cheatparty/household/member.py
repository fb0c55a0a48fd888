"""One member, as stored. Being one gives a face and figures, and never a seat or a hand."""

from typing import Literal, Protocol

import msgspec

from ..game.refusal import Refusal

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
    name: str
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
    by_game: dict[str, Tally] = {}  # By preset, or "custom".
    catches: dict[str, int] = {}  # Lies, by the liar's id.
    caught_by: dict[str, int] = {}
    bests: dict[RecordKind, Best] = {}
    tells: dict[str, Sighting] = {}  # By `who`.


class Directory(Protocol):
    """What a decision may ask about the household."""

    def get(self, member_id: str | None) -> Member | None:
        """The id of a card that was merged gives the card that it went into."""

    def named(self, name: str) -> list[Member]:
        """The likeliest first."""

    def played_as(self, token_hash: str) -> Member | None:
        """The member as whom that token has finished a game tonight, at any table."""

    def is_connected(self, member_id: str, *, besides: str) -> bool:
        """Whether any token `besides` that one is at a table as the member, with a page open."""

    def recent_faces(self) -> tuple[str, ...]:
        """The latest first."""


class NoHousehold:
    """For a game that is played at no table, as in the arena."""

    def get(self, member_id: str | None) -> Member | None:
        return None

    def named(self, name: str) -> list[Member]:
        return []

    def played_as(self, token_hash: str) -> Member | None:
        return None

    def is_connected(self, member_id: str, *, besides: str) -> bool:
        return False

    def recent_faces(self) -> tuple[str, ...]:
        return ()


def require_member(found: Member | None) -> Member:
    if found is None or found.bot:
        raise Refusal("no_such_member", "Nobody in the household has that id.")
    return found
