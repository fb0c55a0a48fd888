"""Why a move is illegal, whatever its cards: a key of REASONS, or None if it is legal.

`can` and `decide` both ask here, so they agree.
"""

from .events import PlayedAhead
from .refusal import Refusal
from .state import Game
from .turns import is_last_turn, next_to_play
from .variants import variant

REASONS = {
    "too_late": "That play is over.",
    "too_early": "That play has not been made yet.",
    "not_your_turn": "It is not your turn.",
    "no_passing": "These rules have no passing.",
    "must_lead": "You cannot pass onto an empty pile.",
    "own_play": "That is your own play.",
    "already_allowed": "You already let this one go.",
    "already_out": "You are out of cards, so you just watch.",
    "already_ready": "Your play is already waiting.",
    "last_play": "Nobody plays ahead of a last play.",
    "not_your_call": "Only the next player may call in this game.",
    "table_calls": "Only one player has cards left, so the table calls for them.",
    "not_your_forfeit": "It is not your forfeit.",
    "already_guessed": "You already guessed at this play.",
}


def refuse_if(reason: str | None) -> None:
    if reason:
        raise Refusal(reason, REASONS[reason])


def require(game: Game, turn: int, reason: str | None) -> None:
    """Refuse a move that names another turn, or else for `reason`."""
    refuse_if(why_wrong_turn(game, turn) or reason)


def why_wrong_turn(game: Game, turn: int) -> str | None:
    if turn == game.turn:
        return None
    return "too_late" if turn < game.turn else "too_early"


def why_cannot_play(game: Game, seat: int) -> str | None:
    if seat != game.to_play:
        return "not_your_turn"
    if game.phase != "play":
        return "too_late"
    return "already_ready" if isinstance(game.ahead, PlayedAhead) else None


def why_cannot_play_ahead(game: Game, seat: int) -> str | None:
    if reason := _why_no_window(game):
        return reason
    if seat != next_to_play(game):
        return "not_your_turn"
    if variant(game.rules).is_for_cards and (game.is_last_play or is_last_turn(game)):
        return "last_play"
    if reason := variant(game.rules).why_cannot_call(game, seat):
        return reason
    return "already_ready" if isinstance(game.ahead, PlayedAhead) else None


def why_cannot_pass(game: Game) -> str | None:
    if not game.rules.passing:
        return "no_passing"
    return None if game.pile else "must_lead"


def _why_no_window(game: Game) -> str | None:
    if game.phase == "challenge":
        return None
    return "too_early" if game.phase == "play" else "too_late"


def why_cannot_answer(game: Game, seat: int) -> str | None:
    if reason := _why_no_window(game):
        return reason
    if seat == game.to_play:
        return "own_play"
    if reason := variant(game.rules).why_cannot_call(game, seat):
        return reason
    return "already_allowed" if seat in game.allowed else None


def why_cannot_challenge(game: Game, seat: int) -> str | None:
    """A stand-in's "Let it go" does not bind the seat's owner."""
    reason = why_cannot_answer(game, seat)
    return None if reason == "already_allowed" and seat in game.allowed_by_stand_in else reason


def why_cannot_lift(game: Game, seat: int) -> str | None:
    if game.phase != "forfeit":
        return "too_late" if game.phase == "over" else "too_early"
    if seat != game.loser:
        return "not_your_forfeit"
    return "too_late" if game.lifted else None


def why_cannot_guess(game: Game, watcher: int) -> str | None:
    return _why_no_window(game) or ("already_guessed" if watcher in game.guesses else None)
