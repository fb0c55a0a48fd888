"""The rules of Cheat: a game and a move go in; events or a Refusal come out."""

from collections.abc import Sequence

from . import legality
from .cards import Card, Rank, in_order, without
from .events import (
    Allowed,
    Dealt,
    Ended,
    Event,
    Guessed,
    LastLapCalled,
    Passed,
    PileRetired,
    Played,
    Player,
    TurnBegan,
)
from .house_rules import HouseRules
from .moves import Allow, Challenge, Lift, Move, Pass, Play, PlayNext
from .places import places
from .refusal import Refusal
from .state import Game, advance
from .turns import claimable, first_due, is_last_turn, next_to_play
from .variants import in_force, variant

GRACE_S = 0.25  # A tap made as the bar empties still has to cross the room.
HANDOUT_REVEALS = 2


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
    """`deck` is shuffled."""
    undealt = Dealt(game_id, in_force(rules), tuple(players), hands=())
    return variant(rules).deal(undealt, deck, first=first, turn=turn)


def can(game: Game, seat: int) -> list[str]:
    """The moves that `decide` would take from this seat now."""
    if legality.why_cannot_play(game, seat) is None:
        return ["play"] if legality.why_cannot_pass(game) else ["play", "pass"]
    if game.phase == "forfeit":
        return [] if legality.why_cannot_lift(game, seat) else ["lift"]
    return [] if legality.why_cannot_answer(game, seat) else ["challenge", "allow"]


def may_overrule_stand_in(game: Game, seat: int) -> bool:
    """Whether the seat's owner can still call a play that their stand-in let go."""
    return seat in game.allowed_by_stand_in and not legality.why_cannot_challenge(game, seat)


def can_guess(game: Game, watcher: int) -> bool:
    return legality.why_cannot_guess(game, watcher) is None


def decide(game: Game, seat: int, move: Move) -> list[Event]:
    match move:
        case Allow():
            legality.require(game, move.turn, legality.why_cannot_answer(game, seat))
            allowed = Allowed(game.turn, seat)
            return [allowed, *move_on(game)] if undecided(game) == [seat] else [allowed]
        case Play():
            legality.require(game, move.turn, legality.why_cannot_play(game, seat))
            return [checked_play(game, seat, move, game.ranks)]
        case Pass():
            legality.require(game, move.turn, legality.why_cannot_play(game, seat))
            legality.refuse_if(legality.why_cannot_pass(game))
            return _pass(game, seat)
        case Challenge():
            first = game.challenge
            if first and first.turn == move.turn and first.challenger != seat:
                raise Beaten(first.challenger)
            legality.require(game, move.turn, legality.why_cannot_challenge(game, seat))
            return [variant(game.rules).settle(game, seat)]
        case Lift():
            legality.require(game, move.turn, legality.why_cannot_lift(game, seat))
            if move.dish not in game.rounds.dishes[seat]:
                raise Refusal("bad_dish", "That is not one of your covered dishes.")
            return [game.lifting(move.dish)]


def guess(game: Game, guessed: Guessed) -> list[Event]:
    legality.require(game, guessed.turn, legality.why_cannot_guess(game, guessed.watcher))
    return [guessed]


def move_on(game: Game) -> list[Event]:
    """Close the window or whatever else is counting down."""
    return variant(game.rules).move_on(game)


def end_early(game: Game) -> list[Event]:
    if game.play is None:
        return [Ended("host", places=())]
    settled = variant(game.rules).cut_short(game)
    return [*settled, Ended("host", variant(game.rules).places(advance(game, settled)))]


def call_last_lap(game: Game) -> list[Event]:
    """Empty if one is already on, or if this game is always played out."""
    if game.last_lap is not None or not variant(game.rules).is_for_cards:
        return []
    return [LastLapCalled(tuple(seat for seat in range(len(game.hands)) if seat not in game.out))]


def awaited(game: Game) -> int | None:
    """The seat whose move the table waits for, with no countdown."""
    return variant(game.rules).awaited(game)


def is_watching(game: Game, seat: int | None) -> bool:
    """Whether they guess along. None is someone who was not dealt in."""
    return seat is None or seat in game.knocked_out


def undecided(game: Game) -> list[int]:
    """The seats that may still challenge the open play."""
    return [seat for seat in range(len(game.hands)) if not legality.why_cannot_answer(game, seat)]


def phase_s(game: Game) -> float | None:
    """This phase's whole countdown, if it has one."""
    return variant(game.rules).phase_s(game)


def handout_s(game: Game) -> float:
    """How long a final's dishes are shown being handed out, before its first play."""
    is_due = game.showdown and game.showdown.laid.bought and game.play is None
    return HANDOUT_REVEALS * game.rules.reveal_s if is_due and game.phase == "play" else 0


def window_s(game: Game) -> float:
    """The whole window, before any play made ahead cuts it short."""
    return phase_s(game) or 0


def checked_play(game: Game, seat: int, move: Play | PlayNext, ranks: Sequence[Rank]) -> Played:
    limit = game.rules.max_cards
    if not move.cards:
        raise Refusal("no_cards", "Choose at least one card.")
    if limit and len(move.cards) > limit:
        raise Refusal("too_many_cards", f"A play is at most {limit} cards here.", count=limit)
    try:
        without(game.hands[seat], move.cards)
    except ValueError:
        raise Refusal("not_your_cards", "You do not hold all of those cards.") from None
    rank = ranks[0] if move.rank is None and len(ranks) == 1 else move.rank
    if rank is None or rank not in ranks:
        raise Refusal("bad_rank", f"The rank to claim must be one of {' '.join(ranks)}.")
    return Played(game.turn, seat, rank, in_order(move.cards))


def _pass(game: Game, seat: int) -> list[Event]:
    passed = Passed(game.turn, seat)
    if is_last_turn(game):
        return [passed, Ended("time", places(game))]
    if len(game.passed) + 1 < len(game.hands) - len(game.out):
        return [passed, TurnBegan(game.turn + 1, next_to_play(game), game.ranks)]
    last = game.latest_play
    ranks = claimable(game.rules, last.rank, empty_pile=True)
    leader = first_due(game, last.seat)
    return [passed, PileRetired(), TurnBegan(game.turn + 1, leader, ranks)]
