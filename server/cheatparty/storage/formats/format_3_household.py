"""Format 3's household: all-time rows become members, and their stored games fill in their cards.

Thousands of games are read while a host waits, so this counts cards and does not follow the rules.
The games of formats 1 and 2 are simple enough for that: a taker takes the whole pile.
"""

import sqlite3
import zlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

import msgspec
from msgspec import json

from . import old_names
from .format_2 import DAMAGE, Json

_EVENING_ENDS_AFTER_S = 12 * 60 * 60
_COUNTS = ("games", "wins", "lies", "lies_through", "challenges", "challenges_right", "titles")
_TABLES = (
    """CREATE TABLE members (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, bot INTEGER NOT NULL,
        games INTEGER NOT NULL, wins INTEGER NOT NULL, seen_at REAL NOT NULL, card BLOB NOT NULL
    )""",
    "CREATE INDEX members_by_games ON members (games, wins)",
    "CREATE INDEX members_by_date ON members (bot, seen_at)",
    # See `old_names.looks` for the looks.
    """CREATE TABLE names (
        look TEXT NOT NULL, other_look TEXT NOT NULL, member TEXT NOT NULL,
        PRIMARY KEY (look, other_look, member)
    ) WITHOUT ROWID""",
    "CREATE INDEX names_by_other_look ON names (other_look)",
)
_TOTALS = f"SELECT rowid, name, character, bot, level, {', '.join(_COUNTS)} FROM totals"
_Row = tuple[int, str, str, int, str | None, int, int, int, int, int, int, int]


class _Event(msgspec.Struct):
    """The fields that matter here, of any event."""

    kind: str = msgspec.field(name="is")
    hands: Sequence[Sequence[str]] = ()
    seat: int = 0
    rank: str | None = None
    cards: Sequence[str] = ()
    challenger: int = 0
    taker: int = 0
    how: str = ""


_decode_log = json.Decoder(list[_Event]).decode
_ASIDES = {"Allowed", "Guessed", "PlayedAhead", "Readied"}


class _Household:
    def __init__(self) -> None:
        self.cards: dict[str, Json] = {}
        self.house: Json = {"tonight": _evening()}
        self._ids: dict[object, str] = {}

    def add_row(self, row: _Row) -> None:
        rowid, name, character, bot, level, *counts = row
        looks = old_names.looks(name)
        member = f"bot {level} {looks[0]}" if bot else f"{rowid:014}"
        self.cards[member] = {
            "id": member,
            "name": name,
            "character": character,
            "bot": bool(bot),
            "level": level,
            "seen_at": 0,
            "plays": 0,
            **dict(zip(_COUNTS, counts, strict=True)),
            "by_game": defaultdict(Counter),
            "catches": Counter(),
            "caught_by": Counter(),
            "bests": {},
        }
        for key in enumerate(looks):
            self._ids.setdefault((*key, bool(bot), level), member)

    def card_of(self, player: Json) -> Json | None:
        looks = enumerate(old_names.looks(player["name"]))
        ids = (self._ids.get((*key, player["bot"], player.get("level"))) for key in looks)
        return next((self.cards[each] for each in ids if each), None)

    def add_game(self, summary: Json, packed: bytes) -> None:
        cards, at = [self.card_of(each) for each in summary["players"]], int(summary["ended"])
        if at - self.house["tonight"]["ended"] >= _EVENING_ENDS_AFTER_S:
            self.end_the_evening()
        tonight = self.house["tonight"]
        tonight.update(ended=at, games=tonight["games"] + 1)
        for seat, card in enumerate(cards):
            has_won = int(seat in summary["winners"])
            if card:
                card["seen_at"] = at
                card["by_game"][str(summary["preset"] or "custom")].update(games=1, wins=has_won)
            if card and has_won:
                tonight["wins"][card["id"]] = tonight["wins"].pop(card["id"], 0) + 1
        _read_log(_decode_log(zlib.decompress(packed)), cards, at)

    def add_match(self, match: Json, game: str) -> None:
        champions = [self.card_of(match["standings"][each]) for each in match["champions"]]
        for card in filter(None, reversed(champions)):
            card["by_game"][game].update(titles=1)
            self.house["champion"] = card["id"]

    def end_the_evening(self) -> None:
        if self.house["tonight"]["games"]:
            self.house.update(last_evening=self.house["tonight"], tonight=_evening())


