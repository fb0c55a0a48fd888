"""What one person alone sees of the game. A hand leaves the server here and nowhere else."""

from msgspec.structs import replace

from ..game import ahead, rules, stakes, turns
from ..game.events import PlayedAhead
from ..game.state import Game
from ..guests.room import Person
from .result import spotter_view
from .scene import Scene
from .shapes import Control, HandView
from .turn import has_lower_stakes, stakes_view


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
        "controls": [],
    }
    if (game := scene.game) is None:
        return view
    hand = scene.room.hand_of(person.id)
    if hand is not None:
        _add_cards(view, game, hand)
        _add_payback(view, game, hand)
        if not scene.paused_by and (person.is_dozing or not person.is_held):
            view["can"] = rules.can(game, hand) + (ahead.can(game, hand) if scene.waits else [])
            if person.is_guest and rules.may_overrule_stand_in(game, hand):
                view["can"].insert(0, "challenge")
    if scene.in_play:
        view["controls"] = _controls(scene, game, person)
    if rules.is_watching(game, hand) and not person.played_by:
        _add_guesses(view, scene, game, person)
    return view


def _controls(scene: Scene, game: Game, person: Person) -> list[Control]:
    is_host = person.id == scene.room.host
    would_work: dict[Control, bool] = {
        "resume": is_host and scene.paused_by in ("host", "restart"),
        "last_orders": is_host and bool(rules.call_last_lap(game)),
        "afresh": scene.may_start_afresh(person),
    }
    return [control for control, works in would_work.items() if works]


def _add_cards(view: HandView, game: Game, hand: int) -> None:
    view["hand"] = list(game.hands[hand])
    view["picked_up"] = list(game.pickups[hand])
    view["smuggled"] = game.smuggled_told.get(hand, 0)
    if game.phase != "over" and game.rules.order in turns.STEPS:
        view["coming"] = turns.coming(game, hand, turns.next_to_play(game))
    view["allowed"] = (
        game.phase == "challenge" and hand in game.allowed and hand not in game.allowed_by_stand_in
    )
    if isinstance(game.ahead, PlayedAhead) and game.ahead.seat == hand:
        view["ahead"] = {"cards": list(game.ahead.cards), "rank": game.ahead.rank}


def _add_payback(view: HandView, game: Game, hand: int) -> None:
    if game.phase == "challenge":
        if has_lower_stakes(game, hand):
            view["stakes"] = stakes_view(stakes.stakes(game, hand))
    elif (call := game.challenge) and call.paid and call.turn == game.latest_play.turn:
        # They outlast the reveal, which may be set to take no time at all.
        if hand == call.challenger:
            view["gave"] = list(call.paid)
        elif hand == call.taker:
            view["got"] = list(call.paid)


def _add_guesses(view: HandView, scene: Scene, game: Game, watcher: Person) -> None:
    if guess := game.guesses.get(watcher.id):
        view["guess"] = guess.lie
    if spotter := game.spotters.get(watcher.id):
        view["spotted"] = spotter_view(replace(spotter, name=watcher.name))
    if not scene.paused_by and rules.can_guess(game, watcher.id):
        view["can"].append("guess")
