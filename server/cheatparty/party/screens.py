"""The screens open on one table, and sending each its view, or what has changed in it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import msgspec

from ..guests.room import Person
from ..views.private import Private
from ..views.scene import Devices
from ..views.sections import Sections
from .decisions.change import Caller
from .messages import Common, Had, Messages

Send = Callable[[str, str], None]  # A message's name, and its body as JSON. Must not yield.
Probe = Callable[[Callable[[], None]], None]  # Asks for a sign of life, and calls back on one.
Presence = tuple[frozenset[int], Devices]  # The ids of those online, and what they are on.

_encode = msgspec.json.Encoder().encode


@dataclass(eq=False, slots=True)
class Screen:
    caller: Caller
    send: Send
    probe: Probe | None = None  # Without one, the screen is taken to be answering.
    device: str | None = None  # The same for people who share a phone.
    peek: bool = False  # It has no token, but is no TV.
    takes_changes: bool = False
    had: Had | None = None


Audience = tuple[list[Screen], Private]  # One device's tabs, and what is theirs alone.


class Screens:
    def __init__(self) -> None:
        self._presence: tuple[tuple[Person, ...], Presence] | None = None  # As last worked out.
        self._by_token: dict[str | None, list[Screen]] = {}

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

    def probe(self, person: Person, answered: Callable[[], None]) -> None:
        for screen in self._tabs_of(person):
            if screen.probe:
                screen.probe(answered)
            else:
                answered()

    def tell(self, name: str, body: object, *, phones_too: bool) -> None:
        encoded = _encode(body).decode()
        for tabs in self._by_token.values() if phones_too else [self._by_token.get(None, [])]:
            for screen in tabs:
                screen.send(name, encoded)

    def publish(self, views: Sections, common: Common, only: Person | None) -> None:
        """`only` is the one person whose view can have changed, if there is just one."""
        messages = Messages(common)
        audiences = [(self._tabs_of(only), views.of(only))] if only else self._audiences(views)
        for tabs, own in audiences:
            for screen in tabs:
                if message := messages.for_screen(screen.had, own, as_change=screen.takes_changes):
                    screen.send(*message)
                    screen.had = common, own

    def _audiences(self, views: Sections) -> Iterator[Audience]:
        """Players first, then TVs, so that no number of watchers keeps them waiting."""
        room, waiting = views.scene.room, dict(self._by_token)
        for person in room.seats:
            if person.is_guest and (tabs := waiting.pop(person.token_hash, None)):
                yield tabs, views.of(person)
        if tabs := waiting.pop(None, None):
            yield tabs, Private.of_a_stranger(room, None)
        for person in room.audience:
            if tabs := waiting.pop(person.token_hash, None):
                yield tabs, views.of(person)
        for token_hash, tabs in waiting.items():
            yield tabs, Private.of_a_stranger(room, token_hash)

    def _devices(self, people: tuple[Person, ...]) -> Devices:
        users: dict[str, set[int]] = {}
        for person in people:
            for tab in self._tabs_of(person) if person.is_present else ():
                if tab.device:
                    users.setdefault(tab.device, set()).add(person.id)
        sharing = tuple(frozenset(ids) for ids in users.values() if len(ids) > 1)
        return Devices(any(not each.peek for each in self._by_token.get(None, ())), sharing)

    def _tabs_of(self, person: Person) -> list[Screen]:
        """Someone who was removed keeps their token's hash on the seat, but no right to it."""
        return self._by_token.get(person.token_hash, []) if person.is_guest else []
