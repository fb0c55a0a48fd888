"""What the household has in common: its champions, its records and its evenings. This is stored."""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec.structs import replace

from ..game.estimate import GameLength
from ..story import feats
from .cards import Finished
from .member import Best, Member, RecordKind

LENGTHS_KEPT = 100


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
    champions: tuple[str, ...] = ()  # Of the latest match.
    records: dict[RecordKind, Record] = {}
    tonight: Evening = Evening()
    last_evening: Evening | None = None
    lengths: tuple[GameLength, ...] = ()  # Newest first.


def after_a_game(house: House, game: Finished, players: Sequence[Member]) -> House:
    """`players` already have the game on their cards."""
    records = dict(house.records)
    bests = {each.id: each.bests for each in players}
    if lie := feats.best_lie(game.story):  # Of equals the last counts, and that is the boldest.
        liar = players[lie.seat].id
        bests[liar] = bests.pop(liar)
    for kind, best in records_of(bests).items():
        if (standing := house.records.get(kind)) is None:
            records[kind] = best
        elif best.count > standing.count:
            broke = Record(standing.member, standing.count)
            records[kind] = replace(best, game=game.story.game.id, broke=broke)
    wins = dict(house.tonight.wins)
    for winner in (game.participants[seat].member for seat in game.winners):
        wins[winner] = wins.pop(winner, 0) + 1
    tonight = Evening(game.at, house.tonight.games + 1, wins)
    lengths = (game.length, *house.lengths)[:LENGTHS_KEPT] if game.length else house.lengths
    return replace(house, records=records, tonight=tonight, lengths=lengths)


def with_member_replaced(house: House, member: str, into: str | None) -> House:
    """After a merge, or with None after forgetting, which drops the records that they held."""

    def now(each: str) -> str | None:
        return into if each == member else each

    def record(old: Record | None) -> Record | None:
        if old is None or (holder := now(old.member)) is None:
            return None
        return replace(old, member=holder, broke=record(old.broke))

    def evening(old: Evening) -> Evening:
        wins: dict[str, int] = {}
        for each, count in old.wins.items():
            if winner := now(each):
                wins[winner] = wins.pop(winner, 0) + count
        return replace(old, wins=wins)

    return replace(
        house,
        champions=tuple(dict.fromkeys(filter(None, map(now, house.champions)))),
        records={kind: kept for kind, each in house.records.items() if (kept := record(each))},
        tonight=evening(house.tonight),
        last_evening=house.last_evening and evening(house.last_evening),
    )


def after_the_evening(house: House) -> House:
    if not house.tonight.games:
        return house
    return replace(house, tonight=Evening(), last_evening=house.tonight)


def records_of(bests: Mapping[str, Mapping[RecordKind, Best]]) -> dict[RecordKind, Record]:
    """From each member's bests, by id."""
    entries = [(kind, best, each) for each, own in bests.items() for kind, best in own.items()]
    entries.sort(key=lambda entry: (entry[1].count, -entry[1].at))
    return {kind: Record(member, best.count) for kind, best, member in entries}
