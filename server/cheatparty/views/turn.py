"""The game in hand, as everyone sees it. Hidden cards leave this module in `_reveal` only."""

import msgspec

from ..game import rules, stakes, turns
from ..game.cards import false_last
from ..game.state import Game
from ..game.variants import variant
from ..guests.room import Room
from .result import result_view, seated_winners
from .scene import Scene
from .shapes import (
    ForfeitView,
    GameView,
    GuessesView,
    RevealView,
    SeatStakesView,
    ShowdownView,
    StakesView,
)


def turn_view(scene: Scene) -> GameView:
    return _game(scene, scene.game) if scene.game else _lobby(scene.room)


def _lobby(room: Room) -> GameView:
    return {
        "phase": "lobby",
        "turn": room.last_turn,
        "to_play": None,
        "next": None,
        "ranks": [],
        "pile": 0,
        "retired": 0,
        "passed": [],
        "claim": None,
        "stakes": None,
        "lower_stakes": [],
        "reveal": None,
        "forfeit": None,
        "round": None,
        "showdown": None,
        "awaited": None,
        "table_calls": False,
        "guesses": None,
        "next_ranks": [],
        "ready": False,
        "recent": [],
        "last_play": False,
        "last_lap": False,
        "taught": False,
        "winners": [],
        "result": None,
    }


def _game(scene: Scene, game: Game) -> GameView:
    on = game.phase != "over"
    play = game.play if game.phase in ("challenge", "reveal") else None
    return {
        "phase": game.phase,
        "turn": game.turn,
        "to_play": game.to_play if on else None,
        "next": variant(game.rules).next_to_play(game) if on else None,
        "ranks": list(game.ranks) if on else [],
        "pile": len(game.pile),
        "retired": len(game.retired),
        "passed": list(game.passed),
        "claim": {"seat": play.seat, "rank": play.rank, "count": len(play.cards)} if play else None,
        "stakes": _stakes(game),
        "lower_stakes": _lower_stakes(game) if game.phase == "challenge" else [],
        "reveal": _reveal(game),
        "forfeit": _forfeit(game) if game.phase == "forfeit" else None,
        "round": game.showdown.round if game.showdown else None,
        "showdown": _showdown(game) if game.showdown else None,
        "awaited": rules.awaited(game),
        "table_calls": play is not None and variant(game.rules).table_calls(game),
        "guesses": _guesses(game),
        "next_ranks": list(turns.next_ranks(game)) if game.phase == "challenge" else [],
        "ready": scene.ready_seat is not None,
        "recent": [msgspec.structs.asdict(past) for past in game.recent] if on else [],
        "last_play": play is not None and game.was_last_play,
        "last_lap": on and game.last_lap is not None,
        "taught": game.in_taught_lap,
        "winners": seated_winners(scene.room, game),
        "result": result_view(scene, game),
    }


def stakes_view(at_stake: stakes.Stakes) -> StakesView:
    return {
        "liar_takes": at_stake.liar_takes,
        "caller_pays": at_stake.caller_pays,
        "caller_takes": at_stake.caller_takes,
    }


def has_lower_stakes(game: Game, seat: int) -> bool:
    """During a window, whether that seat's call would cost less than the public `stakes`."""
    may_call = bool(game.hands[seat]) and seat != game.to_play and variant(game.rules).is_for_cards
    return may_call and not stakes.is_ordinary_caller(game, seat)


def _lower_stakes(game: Game) -> list[SeatStakesView]:
    seats = (seat for seat in range(len(game.hands)) if has_lower_stakes(game, seat))
    return [{"seat": seat, **stakes_view(stakes.stakes(game, seat))} for seat in seats]


def _showdown(game: Game) -> ShowdownView:
    laid = game.rounds.laid
    return {
        "dishes": list(laid.dishes),
        "pies_to_lose": laid.pies_to_lose,
        "bought": laid.bought,
        "handout_ms": round(rules.handout_s(game) * 1000),
    }


def _stakes(game: Game) -> StakesView | None:
    if game.phase not in ("challenge", "reveal"):
        return None
    if not variant(game.rules).is_for_cards:
        return stakes_view(stakes.Stakes(0, 0, 0))
    if game.phase == "reveal" and game.challenge:
        return stakes_view(stakes.stakes_taken_up(game, game.challenge))
    return stakes_view(stakes.highest_stakes(game))


def _reveal(game: Game) -> RevealView | None:
    if game.phase != "reveal" or game.play is None or game.challenge is None:
        return None
    return {
        "challenger": game.challenge.challenger,
        "right": game.challenge.challenger if game.challenge.lie else game.play.seat,
        "cards": list(false_last(game.play.cards, game.play.rank)),
        "lie": game.challenge.lie,
        "taker": game.challenge.taker,
        "taken": game.taken,
        "paid": len(game.challenge.paid),
        "swept": len(game.challenge.swept),
    }


def _forfeit(game: Game) -> ForfeitView:
    """A pie's place is never sent: only what was under the dish that has been lifted."""
    if game.lifted is None:
        return {"seat": game.loser, "dish": None, "pie": None}
    return {"seat": game.loser, "dish": game.lifted.dish, "pie": game.lifted.pie}


def _guesses(game: Game) -> GuessesView | None:
    if game.phase == "challenge" or game.play is None or not game.guesses:
        return None
    lie = sum(guess.lie for guess in game.guesses.values())
    return {"turn": game.play.turn, "lie": lie, "truth": len(game.guesses) - lie}
