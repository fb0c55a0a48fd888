"""The course of a match: starting it, entering its players, and counting each game."""

from msgspec.structs import replace

from ...game.refusal import Refusal
from ...game.state import Game
from ...story.chronicle import Story
from ..room import Room
from . import honours
from .points import round_of
from .record import GAMES, MINUTES, Match
from .standings import field


def arranged(room: Room, games: int | None, minutes: int | None) -> Room:
    """Start a match or call it off. One that is running keeps its points, at the new length."""
    if (games is None) == (minutes is None):
        raise Refusal("bad_command", "Give either `games` or `minutes`.")
    if games == 0:
        return replace(room, match=None)
    for name, value, allowed in (("games", games, GAMES), ("minutes", minutes, MINUTES)):
        if value is not None and value not in allowed:
            raise Refusal("bad_command", f"{name} must be from {allowed[0]} to {allowed[-1]}.")
    match = room.running_match or Match()
    played = len(match.rounds)
    if games is not None and games <= played:
        message = f"{played} games have been played, so the match needs more than that."
        raise Refusal("match_too_short", message, count=played)
    match = replace(match, games=games, minutes=minutes, deadline=None, final_announced=False)
    return replace(room, match=match)


def entered(room: Room) -> Room:
    """At a deal, whoever is new to the match joins it."""
    if (match := room.running_match) is None:
        return room
    new = (each for each in field(room, match) if not match.has_entrant(each.id))
    return replace(room, match=replace(match, entrants=(*match.entrants, *new)))


def without_unplayed(room: Room) -> Room:
    """After a deal that came to nothing, those whom only it entered are out again."""
    if (match := room.running_match) is None:
        return room
    played = {finish.id for each in match.rounds for finish in each.finishes}
    entrants = tuple(each for each in match.entrants if each.id in played)
    return replace(room, match=replace(match, entrants=entrants))


def counted(room: Room, game: Game, story: Story) -> Room:
    """`game` has ended with a result."""
    if (match := room.running_match) is None:
        return room
    is_final = match.is_at_final
    match = honours.with_game(match, room.dealt, game, story)
    match = replace(match, rounds=(*match.rounds, round_of(room, match, game)))
    if is_final:  # The podium then stays as it is, whoever comes or goes.
        entrants = tuple(each for each in field(room, match) if match.has_entrant(each.id))
        return replace(
            room, match=replace(match, over=True, entrants=entrants) if entrants else None
        )
    return replace(room, match=match)
