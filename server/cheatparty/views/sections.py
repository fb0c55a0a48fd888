"""A table's views in sections, each of which is built again only when a change touches it."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, cast, get_args

import msgspec

from ..guests.room import Person
from .match import match_section
from .private import Private, person_view
from .public import after_a_move, seats_view, table_view
from .scene import Scene
from .shapes import PersonView, PublicView, RemarkView
from .turn import turn_view

Part = Literal[
    "room",
    "game",
    "hand",  # One person's share of the game, which nobody else sees.
    "situation",  # See `Scene.situation`.
    "timers",
    "household",
    "screens",  # One has come or gone.
]
EVERYTHING = frozenset[Part](get_args(Part))

_ABOUT_PEOPLE = frozenset[Part]({"room", "situation"})
_MADE_FROM: dict[Callable[[Scene], Mapping[str, object]], frozenset[Part]] = {
    table_view: _ABOUT_PEOPLE,
    seats_view: _ABOUT_PEOPLE,
    turn_view: frozenset({"room", "game"}),
    match_section: frozenset({"room", "game", "situation"}),
}
_encode = msgspec.json.Encoder().encode


class Sections:
    """`public` and `encoded` are replaced and never edited, so what was sent stays as it was."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.public = cast(PublicView, {})
        # Each public field as JSON, encoded once for all. Seats stay as they are, to be compared.
        self.encoded: Mapping[str, object] = {}
        self._people: dict[int, PersonView] = {}
        self.follow(scene, EVERYTHING, lambda _: None)

    def follow(
        self,
        scene: Scene,
        touched: frozenset[Part],
        remark_on: Callable[[PublicView], RemarkView | None],
    ) -> None:
        self.scene = scene
        if touched & _ABOUT_PEOPLE:
            self._people = {}
        built: dict[str, Any] = {}
        for section, parts in _MADE_FROM.items():
            if touched & parts:
                built |= section(scene)
        if "game" in touched and "seats" not in built:
            built["seats"] = after_a_move(self.public["seats"], scene)
        if built:
            built["remark"] = remark_on(cast(PublicView, self.public | built))
            self._take(built)

    def of(self, person: Person) -> Private:
        if person.id not in self._people:
            self._people[person.id] = person_view(self.scene, person)
        return Private.of(self.scene, person, self._people[person.id])

    def _take(self, built: dict[str, Any]) -> None:
        before: Mapping[str, object] = self.public
        news = {
            name: value if name == "seats" else msgspec.Raw(_encode(value))
            for name, value in built.items()
            if name not in before or before[name] != value
        }
        if news:
            self.public = cast(PublicView, self.public | built)
            self.encoded = {**self.encoded, **news}
