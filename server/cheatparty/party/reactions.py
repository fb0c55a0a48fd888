"""Reactions, which are passed on to the room's screens and never stored."""

from ..game.refusal import Refusal
from ..guests.room import Person, Reaction
from ..views.scene import Scene
from ..views.shapes import ReactionView
from .screens import Screens
from .timing.clock import Allowance, Clock

AT_ONCE = 3
PER_S = 0.5


class Reactions:
    def __init__(self, clock: Clock, screens: Screens) -> None:
        self._clock = clock
        self._screens = screens
        self._allowances: dict[int, Allowance] = {}

    def send(self, scene: Scene, person: Person, reaction: Reaction) -> None:
        room = scene.room
        self._allowances = {key: each for key, each in self._allowances.items() if room.person(key)}
        full = Allowance(self._clock, per_s=PER_S, burst=AT_ONCE)
        if not self._allowances.setdefault(person.id, full).spend():
            raise Refusal("too_fast", "That is a lot of reactions. Wait a moment.")
        body: ReactionView = {
            "seat": room.seat_of(person.id),
            "name": person.name,
            "reaction": reaction,
        }
        self._screens.tell("reaction", body, phones_too=scene.is_on_phones)
