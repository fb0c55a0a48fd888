"""The rules of Cheat: a game and a move go in; events or a Refusal come out."""

from collections.abc import Sequence
from itertools import groupby

from .cards import RANKS, Card, Rank, in_order, is_lie, step, without
from .events import (
    Allowed,
    Challenged,
    Dealt,
    Ended,
    Event,
    Guessed,
    Passed,
    PileRetired,
    Played,
    Player,
    TakenBack,
    TurnBegan,
    WentOut,
)
from .house_rules import HouseRules
from .moves import Allow, Challenge, Move, Pass, Play
from .refusal import Refusal
from .state import Game, advance

GRACE_S = 0.25  # A tap made as the bar empties still has to cross the room.
STEPS = {"up": 1, "down": -1}

# Why a move is barred, whatever its cards. `can` and `decide` both ask the same functions.
_BARS = {
    "too_late": "That play is over.",
    "too_early": "That play has not been made yet.",
    "not_your_turn": "It is not your turn.",
    "no_passing": "These rules have no passing.",
    "must_lead": "You cannot pass onto an empty pile.",
    "own_play": "That is your own play.",
    "already_allowed": "You already let this one go.",
    "already_out": "You are out of cards, so you just watch.",
    "already_guessed": "You already guessed at this play.",
}


class Beaten(Refusal):
    """Another seat challenged first. Only the table knows that seat's name."""

    def __init__(self, challenger: int) -> None:
        super().__init__("too_late", f"Seat {challenger} called first.")
        self.challenger = challenger


def deal(
    game_id: str,
    rules: HouseRules,
    players: Sequence[Player],
    deck: Sequence[Card],
    *,
    first: int,
    turn: int,
) -> list[Event]:
    """Deal a shuffled `deck` clockwise, starting with the seat that plays `first`."""
    seats = len(players)
    hands = tuple(in_order(deck[(seat - first) % seats :: seats]) for seat in range(seats))
    return [
        Dealt(game_id, rules, tuple(players), hands),
        TurnBegan(turn, first, claimable(rules, None, empty_pile=True)),
    ]


def claimable(rules: HouseRules, last: Rank | None, *, empty_pile: bool) -> tuple[Rank, ...]:
    """The ranks that may be claimed after a claim of `last`."""
    if rules.order in STEPS:
        return ("A" if last is None else step(last, STEPS[rules.order]),)
    if empty_pile or last is None:
        return RANKS
    return (last,) if rules.order == "same" else (step(last, -1), last, step(last, 1))


def can(game: Game, seat: int) -> list[str]:
    """The moves that `decide` would take from this seat now."""
    if _bar_to_playing(game, seat) is None:
        return ["play"] if _bar_to_passing(game) else ["play", "pass"]
    return [] if _bar_to_answering(game, seat) else ["challenge", "allow"]


def can_guess(game: Game, watcher: int) -> bool:
    return _bar_to_guessing(game, watcher) is None


def decide(game: Game, seat: int, move: Move) -> list[Event]:
    match move:
        case Allow():
            _refuse_if(_bar_by_turn(game, move.turn) or _bar_to_answering(game, seat))
            allowed = Allowed(game.turn, seat)
            return [allowed, *move_on(game)] if undecided(game) == [seat] else [allowed]
        case Play():
            _refuse_if(_bar_by_turn(game, move.turn) or _bar_to_playing(game, seat))
            return [_play(game, seat, move)]
        case Pass():
            bar = _bar_by_turn(game, move.turn) or _bar_to_playing(game, seat)
            _refuse_if(bar or _bar_to_passing(game))
            return _pass(game, seat)
        case Challenge():
            first = game.challenge
            if first and first.turn == move.turn and first.challenger != seat:
                raise Beaten(first.challenger)
            _refuse_if(_bar_by_turn(game, move.turn) or _bar_to_answering(game, seat))
            play = game.latest_play
            lie = is_lie(play.cards, play.rank)
            return [Challenged(game.turn, seat, lie, taker=play.seat if lie else seat)]


def guess(game: Game, guessed: Guessed) -> list[Event]:
    _refuse_if(_bar_by_turn(game, guessed.turn) or _bar_to_guessing(game, guessed.watcher))
    return [guessed]


