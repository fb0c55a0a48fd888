"""Finished games in the database. A game gets here only by ending, so all of it may be shown."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

import msgspec

from ..game.events import Event, Player
from ..game.house_rules import preset_of
from ..guests.room import Room
from ..match.record import Match
from ..match.standings import ranked
from ..story.chronicle import Story
from . import totals
from .database import Database
from .logs import Logs

GAMES_PER_PAGE = 20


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


class Archive:
    def __init__(self, database: Database) -> None:
        self._sql = database.sql
        self.logs = Logs(database)

    def add(self, room: Room, story: Story, log: Sequence[Event], ended_at: float) -> None:
        """Call this inside the transaction that ends the game."""
        dealt, winners, match = story.dealt, story.game.winners, room.match
        summary = Summary(
            id=dealt.game,
            table=room.code,
            ended=round(ended_at),
            preset=preset_of(dealt.rules),
            plays=len(story.plays),
            players=dealt.players,
            winners=winners,
            match=match.id if match else None,
        )
        self._sql.execute("INSERT INTO games (summary) VALUES (?)", (msgspec.json.encode(summary),))
        self.logs.finish(dealt.game, log)
        for seat, (player, own) in enumerate(zip(dealt.players, story.figures, strict=True)):
            has_won = seat in winners and seat not in room.removed_hands
            counts = msgspec.structs.asdict(own)
            totals.add(self._sql, player, games=1, wins=has_won, **counts)
        if match and match.state == "over":
            self._add_match(match, summary.ended)

    def has(self, game_id: str) -> bool:
        return self.logs.has(game_id)

    def page(self, number: int) -> dict[str, Any]:
        """Page `number`, or the nearest that exists."""
        total = self._sql.execute("SELECT count(*) FROM games").fetchone()[0]
        pages = max(1, -(-total // GAMES_PER_PAGE))
        number = min(max(1, number), pages)
        rows = self._sql.execute(
            "SELECT CAST(summary AS BLOB) FROM games ORDER BY number DESC LIMIT ? OFFSET ?",
            (GAMES_PER_PAGE, (number - 1) * GAMES_PER_PAGE),
        ).fetchall()
        games = _readable(rows, Summary)
        return {
            "page": number,
            "pages": pages,
            "total": total,
            "games": games,
            "damaged": len(rows) - len(games),
            "matches": self._matches_of(games),
            "players": totals.leaders(self._sql),
        }

    def clear(self) -> None:
        """Call this inside a transaction."""
        for table in ("games", "logs", "matches", "totals"):
            self._sql.execute(f"DELETE FROM {table}")

    def _add_match(self, match: Match, ended: int) -> None:
        placings, champions = [], []
        for index, each in enumerate(ranked(match.entrants, match.rounds)):
            player = each.entrant.player
            placings.append(
                Placing(player.name, player.character, player.bot, each.points, each.place)
            )
            if each.place == 1:
                champions.append(index)
                totals.add(self._sql, player, titles=1)
        # The history may have been deleted since the match began.
        games = [each.game for each in match.rounds if self.has(each.game)]
        told = MatchSummary(match.rounds[0].game, ended, games, placings, champions)
        summary = msgspec.json.encode(told)
        self._sql.execute("INSERT INTO matches VALUES (?, ?)", (match.id, summary))

    def _matches_of(self, games: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
        """Those that were played to their end."""
        query = "SELECT CAST(summary AS BLOB) FROM matches WHERE id = ?"
        ids = dict.fromkeys(game["match"] for game in games if game["match"])
        return _readable(
            (row for each in ids for row in self._sql.execute(query, (each,))), MatchSummary
        )


def _readable(rows: Iterable[tuple[bytes]], shape: type) -> list[dict[str, Any]]:
    """As plain values, without the rows that are damaged."""
    whole = []
    for (encoded,) in rows:
        with suppress(ValueError):
            whole.append(msgspec.to_builtins(msgspec.json.decode(encoded, type=shape)))
    return whole
