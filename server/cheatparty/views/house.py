"""The household as everyone may see it. All of it comes from games that have ended."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations
from types import MappingProxyType
from typing import NamedTuple, TypedDict, get_args

from ..game.estimate import GameLength
from ..guests.room import Person, Room
from ..household.house import Evening, House
from ..household.member import Member, RecordKind, Sighting, Tally
from .shapes import EveningView, FaceView, FeudView, HouseRecordView, HouseView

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


NOTHING_KNOWN = Known(
    {"champion": None, "crowned": None, "records": [], "last_evening": None, "feud": None}
)


def known(house: House, lookup: Lookup, room: Room) -> Known:
    member = cache(lookup)
    seated = [(each, member(each.member)) for each in room.players if each.is_guest]
    evening = _evening(house.last_evening, member) if house.last_evening else None
    champion = _champion(house, member)
    crowned = (each.id for each in room.people if champion and _is(each, champion))
    view: HouseView = {
        "champion": face(champion) if champion else None,
        "crowned": next(crowned, None),
        "records": list(_records(house, member, room.game)),
        "last_evening": evening,
        "feud": _feud([(person, card) for person, card in seated if card]),
    }
    cards = {each.id: member(each.member) for each in room.people if each.is_guest}
    return Known(
        view, {id_: frozenset(each.by_game if each else ()) for id_, each in cards.items()}
    )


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


def _champion(house: House, member: Lookup) -> Member | None:
    winners = house.last_evening.winners[:WINNERS_NAMED] if house.last_evening else []
    claimants = (house.champion, *(each for each, _ in winners))
    return next(filter(None, map(member, claimants)), None)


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
        if (record := house.records.get(kind)) is None or not (holder := member(record.member)):
            continue
        broke = record.broke if record.game == game_on_show else None
        former = member(broke.member) if broke else None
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
    most = sorted(counts, key=lambda each: -counts[each])[:RIVALS_NAMED]
    rivals = filter(None, map(lookup, most))
    return [{**face(each), "bot": each.bot, "count": counts[each.id]} for each in rivals]
