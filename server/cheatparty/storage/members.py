"""The household in the database. A member is one row, so that damage costs only that member."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from ..game.events import Player
from ..game.refusal import Refusal
from ..guests.room import Person, Room
from ..household import cards, house
from ..household.cards import Finished
from ..household.house import House
from ..household.member import Member
from .database import Database
from .formats import old_names
from .settings import Settings

MOST_NAMESAKES = 12  # One name can be several members', if they once played at the same time.

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Member).decode
_SELECT = "SELECT CAST(card AS BLOB) FROM members"
_SAVE = "INSERT OR REPLACE INTO members VALUES (?, ?, ?, ?, ?, ?, ?)"
_NAMED = """WHERE id IN (SELECT member FROM names WHERE look = ? OR other_look = ?)
    ORDER BY games DESC LIMIT ?"""


def id_of(person: Person) -> str | None:
    return _id_of_a_bot(person.as_player) if person.level else person.member


class Members:
    """Whatever writes is called inside a transaction."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._settings = Settings(database)
        self.revision = 0  # It rises whenever anything may have changed.

    def get(self, member_id: str | None) -> Member | None:
        return next(iter(self._select("WHERE id = ?", member_id)), None) if member_id else None

    def find(self, member_id: str) -> Member:
        member = self.get(member_id)
        if member is None or member.bot:
            raise Refusal("no_such_member", "Nobody in the household has that id.")
        return member

    def named(self, name: str) -> list[Member]:
        return self._select(_NAMED, *old_names.looks(name), MOST_NAMESAKES)

    def recent(self, count: int) -> list[Member]:
        return self._select("WHERE bot = 0 AND seen_at > 0 ORDER BY seen_at DESC LIMIT ?", count)

    def leaders(self, count: int, skipping: int) -> list[Member]:
        return self._select(
            "ORDER BY games DESC, wins DESC, name LIMIT ? OFFSET ?", count, skipping
        )

    def count(self) -> int:
        return int(self._database.sql.execute("SELECT count(*) FROM members").fetchone()[0])

    def house(self) -> House:
        if (stored := self._settings.get("house")) is not None:
            with suppress(ValueError, TypeError):
                return msgspec.json.decode(stored, type=House)
        return House(records=house.records_of(self._select("")))

    def follow(self, before: Room, after: Room) -> None:
        """A member's new name, face or cushion is remembered at once."""
        was = {each.id: each for each in before.known if each.member}
        for person in after.people:
            old = was.get(person.id)
            is_edited = old and old.member == person.member and old.as_player != person.as_player
            if is_edited and (member := self.get(person.member)):
                edited = replace(member, character=person.character, cushion=person.cushion)
                self._save(self._under(person.name, edited))

    def add_game(self, game: Finished) -> None:
        story, played = game.story, []
        for seat, sitter in enumerate(game.sitters):
            if sitter.member:
                member = self._as_known(sitter.member, story.game.players[seat])
                played.append(cards.after_a_game(member, seat, game))
        winners = filter(None, (game.sitters[seat].member for seat in game.winners))
        self._save_house(house.after_a_game(self.house(), story.game.id, played, winners, game.at))
        for member in played:
            self._save(member)

    def add_title(self, champions: Iterable[str | None], game_name: str) -> None:
        members = list(filter(None, map(self.get, champions)))
        for member in members:
            self._save(cards.with_a_title(member, game_name))
        self._save_house(replace(self.house(), champion=members[0].id if members else None))

    def end_the_evening(self) -> None:
        before = self.house()
        if (after := house.after_the_evening(before)) != before:
            self._save_house(after)

    def forget(self, member_id: str) -> None:
        """Each record that was theirs goes to the next best."""
        self.find(member_id)
        with self._database.erasing() as sql:
            sql.execute("DELETE FROM members WHERE id = ?", (member_id,))
            sql.execute("DELETE FROM names WHERE member = ?", (member_id,))
            others = self._select("")
            for member in others:
                if (without := cards.without_mention_of(member, member_id)) != member:
                    self._save(without)
            self._save_house(replace(self.house(), records=house.records_of(others)))

    def clear(self) -> None:
        self._database.sql.execute("DELETE FROM members")
        self._database.sql.execute("DELETE FROM names")
        self._save_house(House())

    def _as_known(self, member_id: str, player: Player) -> Member:
        member = self.get(member_id)
        if member is None:
            member = Member(member_id, player.name, player.character, player.bot, player.level)
            if not member.bot:
                self._add_name(member, player.name)
        return member if member.name == player.name else self._under(player.name, member)

    def _under(self, name: str, member: Member) -> Member:
        """With that as their latest name, unless it is only another member's."""
        owners = [] if member.bot else [each.id for each in self.named(name)]
        if owners and member.id not in owners:
            return member
        if not member.bot:
            self._add_name(member, name)
        return replace(member, name=name)

    def _add_name(self, member: Member, name: str) -> None:
        row = (*old_names.looks(name), member.id)
        self._database.sql.execute("INSERT OR IGNORE INTO names VALUES (?, ?, ?)", row)

    def _save(self, member: Member) -> None:
        keys = (member.id, member.name, member.bot, member.games, member.wins, member.seen_at)
        self.revision += 1
        self._database.sql.execute(_SAVE, (*keys, _encode(member)))

    def _save_house(self, saved: House) -> None:
        self.revision += 1
        self._settings.set("house", _encode(saved).decode())

    def _select(self, clause: str, *values: object) -> list[Member]:
        return _readable(self._database.sql.execute(f"{_SELECT} {clause}", values).fetchall())


def _readable(rows: Sequence[tuple[bytes]]) -> list[Member]:
    members = []
    for (card,) in rows:
        with suppress(ValueError, TypeError):
            members.append(_decode(card))
    return members


def _id_of_a_bot(player: Player) -> str:
    return f"bot {player.level} {old_names.looks(player.name)[0]}"
