"""What one person alone sees of the game. A hand leaves the server here and nowhere else."""

from ..game import ahead, rules, stakes, turns
from ..game.events import PlayedAhead
from ..game.state import Game
from ..game.variants import variant
from ..guests.room import Person
from .result import spotter_view
from .scene import Scene
from .shapes import HandView
from .turn import stakes_view


def hand_view(scene: Scene, person: Person) -> HandView:
    view: HandView = {
        "hand": [],
        "picked_up": [],
        "gave": [],
        "got": [],
        "stakes": None,
        "smuggled": 0,
        "coming": [],
        "can": [],
        "allowed": False,
        "ahead": None,
        "guess": None,
        "spotted": None,
    }
    if (game := scene.game) is None:
        return view
    hand = scene.room.hand_of(person.id)
    if hand is not None:
        _add_cards(view, game, hand)
        _add_payback(view, game, hand)
        if not scene.paused_by and not person.is_held:
            view["can"] = rules.can(game, hand) + (ahead.can(game, hand) if scene.waits else [])
    if rules.is_watching(game, hand) and not person.played_by:
        _add_guesses(view, scene, game, person.id)
    return view


def _add_cards(view: HandView, game: Game, hand: int) -> None:
    view["hand"] = list(game.hands[hand])
    view["picked_up"] = list(game.pickups[hand])
    view["smuggled"] = game.smuggled_told.get(hand, 0)
    if game.phase != "over" and game.rules.order in turns.STEPS:
        view["coming"] = turns.coming(game, hand, turns.next_to_play(game))
    view["allowed"] = game.phase == "challenge" and hand in game.allowed
    if isinstance(game.ahead, PlayedAhead) and game.ahead.seat == hand:
        view["ahead"] = {"cards": list(game.ahead.cards), "rank": game.ahead.rank}


def _add_payback(view: HandView, game: Game, hand: int) -> None:
    if game.phase == "challenge":
        may_call = game.hands[hand] and hand != game.to_play and variant(game.rules).is_for_cards
        if may_call and not stakes.is_ordinary_caller(game, hand):
            view["stakes"] = stakes_view(stakes.stakes(game, hand))
    elif (call := game.challenge) and call.paid and call.turn == game.latest_play.turn:
        # They outlast the reveal, which may be set to take no time at all.
        if hand == call.challenger:
            view["gave"] = list(call.paid)
        elif hand == call.taker:
            view["got"] = list(call.paid)


def _add_guesses(view: HandView, scene: Scene, game: Game, watcher: int) -> None:
    if guess := game.guesses.get(watcher):
        view["guess"] = guess.lie
    if spotter := game.spotters.get(watcher):
        view["spotted"] = spotter_view(spotter)
    if not scene.paused_by and rules.can_guess(game, watcher):
        view["can"].append("guess")
