"""A last play stands only if an opponent's phone is answering as its window ends.

Wi-Fi can die without closing a socket, and then nobody's challenge would arrive.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal

from ...game import rules
from ...guests import idling
from ...guests.room import Person
from ...views.scene import Scene
from ..decisions.change import Change, Chore, Cue
from ..screens import Screens
from .clock import Clock

PATIENCE_S = 2
STAND_INS_AFTER_S = 30


class RollCall:
    def __init__(self, clock: Clock, screens: Screens, wake: Callable[[], None]) -> None:
        self._clock = clock
        self._screens = screens
        self._wake = wake
        self._state: Literal["not_asked", "asked", "unanswered"] = "not_asked"
        self._asked_at_s = 0.0
        self._heard: set[int] = set()

    @property
    def is_unanswered(self) -> bool:
        return self._state == "unanswered"

    def follow(self, scene: Scene, cue: Cue | None, *, is_interrupted: bool) -> None:
        if is_interrupted or (self.is_unanswered and not self.holds_up(scene)):
            self._state = "not_asked"
        elif cue == "call_roll":
            self._state, self._asked_at_s, self._heard = "asked", self._clock.now_s(), set()
            for person in scene.room.players:
                self._screens.probe(person, partial(self._answered, person))
        elif cue == "no_answer":
            self._state = "unanswered"

    def heard_from(self, person: Person) -> bool:
        """Whether the roll call was waiting for that."""
        is_news = self._state != "not_asked" and person.id not in self._heard
        if is_news:
            self._heard.add(person.id)
        return is_news

    def holds_up(self, scene: Scene) -> bool:
        """Whether a person could still call a last play, and no opponent has been heard."""
        game = scene.game
        if game is None or not game.is_last_play or not _callers(scene):
            return False
        opponents = {scene.room.dealt[seat] for seat in (*rules.undecided(game), *game.allowed)}
        return self._state == "not_asked" or not opponents & self._heard

    def chores(self, scene: Scene, closes_in_s: float) -> Iterator[Chore]:
        """For a window that this holds up."""
        waited_s = self._clock.now_s() - self._asked_at_s
        if self._state == "not_asked":
            yield closes_in_s, partial(Change, cue="call_roll")
        elif self._state == "asked":
            yield PATIENCE_S - waited_s, partial(Change, cue="no_answer")
        elif self._heard & scene.online:  # The Wi-Fi works, so those phones are asleep.
            yield STAND_INS_AFTER_S - waited_s, partial(_with_stand_ins, scene)

    def _answered(self, person: Person) -> None:
        if self.heard_from(person):
            self._wake()


def _callers(scene: Scene) -> list[Person]:
    undecided = rules.undecided(scene.game) if scene.game else []
    return [scene.room.seats[seat] for seat in undecided if not scene.room.seats[seat].played_by]


def _with_stand_ins(scene: Scene) -> Change:
    room = scene.room
    for person in _callers(scene):
        room = idling.dozed_off(room, person)
    return Change(room)
