"""What one person alone may see. A hand leaves the server here and nowhere else."""

from collections.abc import Sequence

from ..game import ahead, rules, turns
from ..game.events import Allowed, Event, Guessed, PlayedAhead
from ..game.state import Game
from ..guests.requests import approvers, asked_by
from ..guests.room import Person, Room
from ..guests.standing import REMOVED
from .result import spotter_view
from .scene import Scene
from .shapes import NextDeal, PrivateView, WatcherView, You


def private_view(scene: Scene, seat: int | None, person: Person | None) -> PrivateView:
    """The part of a view that is one person's own. `seat` is theirs, if they have one."""
    return PrivateViews(scene).of(seat, person) if person else strangers_view(scene.room, None)


def strangers_view(room: Room, token_hash: str | None) -> PrivateView:
    """For a device that speaks for nobody at this table."""
    former = room.remembers(token_hash) if token_hash else None
    removed = former is not None and former.standing in REMOVED
    return {"you": None, "asking": asked_by(room, token_hash), "removed": removed}


def sole_witness(room: Room, events: Sequence[Event]) -> Person | None:
    """The one person whose view these events change, if they change no other."""
    match events:
        case [Allowed(seat=seat)]:
            return room.seats[seat]
        case [Guessed(watcher=watcher)]:
            return room.person(watcher)
    return None


class PrivateViews:
    """Works out once what all of a scene's private views need."""

    def __init__(self, scene: Scene) -> None:
        game = scene.game
        self._scene = scene
        self._ballot = scene.ballot
        self._speaker = scene.speaker
        self._is_overdue = scene.waits is not None and scene.waits.slow == "overdue"
        self._next = turns.next_to_play(game) if game and scene.in_play else None

    def of(self, seat: int | None, person: Person) -> PrivateView:
        room = self._scene.room
        asking = asked_by(room, person.token_hash) if room.requests else None
        return {"you": self._you(seat, person), "asking": asking, "removed": False}

    def _you(self, seat: int | None, person: Person) -> You:
        scene, room, game = self._scene, self._scene.room, self._scene.game
        is_host = person.id == room.host
        hand = room.hand_of(person.id)
        you: You = {
            "id": person.id,
            "name": person.name,
            "character": person.character,
            "seat": seat,
            "host": is_host,
            "held": person.is_held,
            "wants_seat": person.wants_seat,
            "standing": person.standing,
            "next_deal": _next_deal(scene, person),
            "dealt": hand,
            "hand": [],
            "picked_up": [],
            "coming": [],
            "can": _host_can(scene) if is_host else [],
            "allowed": False,
            "ahead": None,
            "voted": False,
            "host_from": room.former_host if is_host else None,
            "speaker": person.id == self._speaker,
            "guess": None,
            "spotted": None,
            "approves": _approves(room, person) if room.requests else [],
            "watchers": [_watcher(scene, each) for each in room.audience] if is_host else [],
        }
        if game and hand is not None:
            self._add_hand(you, game, hand)
        elif game:
            _add_guesses(you, scene, game)
        if self._is_overdue and scene.may_play_for(person):
            you["can"].append("play_for")
        if self._ballot and person.id in self._ballot.voters:
            you["voted"] = person.id in self._ballot.ayes
            you["can"].append("vote")
        return you

    def _add_hand(self, you: You, game: Game, hand: int) -> None:
        you["hand"] = list(game.hands[hand])
        you["picked_up"] = list(game.pickups[hand])
        if self._next is not None:
            you["coming"] = turns.coming(game, hand, self._next)
        you["allowed"] = game.phase == "challenge" and hand in game.allowed
        if isinstance(game.ahead, PlayedAhead) and game.ahead.seat == hand:
            you["ahead"] = {"cards": list(game.ahead.cards), "rank": game.ahead.rank}
        if not self._scene.paused_by and not you["held"]:
            you["can"] += rules.can(game, hand)
            if hand == self._next and self._scene.waits:
                you["can"] += ahead.can(game, hand)


def _approves(room: Room, person: Person) -> list[int]:
    return [each.id for each in room.requests if person.id in approvers(room, each)]


def _add_guesses(you: You, scene: Scene, game: Game) -> None:
    if guess := game.guesses.get(you["id"]):
        you["guess"] = guess.lie
    if spotter := game.spotters.get(you["id"]):
        you["spotted"] = spotter_view(spotter)
    if not scene.paused_by and rules.can_guess(game, you["id"]):
        you["can"].append("guess")


def _host_can(scene: Scene) -> list[str]:
    if scene.in_play:
        return []
    start = ["start"] if scene.forecast.can_deal else []
    return [*start, "add_bot"] if scene.forecast.seats_free else start


def _next_deal(scene: Scene, person: Person) -> NextDeal:
    if person.id in scene.forecast.ids:
        return "in"
    if not person.is_present:
        return "gone"
    return "waiting" if person.wants_seat else "watching"


def _watcher(scene: Scene, person: Person) -> WatcherView:
    return {
        "id": person.id,
        "name": person.name,
        "online": person.id in scene.online,
        "wants_seat": person.wants_seat,
        "standing": person.standing,
    }
