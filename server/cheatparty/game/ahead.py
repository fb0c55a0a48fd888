"""Playing ahead. As with real cards, the next play is what ends the chance to challenge."""

from msgspec.structs import replace

from . import legality, rules
from .events import Event, PlayedAhead, Readied
from .moves import Allow, MoveAhead, Pass, Play, PlayNext
from .state import Game, apply
from .turns import next_ranks

NOTICE_S = 0.5  # From the tap until the window may end.


def can(game: Game, seat: int) -> list[str]:
    if legality.why_cannot_play_ahead(game, seat):
        return []
    return ["play_next"] if legality.why_cannot_pass(game) else ["play_next", "pass_next"]


def decide(game: Game, seat: int, move: MoveAhead) -> list[Event]:
    legality.require(game, move.turn, legality.why_cannot_play_ahead(game, seat))
    if isinstance(move, PlayNext):
        play = rules.checked_play(game, seat, move, next_ranks(game))
        return _letting_go(game, PlayedAhead(game.turn, seat, play.rank, play.cards))
    legality.refuse_if(legality.why_cannot_pass(game))
    return _letting_go(game, PlayedAhead(game.turn, seat))


def ready(game: Game, seat: int) -> list[Event]:
    legality.refuse_if(legality.why_cannot_play_ahead(game, seat))
    return _letting_go(game, Readied(game.turn, seat))


def landing(game: Game) -> list[Event]:
    """The waiting move, once its turn has begun. Empty if there is none to make."""
    waiting = game.ahead
    if game.phase != "play" or not isinstance(waiting, PlayedAhead):
        return []
    move = Play(game.turn, waiting.cards, waiting.rank) if waiting.cards else Pass(game.turn)
    return rules.decide(replace(game, ahead=None), waiting.seat, move)


def window_s(game: Game, tapped_s: float) -> float:
    """The window's length, given how far into it the next seat played ahead."""
    whole_s = rules.window_s(game)
    if game.in_taught_lap:
        return whole_s
    return min(whole_s, max(game.rules.protected_s, tapped_s + NOTICE_S))


def _letting_go(game: Game, ahead: PlayedAhead | Readied) -> list[Event]:
    if ahead.seat in game.allowed:
        return [ahead]
    return [ahead, *rules.decide(apply(game, ahead), ahead.seat, Allow(game.turn))]
