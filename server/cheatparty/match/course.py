"""The course of a match. Its state changes here and nowhere else.

arranged -> on -> final -> over -> put away
"""

from collections.abc import Sequence

from msgspec.structs import replace

from ..game.refusal import Refusal
from ..game.state import Game
from ..story.chronicle import Story
from . import honours
from .points import round_of
from .record import EDITION, GAMES, MINUTES, Lineup, Match
from .schedule import SHORTEST_FINAL_S
from .standings import field


def arranged(
    match: Match | None, games: int | None, minutes: int | None, mix: bool | None, date_s: float
) -> Match | None:
    """Start a match or call it off. One that is running keeps its points, at the new length."""
    if (games is None) == (minutes is None):
        raise Refusal("bad_command", "Give either `games` or `minutes`.")
    if games == 0:
        return None
    for name, value, allowed in (("games", games, GAMES), ("minutes", minutes, MINUTES)):
        if value is not None and value not in allowed:
            raise Refusal("bad_command", f"{name} must be from {allowed[0]} to {allowed[-1]}.")
    match = put_away(match) or Match()
    played = len(match.rounds)
    if games is not None and games <= played:
        message = f"{played} games have been played, so the match needs more than that."
        raise Refusal("match_too_short", message, count=played)
    match = match if mix is None else replace(match, mix=mix)
    deadline = date_s + minutes * 60 if minutes else None
    return _counting_games(
        replace(match, state="on", games=games, minutes=minutes, deadline=deadline)
    )


def dealt(match: Match, lineup: Lineup, date_s: float) -> Match:
    """Whoever is new to the match joins it. A deal near the deadline is the final, and has time."""
    match = match if match.entrants else replace(match, edition=EDITION)
    new = (each for each in field(match, lineup) if not match.has_entrant(each.id))
    match = replace(match, entrants=(*match.entrants, *new))
    if match.may_reach_its_final and match.deadline and match.deadline < date_s + SHORTEST_FINAL_S:
        return at_its_final(replace(match, deadline=date_s + SHORTEST_FINAL_S))
    return match


def at_its_final(match: Match) -> Match:
    return replace(match, state="final", picked=None)


def without_unplayed(match: Match) -> Match:
    """After a deal that came to nothing, those whom only it entered are out again."""
    played = {finish.id for each in match.rounds for finish in each.finishes}
    return replace(match, entrants=tuple(each for each in match.entrants if each.id in played))


def counted(
    match: Match, lineup: Lineup, ids: Sequence[int], game: Game, story: Story
) -> Match | None:
    """`game` has ended with a result. `ids` are its players', as dealt."""
    match = honours.with_game(match, ids, game, story)
    match = replace(match, rounds=(*match.rounds, round_of(match, lineup, ids, game)), picked=None)
    return _ended(match, lineup) if match.state == "final" else _counting_games(match)


def put_away(match: Match | None) -> Match | None:
    """A match that is over stays on show until the table moves on."""
    return None if match is None or match.state == "over" else match


def _counting_games(match: Match) -> Match:
    return at_its_final(match) if len(match.rounds) + 1 == match.games else match


def _ended(match: Match, lineup: Lineup) -> Match | None:
    """The podium then stays as it is, whoever comes or goes. With nobody left, there is none."""
    entrants = tuple(each for each in field(match, lineup) if match.has_entrant(each.id))
    return replace(match, state="over", entrants=entrants) if entrants else None
