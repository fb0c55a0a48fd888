"""The screens open on one table, and sending each its view when that view has changed."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import msgspec

from ..guests.room import Person
from ..views.private import private_view, strangers_view
from ..views.scene import Scene
from ..views.shapes import PrivateView, PublicView, TimeView
from .decisions.change import Caller

Send = Callable[[str, str], None]  # A message's name, and its body as JSON. Must not yield.
Probe = Callable[[Callable[[], None]], None]  # Asks for a sign of life, and calls back on one.
Encoded = dict[str, msgspec.Raw]  # Fields that are encoded once, however many screens get them.

_encode = msgspec.json.Encoder().encode


@dataclass(eq=False, slots=True)
class Screen:
    caller: Caller
    send: Send
    probe: Probe | None = None  # Without one, the screen is taken to be answering.
    shown: tuple[Encoded, PrivateView] | None = None  # The two parts of its last view.


Audience = tuple[list[Screen], PrivateView]  # One device's tabs, and what is theirs alone.


class Screens:
    def __init__(self) -> None:
        self._by_token: dict[str | None, list[Screen]] = {}
        self._shared: Encoded = {}  # The public part of the views, as last published.

    def __bool__(self) -> bool:
        return bool(self._by_token)

    def add(self, screen: Screen) -> None:
        self._by_token.setdefault(screen.caller.token_hash, []).append(screen)

    def remove(self, screen: Screen) -> None:
        tabs = self._by_token[screen.caller.token_hash]
        tabs.remove(screen)
        if not tabs:
            del self._by_token[screen.caller.token_hash]

    def online(self, people: tuple[Person, ...]) -> frozenset[int]:
        return frozenset(
            each.id for each in people if each.is_guest and each.token_hash in self._by_token
        )

    def probe(self, people: Iterable[Person], answered: Callable[[], None]) -> None:
        tabs = [tab for each in people if each.is_guest for tab in self._tabs_of(each)]
        for screen in tabs:
            if screen.probe:
                screen.probe(answered)
            else:
                answered()

    def _tabs_of(self, person: Person) -> list[Screen]:
        return self._by_token.get(person.token_hash, [])

    def tell_tvs(self, name: str, body: object) -> None:
        for screen in self._by_token.get(None, ()):
            screen.send(name, _encode(body).decode())

    def publish(self, scene: Scene, public: PublicView, time: TimeView, *, again: bool) -> None:
        """`again` also resends the views that have not changed."""
        self._shared = {field: msgspec.Raw(_encode(value)) for field, value in public.items()}
        self._send(self._audiences(scene), time, again=again)

    def publish_to(self, person: Person, scene: Scene, time: TimeView) -> None:
        """For a change that nobody else can see, which leaves the public part as it was."""
        if person.token_hash and (tabs := self._by_token.get(person.token_hash)):
            private = private_view(scene, scene.room.seat_of(person.id), person)
            self._send([(tabs, private)], time, again=False)

    def _send(self, audiences: Iterable[Audience], time: TimeView, *, again: bool) -> None:
        for tabs, private in audiences:
            parts = (self._shared, private)
            for screen in tabs:
                if again or screen.shown != parts:
                    screen.shown = parts
                    screen.send("view", _encode({**time, **self._shared, **private}).decode())

    def _audiences(self, scene: Scene) -> Iterator[Audience]:
        """Players first, then TVs, so that no number of watchers keeps them waiting."""
        room = scene.room
        waiting = dict(self._by_token)
        for seat, person in enumerate(room.seats):
            if person.is_guest and (tabs := waiting.pop(person.token_hash, None)):
                yield tabs, private_view(scene, seat, person)
        if tabs := waiting.pop(None, None):
            yield tabs, private_view(scene, None, None)
        for person in room.audience:
            if tabs := waiting.pop(person.token_hash, None):
                yield tabs, private_view(scene, None, person)
        for token_hash, tabs in waiting.items():
            yield tabs, strangers_view(room, token_hash)
