"""Format 4, from format 3: sealed members, and finished games that name people by id.

This works on plain JSON, so that it does not change when the structs do. Whatever is damaged is
left as it is, and unsealed.
"""

import re
import sqlite3
import zlib
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import count

import msgspec
from msgspec import json

from . import old_names
from .format_2 import DAMAGE, Json

_TABLES = (
    "DROP TABLE names",
    # It is filled in at start-up, since it follows the running release's idea of a name.
    "ALTER TABLE members ADD COLUMN name_key TEXT",
    "ALTER TABLE members ADD COLUMN seal INTEGER",
    "CREATE INDEX members_by_name ON members (name_key)",
    "CREATE TABLE merged (id TEXT PRIMARY KEY, member TEXT NOT NULL) WITHOUT ROWID",
    "CREATE TABLE house (number INTEGER PRIMARY KEY, card BLOB NOT NULL, seal INTEGER)",
    # A name in old games that is not one member's, with a row for each who may have had it.
    "CREATE TABLE untied_names (id TEXT NOT NULL, name TEXT NOT NULL, member TEXT)",
    "CREATE INDEX untied_names_by_id ON untied_names (id)",
)
_NUMBERED = re.compile(r" \(\d+\)$")  # How a podium told two of one name apart.
_GUESSERS_NAME = re.compile(rb'("watcher":\d+,"name":)"(?:[^"\\]|\\.)*"')
_QUICKEST = 1
_split_log = json.Decoder(list[msgspec.Raw]).decode


class _Names:
    """Every name that format 3's members had ever had."""

    def __init__(self, sql: sqlite3.Connection) -> None:
        self._sql = sql
        self._untied: dict[str, str] = {}
        self._members: defaultdict[object, set[str]] = defaultdict(set)
        for *looks, member in sql.execute("SELECT look, other_look, member FROM names").fetchall():
            for key in enumerate(looks):
                self._members[key].add(member)

    def members_of(self, name: str) -> set[str]:
        return set[str]().union(*(self._members[key] for key in enumerate(old_names.looks(name))))

    def member_of(self, name: str) -> str | None:
        """None if the name was nobody's, or more than one member's."""
        found = self.members_of(name)
        return found.pop() if len(found) == 1 else None

    def untied(self, name: str) -> str:
        """An id for the name alone, so that it too is stored once and can be forgotten."""
        if name not in self._untied:
            self._untied[name] = name_id = f"name {len(self._untied)}"
            rows = [(name_id, name, each) for each in self.members_of(name) or [None]]
            self._sql.executemany("INSERT INTO untied_names VALUES (?, ?, ?)", rows)
        return self._untied[name]


def upgrade(sql: sqlite3.Connection) -> None:
    names = _Names(sql)
    for statement in _TABLES:
        sql.execute(statement)
    for rowid, card in sql.execute("SELECT rowid, CAST(card AS BLOB) FROM members").fetchall():
        with suppress(*DAMAGE):
            sql.execute("UPDATE members SET seal = ? WHERE rowid = ?", (zlib.crc32(card), rowid))
    games = _tie_games(sql, names)
    house = _house(sql, _tie_matches(sql, names))
    tonights = games[max(0, len(games) - house.get("tonight", {}).get("games", 0)) :]
    _upgrade_rooms(
        sql, names, {each.get("member") for game in tonights for each in game["players"]}
    )
    encoded = json.encode(house)
    sql.execute("INSERT INTO house VALUES (1, ?, ?)", (encoded, zlib.crc32(encoded)))


def _tie_games(sql: sqlite3.Connection, names: _Names) -> list[Json]:
    """Returns their summaries, oldest first."""
    games = []
    for number, encoded in sql.execute("SELECT number, summary FROM games ORDER BY 1").fetchall():
        with suppress(*DAMAGE):
            game = json.decode(encoded)
            ids = [
                None if each["bot"] else names.member_of(each["name"]) for each in game["players"]
            ]
            seats = Counter(ids)
            for player, member in zip(game["players"], ids, strict=True):
                if not player["bot"]:
                    is_certain = member and seats[member] == 1
                    player["member"] = member if is_certain else names.untied(player["name"])
                    player["name"] = ""
            update = "UPDATE games SET summary = ? WHERE number = ?"
            sql.execute(update, (json.encode(game), number))
            games.append(game)
            _tie_log(sql, game)
    return games


