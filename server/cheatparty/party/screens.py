"""The screens open on one table, and sending each its view when that view has changed."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

import msgspec

from ..guests.room import Person
from ..views.private import PrivateViews, private_view, strangers_view
from ..views.scene import Devices, Scene
from ..views.shapes import MatchView, PrivateView, PublicView, TimeView
from .decisions.change import Caller
from .timing import match_clock
from .timing.clock import Clock
from .timing.timers import ms

Send = Callable[[str, str], None]  # A message's name, and its body as JSON. Must not yield.
Probe = Callable[[Callable[[], None]], None]  # Asks for a sign of life, and calls back on one.
Presence = tuple[frozenset[int], Devices]  # The ids of those online, and what they are on.
Shared = tuple[str, MatchView | None]  # The public fields, encoded once for all, and the match.

_encode = msgspec.json.Encoder().encode


@dataclass(eq=False, slots=True)
class Screen:
    caller: Caller
    send: Send
    probe: Probe | None = None  # Without one, the screen is taken to be answering.
    device: str | None = None  # The same for people who share a phone.
    peek: bool = False  # It has no token, but is no TV.
    shown: tuple[Shared, PrivateView] | None = None  # The two parts of its last view.


Audience = tuple[list[Screen], PrivateView]  # One device's tabs, and what is theirs alone.


class Screens:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._presence: tuple[tuple[Person, ...], Presence] | None = None  # As last worked out.
        self._by_token: dict[str | None, list[Screen]] = {}
        self._shared: Shared = ("", None)  # The public part of the views, as last published.

    def __bool__(self) -> bool:
        return bool(self._by_token)

    def add(self, screen: Screen) -> None:
        self._by_token.setdefault(screen.caller.token_hash, []).append(screen)
        self._presence = None

    def remove(self, screen: Screen) -> None:
        tabs = self._by_token[screen.caller.token_hash]
        tabs.remove(screen)
        self._presence = None
        if not tabs:
            del self._by_token[screen.caller.token_hash]

    def presence(self, people: tuple[Person, ...]) -> Presence:
        if self._presence is None or self._presence[0] is not people:
            online = frozenset(each.id for each in people if self._tabs_of(each))
            self._presence = people, (online, self._devices(people))
        return self._presence[1]

    def _devices(self, people: tuple[Person, ...]) -> Devices:
        users: dict[str, set[int]] = {}
        for person in people:
            for tab in self._tabs_of(person) if person.is_present else ():
                if tab.device:
                    users.setdefault(tab.device, set()).add(person.id)
        shared = frozenset(each for ids in users.values() if len(ids) > 1 for each in ids)
        return Devices(any(not each.peek for each in self._by_token.get(None, ())), shared)

    def probe(self, people: Iterable[Person], answered: Callable[[], None]) -> None:
        tabs = [tab for each in people for tab in self._tabs_of(each)]
        for screen in tabs:
            if screen.probe:
                screen.probe(answered)
            else:
                answered()

    def _tabs_of(self, person: Person) -> list[Screen]:
        """Someone who was removed keeps their token's hash on the seat, but no right to it."""
        return self._by_token.get(person.token_hash, []) if person.is_guest else []

    def tell(self, name: str, body: object, *, phones_too: bool) -> None:
        encoded = _encode(body).decode()
        for tabs in self._by_token.values() if phones_too else [self._by_token.get(None, [])]:
            for screen in tabs:
                screen.send(name, encoded)

    def publish(self, scene: Scene, public: PublicView, time: TimeView, *, again: bool) -> None:
        """`again` also resends the views that have not changed."""
        fields: dict[str, object] = {**public}
        del fields["match"]
        self._shared = (_fields(fields), public["match"])
        self._send(self._audiences(scene), self._opening(scene, time), again=again)

    def publish_to(self, person: Person, scene: Scene, time: TimeView) -> None:
        """For a change that nobody else can see, which leaves the public part as it was."""
        if tabs := self._tabs_of(person):
            private = private_view(scene, scene.room.seat_of(person.id), person)
            self._send([(tabs, private)], self._opening(scene, time), again=False)

    def _opening(self, scene: Scene, time: TimeView) -> str:
        """What every view begins with. Time alone changes part of it, and is no reason to send."""
        public, match = self._shared
        left_s = match_clock.left_s(scene.room, self._clock.date_s())
        if match and left_s is not None:
            match = {**match, "ms_left": ms(left_s)}
        return f"{{{_fields({**time, 'match': match})},{public},"

    def _send(self, audiences: Iterable[Audience], opening: str, *, again: bool) -> None:
        for tabs, private in audiences:
            parts = (self._shared, private)
            for screen in tabs:
                if again or screen.shown != parts:
                    screen.shown = parts
                    screen.send("view", opening + _encode(private).decode()[1:])

    def _audiences(self, scene: Scene) -> Iterator[Audience]:
        """Players first, then TVs, so that no number of watchers keeps them waiting."""
        room, views = scene.room, PrivateViews(scene)
        waiting = dict(self._by_token)
        for seat, person in enumerate(room.seats):
            if person.is_guest and (tabs := waiting.pop(person.token_hash, None)):
                yield tabs, views.of(seat, person)
        if tabs := waiting.pop(None, None):
            yield tabs, strangers_view(room, None)
        for person in room.audience:
            if tabs := waiting.pop(person.token_hash, None):
                yield tabs, views.of(None, person)
        for token_hash, tabs in waiting.items():
            yield tabs, strangers_view(room, token_hash)


def _fields(mapping: Mapping[str, object]) -> str:
    """A JSON object without its braces."""
    return _encode(mapping).decode()[1:-1]
