"""The house rules: independent fields, and presets that are only named values for them."""

from collections.abc import Mapping
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from .refusal import Refusal

MIN_SEATS = 3
MAX_SEATS = 12  # Thirteen seats would each meet one rank for ever.
MAX_SEATS_FOR_ONE_DECK = 8
MIN_TURN_S = 10


class HouseRules(msgspec.Struct, frozen=True):
    order: Literal["up", "down", "near", "same"] = "up"
    lead: Literal["next", "winner"] = "next"
    max_cards: Annotated[int, Meta(ge=0, le=8)] = 0
    passing: bool = False
    jokers: bool = False
    decks: Literal["auto", 1, 2] = "auto"
    ending: Literal["first", "places"] = "first"
    call: Literal["cheat", "doubt", "bluff", "bs"] = "cheat"
    challenge_s: Annotated[float, Meta(ge=2, le=30)] = 5
    reveal_s: Annotated[float, Meta(ge=0, le=10)] = 4
    turn_s: Annotated[float, Meta(ge=0, le=120)] = 0
    bot_s: Annotated[float, Meta(ge=0, le=5)] = 1.5

    def __post_init__(self) -> None:
        if 0 < self.turn_s < MIN_TURN_S:
            raise ValueError("turn_s is too short")

    def decks_for(self, seats: int) -> int:
        if self.decks == "auto":
            return 1 if seats <= MAX_SEATS_FOR_ONE_DECK else 2
        return self.decks


_EXPECTED = {
    "order": "up, down, near or same",
    "lead": "next or winner",
    "max_cards": "a whole number from 0 (no limit) to 8",
    "passing": "true or false",
    "jokers": "true or false",
    "decks": "auto, 1 or 2",
    "ending": "first or places",
    "call": "cheat, doubt, bluff or bs",
    "challenge_s": "from 2 to 30 seconds",
    "reveal_s": "from 0 to 10 seconds",
    "turn_s": "0 (off), or from 10 to 120 seconds",
    "bot_s": "from 0 to 5 seconds",
}

PRESETS: dict[str, dict[str, object]] = {
    "classic": {"order": "up", "lead": "next", "max_cards": 0, "passing": False, "jokers": False},
    "british": {
        "order": "near",
        "lead": "winner",
        "max_cards": 4,
        "passing": False,
        "jokers": False,
    },
    "bluff": {"order": "same", "lead": "winner", "max_cards": 4, "passing": True, "jokers": True},
}


def amend(rules: HouseRules, changes: Mapping[str, object]) -> HouseRules:
    """`rules` with `changes` made. A "preset" among them is applied first."""
    fields = dict(changes)
    if "preset" in fields:
        preset = fields.pop("preset")
        if not isinstance(preset, str) or preset not in PRESETS:
            raise Refusal("bad_rule", "preset must be classic, british or bluff.", field="preset")
        fields = PRESETS[preset] | fields
    for field, value in fields.items():
        if field not in _EXPECTED:
            raise Refusal("bad_rule", f"There is no rule called {field!r}.", field=field)
        try:
            rules = msgspec.convert(msgspec.structs.asdict(rules) | {field: value}, HouseRules)
        except msgspec.ValidationError:
            raise Refusal("bad_rule", f"{field} must be {_EXPECTED[field]}.", field=field) from None
    return rules


def preset_of(rules: HouseRules) -> str | None:
    for name, fields in PRESETS.items():
        if all(getattr(rules, field) == value for field, value in fields.items()):
            return name
    return None