def _tie_log(sql: sqlite3.Connection, game: Json) -> None:
    (packed,) = sql.execute("SELECT events FROM logs WHERE game = ?", (game["id"],)).fetchone()
    first, *rest = _split_log(_GUESSERS_NAME.sub(rb'\1""', zlib.decompress(packed)))
    dealt = json.decode(first)
    for player, at_the_end in zip(dealt["players"], game["players"], strict=True):
        if "member" in at_the_end:
            player.update(name="", member=at_the_end["member"])
        elif at_the_end["bot"] and not player["bot"]:  # A bot took the seat over.
            player.update(name="")
    packed = zlib.compress(json.encode([dealt, *rest]), _QUICKEST)
    sql.execute("UPDATE logs SET events = ? WHERE game = ?", (packed, game["id"]))


def _tie_matches(sql: sqlite3.Connection, names: _Names) -> list[str]:
    """Returns the members who won the latest."""
    champions = []
    for rowid, encoded in sql.execute("SELECT rowid, summary FROM matches ORDER BY 1").fetchall():
        with suppress(*DAMAGE):
            match = json.decode(encoded)
            members = {}
            for index, each in enumerate(match["standings"]):
                if not each["bot"]:
                    spellings = (each["name"], _NUMBERED.sub("", each["name"]))
                    name = next(filter(names.members_of, spellings), each["name"])
                    members[index] = names.member_of(name)
                    each.update(name="", member=members[index] or names.untied(name))
            sql.execute(
                "UPDATE matches SET summary = ? WHERE rowid = ?", (json.encode(match), rowid)
            )
            champions = [members.get(each) for each in match["champions"]]
    return list(filter(None, champions))


def _house(sql: sqlite3.Connection, champions: list[str]) -> Json:
    """Format 3 crowned only one of those who shared a title."""
    row = sql.execute("SELECT value FROM settings WHERE name = 'house'").fetchone()
    sql.execute("DELETE FROM settings WHERE name = 'house'")
    try:
        house = json.decode(row[0], type=Json)
        crowned = house.pop("champion", None)
        house["champions"] = list(dict.fromkeys([crowned, *champions])) if crowned else []
        house["tonight"]["games"] = int(house["tonight"]["games"])
    except DAMAGE:  # Start-up finds this unreadable, says so, and works the records out again.
        return {"champions": None}
    return house


def _upgrade_rooms(sql: sqlite3.Connection, names: _Names, have_played: set[str | None]) -> None:
    for rowid, encoded, seal in sql.execute(
        "SELECT rowid, CAST(room AS BLOB), seal FROM tables"
    ).fetchall():
        with suppress(*DAMAGE):
            if zlib.crc32(encoded) == seal:
                room = json.decode(encoded)
                _upgrade_people(room, names, have_played)
                _give_removed_seats_to_bots(room)
                upgraded = json.encode(room)
                update = "UPDATE tables SET room = ?, seal = ? WHERE rowid = ?"
                sql.execute(update, (upgraded, zlib.crc32(upgraded), rowid))


def _upgrade_people(room: Json, names: _Names, have_played: set[str | None]) -> None:
    people = [each for part in ("seats", "audience", "gone") for each in room.get(part, ())]
    for person in people:
        # Format 3 would have looked them up by name as their game ended.
        if "token_hash" in person and "member" not in person:
            member = names.member_of(person["name"])
            if member and all(each.get("member") != member for each in people):
                person["member"] = member
        if "member" in person and person["member"] in have_played:
            person["has_played"] = True


def _give_removed_seats_to_bots(room: Json) -> None:
    """Format 3 left a removed guest's name on their seat, and gave them its result."""
    for seat, person in enumerate(room["seats"]):
        if person.get("standing") == "removed" and "token_hash" in person:
            taken = {each["name"] for each in (*room["seats"], *room["audience"])}
            name = next(each for number in count(2) if (each := f"Bot {number}") not in taken)
            room["last_id"] = bot_id = room["last_id"] + 1
            bot = {"id": bot_id, "name": name, "standing": "removed", "level": "steady"}
            room["seats"][seat] = bot | {"character": person["character"]}
            room["dealt"] = [bot_id if each == person["id"] else each for each in room["dealt"]]
            room["gone"].append(person | {"standing": "turned_out"})
