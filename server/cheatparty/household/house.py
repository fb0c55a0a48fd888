"""What the household has in common: its champion, its records and its evenings. This is stored."""

from collections.abc import Iterable, Sequence

import msgspec
from msgspec.structs import replace

from .member import Member, RecordKind


class Record(msgspec.Struct, frozen=True):
    member: str
    count: int
    game: str | None = None  # In which it was set, if that broke another...
    broke: "Record | None" = None  # ...and that one.


class Evening(msgspec.Struct, frozen=True):
    ended: float = 0  # Unix time.
    games: int = 0
    wins: dict[str, int] = {}  # By id, the latest winner last.

    @property
    def winners(self) -> list[tuple[str, int]]:
        """Best first. Among equals, whoever won last."""
        return sorted(self.wins.items(), key=lambda winner: winner[1])[::-1]


class House(msgspec.Struct, frozen=True):
    champion: str | None = None  # Of the latest match.
    records: dict[RecordKind, Record] = {}
    tonight: Evening = Evening()
    last_evening: Evening | None = None


def after_a_game(
    house: House, game: str, players: Sequence[Member], winners: Iterable[str], at: float
) -> House:
    """`players` already have the game on their cards."""
    records = dict(house.records)
    for kind, best in records_of(players).items():
        if (standing := house.records.get(kind)) is None:
            records[kind] = best
        elif best.count > standing.count:
            records[kind] = replace(best, game=game, broke=Record(standing.member, standing.count))
    wins = dict(house.tonight.wins)
    for winner in winners:
        wins[winner] = wins.pop(winner, 0) + 1
    return replace(house, records=records, tonight=Evening(at, house.tonight.games + 1, wins))


def after_the_evening(house: House) -> House:
    if not house.tonight.games:
        return house
    return replace(house, tonight=Evening(), last_evening=house.tonight)


def records_of(members: Iterable[Member]) -> dict[RecordKind, Record]:
    bests = [(kind, best, each.id) for each in members for kind, best in each.bests.items()]
    bests.sort(key=lambda entry: (entry[1].count, -entry[1].at))
    return {kind: Record(member, best.count) for kind, best, member in bests}
