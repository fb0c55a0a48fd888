"""Finished games in the database. A game gets here only by ending, so all of it may be shown."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Annotated, Any, NamedTuple, TypedDict

import msgspec

from ..game.events import Event, Player
from ..game.house_rules import preset_of
from ..guests.room import Person, Room
from ..guests.standing import REMOVED
from ..household.cards import Finished, Sitter, game_name
from ..match.record import Match
from ..match.standings import ranked
from ..story.chronicle import Story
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


class Placing(msgspec.Struct):
    name: str
    character: str
    bot: bool
    points: int
    place: int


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


class Archive:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.logs = Logs(database)
        self.members = Members(database)

    def add(self, room: Room, ending: Ending, ended_at: float) -> None:
        """Call this inside the transaction that ends the game."""
        story, match = ending.story, room.match
        dealt, winners = story.dealt, story.game.winners
        summary = Summary(
            id=dealt.game,
            table=room.code,
            ended=round(ended_at),
            preset=preset_of(dealt.rules),
            plays=len(story.plays),
            players=story.game.players,
            winners=winners,
            match=match.id if match else None,
        )
        self._database.sql.execute(
            "INSERT INTO games (summary) VALUES (?)", (msgspec.json.encode(summary),)
        )
        self.logs.finish(dealt.game, ending.log)
        sitters = [_sitter(person) for person in room.seats[: len(room.dealt)]]
        self.members.add_game(Finished(story, sitters, ending.tells, ended_at))
        if match and match.state == "over":
            game = "mixed" if match.mix else game_name(dealt.rules)
            self._add_match(room, match, game, summary.ended)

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
        players_total = self.members.count()
        first = players_from if 0 <= players_from < players_total else 0
        return {
            "page": number,
            "pages": pages,
            "total": total,
            "games": games,
            "damaged": len(rows) - len(games),
            "matches": self._matches_of(games),
            "players": [totals(each) for each in self.members.leaders(PLAYERS_LISTED, first)],
            "players_from": first,
            "players_total": players_total,
        }

    def clear(self) -> None:
        """Call this inside a transaction."""
        for table in ("games", "logs", "matches"):
            self._database.sql.execute(f"DELETE FROM {table}")
        self.members.clear()

    def _add_match(self, room: Room, match: Match, game: str, ended: int) -> None:
        placings, champions, titled = [], [], []
        for index, each in enumerate(ranked(match.entrants, match.rounds)):
            player = each.entrant.player
            placings.append(
                Placing(player.name, player.character, player.bot, each.points, each.place)
            )
            if each.place == 1:
                champions.append(index)
                titled += [id_of(person) for person in room.known if person.id == each.entrant.id]
        self.members.add_title(titled, game)
        # The history may have been deleted since the match began.
        games = [each.game for each in match.rounds if self.has(each.game)]
        told = MatchSummary(match.rounds[0].game, ended, games, placings, champions)
        summary = msgspec.json.encode(told)
        self._database.sql.execute("INSERT INTO matches VALUES (?, ?)", (match.id, summary))

    def _matches_of(self, games: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
        """Those that were played to their end."""
        query = "SELECT CAST(summary AS BLOB) FROM matches WHERE id = ?"
        ids = dict.fromkeys(game["match"] for game in games if game["match"])
        return _readable(
            (row for each in ids for row in self._database.sql.execute(query, (each,))),
            MatchSummary,
        )


def _sitter(person: Person) -> Sitter:
    return Sitter(id_of(person), person.who, person.is_held, person.standing in REMOVED)


def _readable(rows: Iterable[tuple[bytes]], shape: type) -> list[dict[str, Any]]:
    """As plain values, without the rows that are damaged."""
    whole = []
    for (encoded,) in rows:
        with suppress(ValueError):
            whole.append(msgspec.to_builtins(msgspec.json.decode(encoded, type=shape)))
    return whole