def upgrade(sql: sqlite3.Connection) -> None:
    for statement in _TABLES:
        sql.execute(statement)
    household, presets = _Household(), {}
    for row in sql.execute(_TOTALS).fetchall():
        with suppress(*DAMAGE):
            household.add_row(msgspec.convert(row, _Row))
    for (encoded,) in sql.execute("SELECT summary FROM games ORDER BY number").fetchall():
        with suppress(*DAMAGE):
            summary = json.decode(encoded)
            presets[summary["id"]] = str(summary["preset"] or "custom")
            log = sql.execute("SELECT events FROM logs WHERE game = ?", (summary["id"],)).fetchone()
            household.add_game(summary, log[0])
    for (encoded,) in sql.execute("SELECT summary FROM matches ORDER BY rowid").fetchall():
        with suppress(*DAMAGE):
            match = json.decode(encoded)
            household.add_match(match, presets.get(match["games"][-1], "custom"))
    _store(sql, household)
    sql.execute("DROP TABLE totals")


def _evening() -> Json:
    return {"ended": 0, "games": 0, "wins": {}}


def _read_log(log: Sequence[_Event], cards: Sequence[Json | None], at: int) -> None:
    events = [each for each in log if each.kind not in _ASIDES]
    dealt = [len(hand) for hand in log[0].hands]
    held, most_held, pile = list(dealt), list(dealt), 0
    feats: list[Counter[str]] = [Counter() for _ in dealt]
    for event, after in pairwise(events):
        if event.kind == "Played":
            held[event.seat] -= len(event.cards)
            pile += len(event.cards)
            _read_play(event, after, feats, cards)
        elif event.kind == "Challenged":
            held[event.taker] += pile
            most_held[event.taker] = max(most_held[event.taker], held[event.taker])
            feats[event.taker] |= Counter(biggest_pickup=pile)
        if event.kind in ("Challenged", "PileRetired"):
            pile = 0
    for seat in [each.seat for each in events if each.kind == "WentOut"][:1]:
        feats[seat]["comeback"] = most_held[seat] if most_held[seat] > dealt[seat] else 0
    for card, own in zip(cards, feats, strict=True):
        for kind, count in own.items():
            if card and count > card["bests"].get(kind, [0])[0]:
                card["bests"][kind] = [count, at]


def _read_play(
    play: _Event, after: _Event, feats: list[Counter[str]], cards: Sequence[Json | None]
) -> None:
    liar, own = cards[play.seat], feats[play.seat]
    if liar:
        liar["plays"] += 1
    false = sum(card[0] != play.rank and card != "XX" for card in play.cards)
    if false and after.kind == "Challenged":
        feats[after.challenger]["right_calls"] += 1
        if liar and (caller := cards[after.challenger]):
            caller["catches"][liar["id"]] += 1
            liar["caught_by"][caller["id"]] += 1
    elif false and after.kind != "TakenBack" and after.how != "host":
        own["smuggled"] += false
        own["best_lie"] = max(own["best_lie"], false)


def _store(sql: sqlite3.Connection, household: _Household) -> None:
    bests = []
    for member, card in household.cards.items():
        if card["bot"]:
            card.update(by_game={}, catches={}, caught_by={}, bests={})
        else:
            sql.execute(
                "INSERT INTO names VALUES (?, ?, ?)", (*old_names.looks(card["name"]), member)
            )
        bests += [(count, -at, kind, member) for kind, (count, at) in card["bests"].items()]
        keys = [card[each] for each in ("id", "name", "bot", "games", "wins", "seen_at")]
        sql.execute("INSERT INTO members VALUES (?, ?, ?, ?, ?, ?, ?)", (*keys, json.encode(card)))
    records = {kind: {"member": member, "count": count} for count, _, kind, member in sorted(bests)}
    house = json.encode(household.house | {"records": records}).decode()
    sql.execute("INSERT INTO settings VALUES ('house', ?)", (house,))
