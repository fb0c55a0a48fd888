"""The household in the database. A member is one sealed row, so that damage costs only them.

A member's name is stored here and in no finished game, so a rename, a merge or forgetting
changes a few rows however many games there are.
"""

import logging
import zlib
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from ..game.events import Player
from ..game.refusal import Refusal
from ..guests import names
from ..guests.room import CHARACTERS, Person, Room
from ..household import cards, house
from ..household.cards import Finished
from ..household.house import House, Record
from ..household.member import Best, Member, RecordKind, require_member
from .database import Database

MOST_NAMESAKES = 12  # As many as are offered for one name.

_Stored = TypeVar("_Stored")
_encode = msgspec.json.Encoder().encode
_KEYS = "id, name, name_key, bot, games, wins, seen_at"  # Copied from the card, to search by.
_CARD = "CAST(card AS BLOB), seal"
_SAVE = f"INSERT OR REPLACE INTO members ({_KEYS}, card, seal) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
_BY_ID = "WHERE id = coalesce((SELECT member FROM merged WHERE id = ?), ?)"
_NAMED = """SELECT id, name FROM members WHERE name_key = ? AND NOT bot
    ORDER BY name != ?, games DESC"""
_CARD_SET_ASIDE = "The card of member %a was damaged, so it is set aside, and they start a new one."
_HOUSE_SET_ASIDE = "The house's champions and evenings were damaged, so they are set aside."

log = logging.getLogger(__name__)


class _Bests(msgspec.Struct):
    """As much of a card as the records need."""

    id: str
    bests: dict[RecordKind, Best] = {}


def id_of(person: Person) -> str | None:
    if person.level:
        return f"bot {person.level} {''.join(person.name.split()).casefold()}"
    return person.member


