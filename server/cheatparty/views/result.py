"""A finished game's result. People come and go while it shows, so it lists its own players.

Their names come from the room, since a stored game has none.
"""

import msgspec
from msgspec.structs import replace

from ..game.cards import false_last, is_lie
from ..game.events import Player
from ..game.house_rules import preset_of
from ..game.places import cards_that_count
from ..game.state import Game, Spotter, best_spotters
from ..guests import roster
from ..guests.room import NAMELESS, Room
from .scene import Scene
from .shapes import FinisherView, LastPlayView, PlacedBy, ResultView, SpotterView


def result_view(scene: Scene, game: Game) -> ResultView | None:
    if game.ending is None:
        return None
    names = {each.id: each.name for each in scene.room.known}
    players = [
        replace(player, name=names.get(each, player.name or NAMELESS), member=None)
        for each, player in zip(scene.room.dealt, game.players, strict=True)
    ]
    spotters = roster.spotters_in(scene.room, game).values()
    return {
        "how": game.ending.how,
        "game": game.rules.game,
        "preset": preset_of(game.rules),
        "last_play": _last_play(scene.room, game) if game.ending.how == "out" else None,
        "spotters": [spotter_view(each) for each in best_spotters(spotters)],
        "recap": scene.recap and scene.recap | {"players": msgspec.to_builtins(players)},
        "players": [_finisher(scene.room, game, *each) for each in enumerate(players)],
        "counted": bool(game.winners),
        "has_replay": scene.room.game is not None,
    }


def seated_winners(room: Room, game: Game) -> list[int]:
    seats = (room.seat_of(room.dealt[hand]) for hand in game.winners)
    return [seat for seat in seats if seat is not None]


def spotter_view(spotter: Spotter) -> SpotterView:
    return {"name": spotter.name, "right": spotter.right, "total": spotter.total}


def _finisher(room: Room, game: Game, hand: int, player: Player) -> FinisherView:
    return {
        "id": room.dealt[hand],
        "name": player.name,
        "character": player.character,
        "bot": player.bot,
        "cards": len(game.hands[hand]),
        "place": game.place_of(hand),
        "seat": room.seat_of(room.dealt[hand]),
        "placed_by": _placed_by(game, hand) if game.winners else None,
        "cards_counted": cards_that_count(game)[hand],
        "pies": game.showdown.pies[hand] if game.showdown else 0,
        "rounds_lost": game.showdown.rounds_lost[hand] if game.showdown else 0,
    }


def _placed_by(game: Game, hand: int) -> PlacedBy:
    if game.showdown is None:
        if hand in game.out:
            return "out"
        return (
            "cards"
            if cards_that_count(game)[hand] == len(game.hands[hand])
            else "cards_before_call"
        )
    if hand in game.knocked_out:
        return "pied"
    return "last_in" if hand in game.out else "fewest_faults"


def _last_play(room: Room, game: Game) -> LastPlayView | None:
    """The play that ended the game, if nobody had it turned over."""
    play = game.latest_play
    if game.challenge and game.challenge.turn == play.turn:
        return None
    return {
        "seat": room.seat_of(room.dealt[play.seat]),
        "player": play.seat,
        "rank": play.rank,
        "cards": list(false_last(play.cards, play.rank)),
        "lie": is_lie(play.cards, play.rank),
    }
