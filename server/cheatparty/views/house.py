"""The household as everyone may see it. All of it comes from games that have ended."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import Any, NamedTuple, get_args

from msgspec.structs import asdict

from ..guests.room import Room
from ..household.cards import game_name
from ..household.house import Evening, House
from ..household.member import Member, RecordKind
from .shapes import EveningView, FaceView, FeudView, HouseRecordView, HouseView

CATCHES_IN_A_FEUD = 3
WINNERS_NAMED = 3
RIVALS_NAMED = 3

Lookup = Callable[[str | None], Member | None]
_TOTALS = ("games", "wins", "lies", "lies_through", "challenges", "challenges_right", "titles")


class Known(NamedTuple):
    """What the household knows that bears on one table."""

    house: HouseView
    have_all_played: bool  # The game that is chosen.


NOTHING_KNOWN = Known({"champion": None, "records": [], "last_evening": None, "feud": None}, False)


def known(house: House, lookup: Lookup, room: Room) -> Known:
    member = cache(lookup)
    seated = [member(each.member) for each in room.players if each.is_guest]
    evening = _evening(house.last_evening, member) if house.last_evening else None
    champion = member(house.champion)
    most_wins = evening["winners"][0] if evening and evening["winners"] else None
    view: HouseView = {
        "champion": face(champion) if champion else most_wins and _face_only(most_wins),
        "records": list(_records(house, member, room.game)),
        "last_evening": evening,
        "feud": _feud(list(filter(None, seated))),
    }
    name = game_name(room.next_rules)
    return Known(view, bool(seated) and all(each and name in each.by_game for each in seated))


def totals(member: Member) -> dict[str, Any]:
    """A row of the history's all-time table."""
    who = {"id": None if member.bot else member.id, "bot": member.bot, "level": member.level}
    return {**face(member), **who, **{count: getattr(member, count) for count in _TOTALS}}


def card(member: Member, lookup: Lookup) -> dict[str, Any]:
    return totals(member) | {
        "plays": member.plays,
        "cushion": member.cushion,
        "by_game": [{"game": name, **asdict(tally)} for name, tally in member.by_game.items()],
        "bests": {kind: best.count for kind, best in member.bests.items()},
        "catches": _rivals(member.catches, lookup),
        "caught_by": _rivals(member.caught_by, lookup),
        "tells": [{"who": who, **asdict(seen)} for who, seen in member.tells.items()],
    }


def face(member: Member) -> FaceView:
    return {"name": member.name, "character": member.character}


def _face_only(face: FaceView) -> FaceView:
    return {"name": face["name"], "character": face["character"]}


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


def _feud(seated: Sequence[Member]) -> FeudView | None:
    feuds: list[FeudView] = []
    for pair in combinations(seated, 2):
        one, other = pair
        there, back = one.catches.get(other.id, 0), one.caught_by.get(other.id, 0)
        if back > there:
            one, other, there, back = other, one, back, there
        if there + back >= CATCHES_IN_A_FEUD:
            feuds.append({"name": one.name, "other": other.name, "count": there, "back": back})
    return max(feuds, key=lambda feud: feud["count"] + feud["back"], default=None)


def _rivals(counts: dict[str, int], lookup: Lookup) -> list[dict[str, Any]]:
    most = sorted(counts, key=lambda each: -counts[each])[:RIVALS_NAMED]
    rivals = filter(None, map(lookup, most))
    return [{**face(each), "bot": each.bot, "count": counts[each.id]} for each in rivals]