def move_on(game: Game) -> list[Event]:
    """Close the challenge window or the reveal: the next turn begins, or the game ends."""
    play = game.latest_play
    events: list[Event] = []
    if not game.hands[play.seat]:
        events.append(WentOut(play.seat))
        out = (*game.out, play.seat)
        if game.rules.ending == "first" or len(game.hands) - len(out) <= 2:
            return [*events, Ended("out", _places(game, out))]
    ranks = claimable(game.rules, play.rank, empty_pile=not game.pile)
    return [*events, TurnBegan(game.turn + 1, next_to_play(game), ranks)]


def end_early(game: Game) -> list[Event]:
    if game.play is None:
        return [Ended("host", places=())]
    undone: list[Event] = [TakenBack()] if game.phase == "challenge" else []
    return [*undone, Ended("host", _places(advance(game, undone), game.out))]


def next_to_play(game: Game) -> int:
    """Who follows this turn, if nothing more happens in it."""
    if game.phase == "reveal" and game.challenge and game.rules.lead == "winner":
        right = game.challenge.challenger if game.challenge.lie else game.to_play
        return _first_with_cards(game, right)
    return _first_with_cards(game, game.to_play + 1)


def undecided(game: Game) -> list[int]:
    """The seats that may still challenge the open play."""
    return [seat for seat in range(len(game.hands)) if not _bar_to_answering(game, seat)]


def window_s(game: Game) -> float:
    is_last_play = not game.hands[game.to_play]
    return game.rules.challenge_s * (2 if is_last_play else 1)


def _play(game: Game, seat: int, move: Play) -> Played:
    limit = game.rules.max_cards
    if not move.cards:
        raise Refusal("no_cards", "Choose at least one card.")
    if limit and len(move.cards) > limit:
        raise Refusal("too_many_cards", f"A play is at most {limit} cards here.", count=limit)
    try:
        without(game.hands[seat], move.cards)
    except ValueError:
        raise Refusal("not_your_cards", "You do not hold all of those cards.") from None
    rank = game.ranks[0] if move.rank is None and len(game.ranks) == 1 else move.rank
    if rank is None or rank not in game.ranks:
        raise Refusal("bad_rank", f"The rank to claim must be one of {' '.join(game.ranks)}.")
    return Played(game.turn, seat, rank, in_order(move.cards))


def _pass(game: Game, seat: int) -> list[Event]:
    passed = Passed(game.turn, seat)
    if len(game.passed) + 1 < len(game.hands) - len(game.out):
        return [passed, TurnBegan(game.turn + 1, next_to_play(game), game.ranks)]
    last = game.latest_play
    ranks = claimable(game.rules, last.rank, empty_pile=True)
    leader = _first_with_cards(game, last.seat)
    return [passed, PileRetired(), TurnBegan(game.turn + 1, leader, ranks)]


def _places(game: Game, out: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    def cards_held(seat: int) -> int:
        return len(game.hands[seat])

    rest = sorted((seat for seat in range(len(game.hands)) if seat not in out), key=cards_held)
    return (*((seat,) for seat in out), *(tuple(tied) for _, tied in groupby(rest, cards_held)))


def _first_with_cards(game: Game, start: int) -> int:
    seats = len(game.hands)
    return next(seat % seats for seat in range(start, start + seats) if game.hands[seat % seats])


def _refuse_if(bar: str | None) -> None:
    if bar:
        raise Refusal(bar, _BARS[bar])


def _bar_by_turn(game: Game, turn: int) -> str | None:
    if turn == game.turn:
        return None
    return "too_late" if turn < game.turn else "too_early"


def _bar_to_playing(game: Game, seat: int) -> str | None:
    if seat != game.to_play:
        return "not_your_turn"
    return None if game.phase == "play" else "too_late"


def _bar_to_passing(game: Game) -> str | None:
    if not game.rules.passing:
        return "no_passing"
    return None if game.pile else "must_lead"


def _bar_by_window(game: Game) -> str | None:
    if game.phase == "challenge":
        return None
    return "too_early" if game.phase == "play" else "too_late"


def _bar_to_answering(game: Game, seat: int) -> str | None:
    if bar := _bar_by_window(game):
        return bar
    if seat == game.to_play:
        return "own_play"
    if seat in game.out:
        return "already_out"
    return "already_allowed" if seat in game.allowed else None


def _bar_to_guessing(game: Game, watcher: int) -> str | None:
    return _bar_by_window(game) or ("already_guessed" if watcher in game.guesses else None)