class Members:
    """Whatever writes is called inside a transaction."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.revision = 0  # It rises whenever anything may have changed.

    def get(self, member_id: str | None) -> Member | None:
        """The id of a card that was merged gives the card that it went into."""
        return next(iter(self._select(_BY_ID, member_id, member_id)), None) if member_id else None

    def find(self, member_id: str) -> Member:
        return require_member(self.get(member_id))

    def named(self, name: str, *, with_any_accents: bool = False) -> list[Member]:
        """Whoever spells it just so comes first, and then whoever has played most."""
        is_alike = names.alike_but_for_accents if with_any_accents else names.look_alike
        rows = self._database.sql.execute(_NAMED, (names.index_key(name), name)).fetchall()
        ids = [each for each, theirs in rows if is_alike(name, theirs)][:MOST_NAMESAKES]
        return list(filter(None, map(self.get, ids)))

    def untied_name(self, name_id: str) -> str:
        """A name in games from before format 4 that was not one member's. Empty once forgotten."""
        query = "SELECT name FROM untied_names WHERE id = ?"
        row = self._database.sql.execute(query, (name_id,)).fetchone()
        return str(row[0]) if row else ""

    def recent(self, count: int) -> list[Member]:
        return self._select("WHERE bot = 0 AND seen_at > 0 ORDER BY seen_at DESC LIMIT ?", count)

    def leaders(self, count: int, skipping: int) -> list[Member]:
        clause = "WHERE games > 0 ORDER BY games DESC, wins DESC, name LIMIT ? OFFSET ?"
        return self._select(clause, count, skipping)

    def count(self) -> int:
        query = "SELECT count(*) FROM members WHERE games > 0"
        return int(self._database.sql.execute(query).fetchone()[0])

    def house(self) -> House:
        row = self._database.sql.execute(f"SELECT {_CARD} FROM house").fetchone()
        return (row and _unsealed(House, *row)) or House()

    def follow(self, before: Room, after: Room) -> None:
        """A face that they chose, or a cushion, goes on their card once they have played."""
        had_played = {each.id: each for each in before.known if each.has_played}
        for person in after.people:
            old, edits = had_played.get(person.id), dict[str, object]()
            if person.chosen_face and not (old and old.chosen_face == person.chosen_face):
                edits["character"] = person.chosen_face
            if not (old and old.cushion == person.cushion):
                edits["cushion"] = person.cushion
            if person.has_played and edits and (member := self.get(person.member)):
                self._save(replace(member, **edits))

    def add_game(self, game: Finished) -> None:
        played = []
        for seat, each in enumerate(game.participants):
            member = self.get(each.member) or _new(
                each.member, each.name, game.story.game.players[seat]
            )
            # After a merge, two seats may be one member. The card's own name then wins.
            tonight = {other.name for other in game.participants if other.member == each.member}
            if member.name not in tonight and not self._other_named(each.name, member):
                member = replace(member, name=each.name)
            played.append(cards.after_a_game(member, seat, game))
            self._save(played[-1])
        self._save_house(house.after_a_game(self.house(), game, played))

    def add_title(self, champions: Iterable[str | None], game_name: str) -> None:
        members = {each.id: each for each in map(self.get, champions) if each}
        for member in members.values():
            self._save(cards.with_a_title(member, game_name))
        self._save_house(replace(self.house(), champions=tuple(members)))

    def end_the_evening(self) -> None:
        before = self.house()
        if (after := house.after_the_evening(before)) != before:
            self._save_house(after)

    def rename(self, member: Member, name: str) -> None:
        if other := self._other_named(name, member):
            message = f"{other.name} already has a card. Choose another name, or merge the two."
            raise Refusal("member_named", message, name=other.name)
        self._save(replace(member, name=name))

    def merge(self, member: Member, into: Member) -> None:
        """Past games and rivals keep the old id, and `merged` says whose it is now."""
        if member.id == into.id:
            raise Refusal("bad_command", "A card cannot be merged into itself.")
        write = self._database.write
        write("DELETE FROM members WHERE id = ?", member.id)
        write("UPDATE merged SET member = ? WHERE member = ?", into.id, member.id)
        write("UPDATE untied_names SET member = ? WHERE member = ?", into.id, member.id)
        write("INSERT INTO merged VALUES (?, ?)", member.id, into.id)
        self._save(cards.merged(member, into))
        self._save_house(house.with_member_replaced(self.house(), member.id, into.id))

    def forget(self, member: Member) -> None:
        """Each record that was theirs goes to the next best."""
        write = self._database.write
        merged = "SELECT id FROM merged WHERE member = ?"
        write(f"DELETE FROM set_aside WHERE code = ? OR code IN ({merged})", member.id, member.id)
        write("DELETE FROM merged WHERE member = ?", member.id)
        write("DELETE FROM members WHERE id = ?", member.id)
        self._forget_untied_names(member)
        before = self.house()
        after = house.with_member_replaced(before, member.id, None)
        if after.records.keys() != before.records.keys():
            after = replace(after, records=self._records() | after.records)
        self._save_house(after)

    def clear(self) -> None:
        self._database.write("DELETE FROM members")
        self._database.write("DELETE FROM merged")
        self._database.write("DELETE FROM untied_names")
        self._save_house(House())

    def set_damage_aside(self, at: float) -> bool:
        """Check every seal, at start-up. Returns whether any failed."""
        sql, is_damaged = self._database.sql, False
        aside = "INSERT INTO set_aside VALUES (?, ?, 'it is not as it was stored', ?)"
        for rowid, card, seal, *keys in sql.execute(
            f"SELECT rowid, {_CARD}, {_KEYS} FROM members"
        ).fetchall():
            member = _unsealed(Member, card, seal)
            if member and _keys(member) == keys:
                continue
            sql.execute("DELETE FROM members WHERE rowid = ?", (rowid,))
            if member is None:
                member_id, name, _, bot, *_ = keys
                sql.execute(aside, (member_id, at, card))
                log.error(_CARD_SET_ASIDE, name)
                # An empty card keeps their name on their past games.
                member = Member(str(member_id), str(name), CHARACTERS[0], bool(bot))
                is_damaged = True
            if member.games or not member.bot:
                self._save(member)
        card, seal = sql.execute(f"SELECT {_CARD} FROM house").fetchone() or (None, None)
        if _unsealed(House, card, seal) is None:
            sql.execute(aside, ("house", at, card))
            log.error(_HOUSE_SET_ASIDE)
            self._save_house(House(records=self._records()))
            is_damaged = True
        return is_damaged

    def _forget_untied_names(self, member: Member) -> None:
        """Any that may have been theirs, unless it is the name of a member who remains."""
        rows = self._database.sql.execute("SELECT id, name, member FROM untied_names")
        for name_id, name, owner in rows.fetchall():
            if (owner == member.id or names.look_alike(name, member.name)) and not self.named(name):
                self._database.write("DELETE FROM untied_names WHERE id = ?", name_id)

    def _other_named(self, name: str, member: Member) -> Member | None:
        return next((each for each in self.named(name) if each.id != member.id), None)

    def _records(self) -> dict[RecordKind, Record]:
        rows = self._database.sql.execute(f"SELECT {_CARD} FROM members").fetchall()
        whole = filter(None, (_unsealed(_Bests, *row) for row in rows))
        return house.records_of({each.id: each.bests for each in whole})

    def _save(self, member: Member) -> None:
        self.revision += 1
        self._database.write(_SAVE, *_keys(member), *_sealed(member))

    def _save_house(self, saved: House) -> None:
        self.revision += 1
        self._database.write("INSERT OR REPLACE INTO house VALUES (1, ?, ?)", *_sealed(saved))

    def _select(self, clause: str, *values: object) -> list[Member]:
        sql = self._database.sql
        rows = sql.execute(f"SELECT {_CARD} FROM members {clause}", values).fetchall()
        members = list(filter(None, (_unsealed(Member, *row) for row in rows)))
        merged_into = dict(sql.execute("SELECT id, member FROM merged"))
        if merged_into:
            return [cards.with_rivals_merged(each, merged_into) for each in members]
        return members


def _new(member_id: str, name: str, player: Player) -> Member:
    return Member(member_id, name, player.character, player.bot, player.level, player.cushion)


def _keys(member: Member) -> list[object]:
    key = names.index_key(member.name)
    return [member.id, member.name, key, member.bot, member.games, member.wins, member.seen_at]


def _sealed(value: Member | House) -> tuple[bytes, int]:
    encoded = _encode(value)
    return encoded, zlib.crc32(encoded)


def _unsealed(shape: type[_Stored], encoded: Any, seal: Any) -> _Stored | None:
    with suppress(ValueError, TypeError):
        if zlib.crc32(encoded) == seal:
            return msgspec.json.decode(encoded, type=shape)
    return None
