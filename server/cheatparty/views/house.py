"""The household as everyone may see it. All of it comes from games that have ended."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations, islice
from types import MappingProxyType
from typing import NamedTuple, TypedDict, get_args

from ..game.estimate import GameLength
from ..game.house_rules import MAX_SEATS
from ..guests.room import Person, Room
from ..household.house import Evening, House
from ..household.member import Member, RecordKind, Sighting, Tally
from ..story.feats import WORTHY
from .shapes import EveningView, FaceView, FeudView, HouseRecordView, HouseView, MemberFaceView

CATCHES_IN_A_FEUD = 3
WINNERS_NAMED = 3
RIVALS_NAMED = 3

Lookup = Callable[[str | None], Member | None]


class TotalsView(FaceView):
    id: str | None
    bot: bool
    level: str | None
    games: int
    wins: int
    titles: int
    lies: int
    lies_through: int
    challenges: int
    challenges_right: int


class TallyView(TypedDict):
    game: str
    games: int
    wins: int
    titles: int


class RivalView(FaceView):
    bot: bool
    count: int


class TellView(TypedDict):
    who: str
    games: int
    reaction: str | None
    plays: int
    lies: int


class CardView(TotalsView):
    plays: int
    pies: int
    cushion: bool
    by_game: list[TallyView]
    bests: dict[RecordKind, int]
    catches: list[RivalView]
    caught_by: list[RivalView]
    tells: list[TellView]


class Known(NamedTuple):
    """What the household knows that bears on one table."""

    house: HouseView
    games_finished: Mapping[int, frozenset[str]] = MappingProxyType({})  # By each guest's id here.
    lengths: tuple[GameLength, ...] = ()  # Newest first.


def known(house: House, lookup: Lookup, room: Room) -> Known:
    member = cache(lookup)
    seated = [(each, member(each.member)) for each in room.players if each.is_guest]
    evening = _evening(house.last_evening, member) if house.last_evening else None
    champions = _champions(house, member)
    crowns = [each.id for champion in champions for each in room.people if _is(each, champion)]
    view: HouseView = {
        "champion": face(champions[0]) if champions else None,
        "crowned": crowns[0] if crowns else None,
        "champions": [member_face(each) for each in champions],
        "crowns": crowns,
        "records": list(_records(house, member, room.game)),
        "last_evening": evening,
        "feud": _feud([(person, card) for person, card in seated if card]),
    }
    cards = {each.id: member(each.member) for each in room.people if each.is_guest}
    finished = {guest: frozenset(each.by_game if each else ()) for guest, each in cards.items()}
    return Known(view, finished, house.lengths)


def totals(member: Member) -> TotalsView:
    """One of the history's `players`."""
    return {
        **face(member),
        "id": None if member.bot else member.id,
        "bot": member.bot,
        "level": member.level,
        "games": member.games,
        "wins": member.wins,
        "titles": member.titles,
        "lies": member.lies,
        "lies_through": member.lies_through,
        "challenges": member.challenges,
        "challenges_right": member.challenges_right,
    }


def card(member: Member, lookup: Lookup) -> CardView:
    return {
        **totals(member),
        "plays": member.plays,
        "pies": member.pies,
        "cushion": member.cushion,
        "by_game": [_tally(name, tally) for name, tally in member.by_game.items()],
        "bests": {kind: best.count for kind, best in member.bests.items()},
        "catches": _rivals(member.catches, lookup),
        "caught_by": _rivals(member.caught_by, lookup),
        "tells": [_tell(who, seen) for who, seen in member.tells.items()],
    }


def face(member: Member) -> FaceView:
    return {"name": member.name, "character": member.character}


def member_face(member: Member) -> MemberFaceView:
    return {"id": member.id, **face(member)}


def _champions(house: House, member: Lookup) -> list[Member]:
    """The latest match's, or else whoever won most on the last evening. People come first."""
    found = list(filter(None, map(member, house.champions)))
    if not found and house.last_evening:
        winners = house.last_evening.winners[:MAX_SEATS]
        found = list(
            filter(None, (member(each) for each, wins in winners if wins == winners[0][1]))
        )
    return sorted(found, key=lambda each: each.bot)


def _is(person: Person, member: Member) -> bool:
    if member.bot:
        return (person.level, person.name) == (member.level, member.name)
    return person.is_guest and person.member == member.id


def _tally(game: str, tally: Tally) -> TallyView:
    return {"game": game, "games": tally.games, "wins": tally.wins, "titles": tally.titles}


def _tell(who: str, seen: Sighting) -> TellView:
    return {
        "who": who,
        "games": seen.games,
        "reaction": seen.reaction,
        "plays": seen.plays,
        "lies": seen.lies,
    }


def _records(house: House, member: Lookup, game_on_show: str | None) -> Iterator[HouseRecordView]:
    for kind in get_args(RecordKind):
        record = house.records.get(kind)
        if record is None or record.count < WORTHY[kind] or not (holder := member(record.member)):
            continue
        broke = record.broke if record.game == game_on_show else None
        former = member(broke.member) if broke and broke.count >= WORTHY[kind] else None
        yield {
            **face(holder),
            "kind": kind,
            "count": record.count,
            "broke": {"name": former.name, "count": broke.count} if broke and former else None,
        }


def _evening(evening: Evening, member: Lookup) -> EveningView:
    winners = ((member(each), wins) for each, wins in evening.winners[:WINNERS_NAMED])
    return {
        "ended": round(evening.ended),
        "games": evening.games,
        "winners": [{**face(each), "wins": wins} for each, wins in winners if each],
    }


def _feud(seated: Sequence[tuple[Person, Member]]) -> FeudView | None:
    """Under the names that they go by tonight."""
    feuds: list[FeudView] = []
    for (first, own), (second, theirs) in combinations(seated, 2):
        one, other = first, second
        there, back = own.catches.get(theirs.id, 0), own.caught_by.get(theirs.id, 0)
        if back > there:
            one, other, there, back = other, one, back, there
        if there + back >= CATCHES_IN_A_FEUD:
            feuds.append({"name": one.name, "other": other.name, "count": there, "back": back})
    return max(feuds, key=lambda feud: feud["count"] + feud["back"], default=None)


def _rivals(counts: dict[str, int], lookup: Lookup) -> list[RivalView]:
    """A card still counts rivals who have been forgotten, and they are passed over."""
    most = sorted(counts, key=lambda each: -counts[each])
    rivals = islice(filter(None, map(lookup, most)), RIVALS_NAMED)
    return [{**face(each), "bot": each.bot, "count": counts[each.id]} for each in rivals]


NOTHING_KNOWN = known(House(), lambda _: None, Room(""))
