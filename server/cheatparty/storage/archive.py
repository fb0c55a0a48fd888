"""Finished games in the database. A game gets here only by ending, so all of it may be shown.

A person is stored as a member's id with no name, and is named as the game is read.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Annotated, Any, NamedTuple, TypedDict, TypeVar

import msgspec
from msgspec.structs import replace

from ..game.estimate import GameLength
from ..game.events import Event, Guessed, Player
from ..game.house_rules import preset_of
from ..guests.room import Person, Room
from ..guests.standing import REMOVED
from ..household.cards import Finished, Participant, game_name
from ..match.record import Match
from ..match.schedule import LONGEST_S
from ..match.standings import ranked
from ..story.chronicle import Story
from ..story.plays import deal_of
from ..views.house import TotalsView, totals
from .database import Database
from .logs import Logs
from .members import Members, id_of

GAMES_PER_PAGE = 20
PLAYERS_LISTED = 50


class Ending(NamedTuple):
    """All that is kept of a game that has ended with a result."""

    story: Story
    log: Sequence[Event]
    tells: Mapping[int, str]


class Summary(msgspec.Struct):
    """One line of the history page."""

    id: str
    table: str
    ended: int
    preset: str | None
    plays: int
    players: tuple[Player, ...]
    winners: tuple[int, ...]
    match: str | None = None


class Placing(msgspec.Struct, omit_defaults=True):
    name: str
    character: str
    bot: bool
    points: int
    place: int
    member: str | None = None


class MatchSummary(msgspec.Struct):
    id: str
    ended: int
    games: list[str]
    standings: list[Placing]
    champions: list[int]  # These index `standings`.


class Page(TypedDict):
    page: int
    pages: int
    total: int
    games: list[Annotated[dict[str, Any], Summary]]
    damaged: int
    matches: list[Annotated[dict[str, Any], MatchSummary]]
    players: list[TotalsView]
    players_from: int
    players_total: int


_Seat = TypeVar("_Seat", Player, Placing)
_Row = TypeVar("_Row", Summary, MatchSummary)


class Archive:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.logs = Logs(database)
        self.members = Members(database)

    def add(self, room: Room, ending: Ending, ended_at: float) -> None:
        """Call this inside the transaction that ends the game."""
        story, match = ending.story, room.match
        dealt, people = story.dealt, room.seats[: len(room.dealt)]
        members = [each.member for each in people]
        summary = Summary(
            id=dealt.game,
            table=room.code,
            ended=round(ended_at),
            preset=preset_of(dealt.rules),
            plays=len(story.plays),
            players=tuple(map(_by_id, story.game.players, members)),
            winners=story.game.winners,
            match=match.id if match else None,
        )
        self._database.write("INSERT INTO games (summary) VALUES (?)", msgspec.json.encode(summary))
        self.logs.finish(dealt.game, _without_names(ending.log, members))
        participants, length = list(map(_participant, people)), _length(room, story, ended_at)
        self.members.add_game(Finished(story, participants, ending.tells, ended_at, length))
        if match and match.state == "over":
            game = "mixed" if match.mix else game_name(dealt.rules)
            self._add_match(room, match, game, summary.ended)

    def log_of(self, game_id: str) -> list[Event]:
        """A finished game's log, with its players under the names that their cards have now."""
        log = self.logs.whole(game_id)
        dealt = deal_of(log)
        return [replace(dealt, players=tuple(map(self._named, dealt.players))), *log[1:]]

    def has(self, game_id: str) -> bool:
        return self.logs.has(game_id)

    def page(self, number: int, players_from: int = 0) -> Page:
        """Page `number`, or the nearest that exists. Past their end, the players start again."""
        total = self._database.sql.execute("SELECT count(*) FROM games").fetchone()[0]
        pages = max(1, -(-total // GAMES_PER_PAGE))
        number = min(max(1, number), pages)
        rows = self._database.sql.execute(
            "SELECT CAST(summary AS BLOB) FROM games ORDER BY number DESC LIMIT ? OFFSET ?",
            (GAMES_PER_PAGE, (number - 1) * GAMES_PER_PAGE),
        ).fetchall()
        games = _readable(rows, Summary)
        for game in games:
            game.players = tuple(map(self._named, game.players))
        players_total = self.members.count()
        first = players_from if 0 <= players_from < players_total else 0
        return {
            "page": number,
            "pages": pages,
            "total": total,
            "games": msgspec.to_builtins(games),
            "damaged": len(rows) - len(games),
            "matches": msgspec.to_builtins(self._matches_of(games)),
            "players": [totals(each) for each in self.members.leaders(PLAYERS_LISTED, first)],
            "players_from": first,
            "players_total": players_total,
        }

    def clear(self) -> None:
        """Call this inside a transaction."""
        for table in ("games", "logs", "matches"):
            self._database.sql.execute(f"DELETE FROM {table}")
        self.members.clear()

    def _named(self, seat: _Seat) -> _Seat:
        """Someone who has been forgotten has no name."""
        if seat.member is None:
            return seat
        member = self.members.get(seat.member)
        name = member.name if member else self.members.untied_name(seat.member)
        return replace(seat, name=name, member=member and member.id)

    def _add_match(self, room: Room, match: Match, game: str, ended: int) -> None:
        ids = {each.id: id_of(each) for each in room.known}
        placings, champions, titled = [], [], []
        for index, each in enumerate(ranked(match.entrants, match.rounds)):
            player, member = each.entrant.player, ids.get(each.entrant.id)
            placing = Placing(player.name, player.character, player.bot, each.points, each.place)
            placings.append(_by_id(placing, member))
            if each.place == 1:
                champions.append(index)
                titled.append(member)
        self.members.add_title(titled, game)
        # The history may have been deleted since the match began.
        games = [each.game for each in match.rounds if self.has(each.game)]
        told = MatchSummary(match.rounds[0].game, ended, games, placings, champions)
        summary = msgspec.json.encode(told)
        self._database.sql.execute("INSERT INTO matches VALUES (?, ?)", (match.id, summary))

    def _matches_of(self, games: Sequence[Summary]) -> list[MatchSummary]:
        """Those that were played to their end."""
        query = "SELECT CAST(summary AS BLOB) FROM matches WHERE id = ?"
        ids = dict.fromkeys(game.match for game in games if game.match)
        rows = (row for each in ids for row in self._database.sql.execute(query, (each,)))
        matches = _readable(rows, MatchSummary)
        for match in matches:
            match.standings = list(map(self._named, match.standings))
        return matches


def _by_id(seat: _Seat, member: str | None) -> _Seat:
    return seat if seat.bot else replace(seat, name="", member=member)


def _without_names(log: Sequence[Event], members: Sequence[str | None]) -> list[Event]:
    dealt = deal_of(log)
    rest = (replace(each, name="") if isinstance(each, Guessed) else each for each in log[1:])
    return [replace(dealt, players=tuple(map(_by_id, dealt.players, members))), *rest]


def _participant(person: Person) -> Participant:
    member, is_removed = id_of(person), person.standing in REMOVED
    if member is None:
        raise ValueError("A guest is enrolled before their game is stored")
    return Participant(member, person.name, person.who, person.is_held, is_removed)


def _length(room: Room, story: Story, ended_at: float) -> GameLength | None:
    """None if the host cut the game short, or it was left overnight."""
    ending, seconds = story.game.ending, ended_at - room.dealt_at
    if ending and ending.how != "host" and room.modelled_s and 0 < seconds < LONGEST_S:
        return GameLength(game_name(story.dealt.rules), round(seconds), room.modelled_s)
    return None


def _readable(rows: Iterable[tuple[bytes]], shape: type[_Row]) -> list[_Row]:
    """Without the rows that are damaged."""
    whole = []
    for (encoded,) in rows:
        with suppress(ValueError):
            whole.append(msgspec.json.decode(encoded, type=shape))
    return whole
