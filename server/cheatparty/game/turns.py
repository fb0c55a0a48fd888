"""Whose turn comes next, and what they may claim."""

from .cards import RANKS, Rank, step
from .house_rules import HouseRules
from .state import Game

STEPS = {"up": 1, "down": -1}


def claimable(rules: HouseRules, last: Rank | None, *, empty_pile: bool) -> tuple[Rank, ...]:
    """The ranks that may be claimed after a claim of `last`."""
    if rules.order in STEPS:
        return ("A" if last is None else step(last, STEPS[rules.order]),)
    if empty_pile or last is None:
        return RANKS
    return (last,) if rules.order == "same" else (step(last, -1), last, step(last, 1))


def next_ranks(game: Game) -> tuple[Rank, ...]:
    return claimable(game.rules, game.latest_play.rank, empty_pile=not game.pile)


def next_to_play(game: Game) -> int:
    """Who follows this turn, if nothing more happens in it."""
    if game.phase == "reveal" and game.challenge and game.rules.lead == "winner":
        right = game.challenge.challenger if game.challenge.lie else game.to_play
        return first_due(game, right)
    return first_due(game, game.to_play + 1)


def first_due(game: Game, start: int) -> int:
    """Clockwise from `start`, the first seat with cards, and in a last lap with a turn to come."""
    seats, owed = len(game.hands), _owed_a_turn(game)
    clockwise = (seat % seats for seat in range(start, start + seats))
    return next(seat for seat in clockwise if game.hands[seat] and (not owed or seat in owed))


def is_last_turn(game: Game) -> bool:
    """Whether the last lap ends with this turn."""
    return game.last_lap is not None and not _owed_a_turn(game)


def _owed_a_turn(game: Game) -> list[int]:
    moving = game.to_play if game.phase == "play" else None
    return [seat for seat in game.last_lap or () if game.hands[seat] and seat != moving]
