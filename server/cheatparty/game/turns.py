"""Whose turn comes next, and what they may claim."""

from functools import lru_cache

from .cards import RANKS, Rank, step
from .house_rules import HouseRules
from .state import Game

STEPS = {"up": 1, "down": -1}
RANKS_AHEAD = 3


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
    seats = len(game.hands)
    if game.last_lap is None and game.hands[start % seats]:
        return start % seats
    owed = _owed_a_turn(game)
    clockwise = (seat % seats for seat in range(start, start + seats))
    return next(seat for seat in clockwise if game.hands[seat] and (not owed or seat in owed))


def coming(game: Game, seat: int, next_seat: int) -> list[Rank]:
    """The ranks of a seat's next turns, if the turn keeps going round as it is now."""
    if game.rules.order not in STEPS or game.last_lap is not None or not game.hands[seat]:
        return []
    return ranks_to_come(game, seat, next_seat, RANKS_AHEAD)


def ranks_to_come(game: Game, seat: int, next_seat: int, laps: int) -> list[Rank]:
    """Under `up` and `down`, for a seat that holds cards. Thirteen laps bring every rank."""
    playing, direction = tuple(map(bool, game.hands)), STEPS[game.rules.order]
    return list(_coming(playing, seat, next_seat, game.ranks[0], direction, laps))


@lru_cache(maxsize=4096)
def _coming(
    playing: tuple[bool, ...], seat: int, next_seat: int, rank: Rank, direction: int, laps: int
) -> tuple[Rank, ...]:
    seats = [each for each, is_playing in enumerate(playing) if is_playing]
    wait = (seats.index(seat) - seats.index(next_seat)) % len(seats) + 1
    return tuple(step(rank, direction * (wait + lap * len(seats))) for lap in range(laps))


def is_last_turn(game: Game) -> bool:
    """Whether the last lap ends with this turn."""
    return game.last_lap is not None and not _owed_a_turn(game)


def _owed_a_turn(game: Game) -> list[int]:
    moving = game.to_play if game.phase == "play" else None
    return [seat for seat in game.last_lap or () if game.hands[seat] and seat != moving]
