"""The house rules: independent fields, and presets and paces, which are named values for them."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, get_args, get_origin

import msgspec
from msgspec import Meta

from .refusal import Refusal

MIN_SEATS = 3
MAX_SEATS = 12  # Thirteen seats would each meet one rank for ever.
MAX_SEATS_FOR_ONE_DECK = 8
MIN_TURN_S = 10
MIN_PICKUP = 3

Variant = Literal["shed", "showdown"]


def _number(meaning: str, *offered: float) -> Meta:
    """Any value from the first to the last is taken. The phone's form offers these."""
    return Meta(ge=offered[0], le=offered[-1], description=meaning, extra={"offered": offered})


def _seconds(*offered: float) -> Meta:
    return _number(f"from {offered[0]} to {offered[-1]} seconds", *offered)


_CARDS = _number("a whole number from 0 (no limit) to 8", *range(9))
_PAYBACK = _number("a whole number from 0 (none) to 3", *range(4))
_PICKUP = _number("0 (the whole pile), or a whole number from 3 to 12", 0, *range(MIN_PICKUP, 13))
_TURN_S = _number("0 (off), or from 10 to 120 seconds", 0, MIN_TURN_S, 15, 20, 30, 45, 60, 90, 120)


class HouseRules(msgspec.Struct, frozen=True):
    """The one table of rules. Validation, the phone's form and the docs' check all read it."""

    order: Literal["up", "down", "near", "same"] = "up"
    lead: Literal["next", "winner"] = "next"
    max_cards: Annotated[int, _CARDS] = 0
    passing: bool = False
    jokers: bool = False
    decks: Literal["auto", 1, 2] = "auto"
    ending: Literal["first", "places"] = "first"
    call: Literal["cheat", "doubt", "bluff", "bs"] = "cheat"
    challenge_s: Annotated[float, _seconds(2, 3, 4, 5, 6, 8, 10, 15, 20, 30)] = 5
    reveal_s: Annotated[float, _seconds(0, 1, 2, 3, 4, 5, 6, 8, 10)] = 4
    turn_s: Annotated[float, _TURN_S] = 0
    bot_s: Annotated[float, _seconds(0, 0.5, 1, 1.5, 2, 3, 4, 5)] = 1.5
    protected_s: Annotated[float, _seconds(1.5, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30)] = 3
    payback: Annotated[int, _PAYBACK] = 0
    pickup: Annotated[int, _PICKUP] = 0
    game: Variant = "shed"

    def __post_init__(self) -> None:
        if 0 < self.turn_s < MIN_TURN_S:
            raise ValueError("turn_s is too short")
        if 0 < self.pickup < MIN_PICKUP:
            raise ValueError("pickup is too small")

    def decks_for(self, seats: int) -> int:
        if self.game == "showdown":
            return packs_for(seats)
        if self.decks == "auto":
            return 1 if seats <= MAX_SEATS_FOR_ONE_DECK else 2
        return self.decks


def packs_for(players: int) -> int:
    """Of Showdown's twenty cards: one for each four players, or part of four."""
    return max(1, -(-players // 4))


class Choices(NamedTuple):
    offered: tuple[object, ...]
    in_words: str


def _choices(annotation: object) -> Choices:
    if annotation is bool:
        return Choices((False, True), "true or false")
    if get_origin(annotation) is Literal:
        return Choices(get_args(annotation), _one_of(get_args(annotation)))
    _, limits = get_args(annotation)
    return Choices(limits.extra["offered"], limits.description)


def _one_of(values: Iterable[object]) -> str:
    *others, last = map(str, values)
    return f"{', '.join(others)} or {last}"


CHOICES = {field.name: _choices(field.type) for field in msgspec.structs.fields(HouseRules)}

_CLASSIC: dict[str, object] = {
    "order": "up",
    "lead": "next",
    "max_cards": 0,
    "passing": False,
    "jokers": False,
    "payback": 0,
    "pickup": 0,
    "game": "shed",
}
PRESETS: dict[str, dict[str, object]] = {
    "classic": _CLASSIC,
    "british": _CLASSIC | {"order": "near", "lead": "winner", "max_cards": 4},
    "bluff": _CLASSIC
    | {"order": "same", "lead": "winner", "max_cards": 4, "passing": True, "jokers": True},
    "payback": _CLASSIC | {"order": "near", "max_cards": 4, "payback": 2, "pickup": 6},
    "showdown": {"game": "showdown"},
}
PACES: dict[str, dict[str, object]] = {
    "family": {"challenge_s": 8, "protected_s": 8, "reveal_s": 6, "bot_s": 2},
    "normal": {"challenge_s": 5, "protected_s": 3, "reveal_s": 4, "bot_s": 1.5},
    "party": {"challenge_s": 4, "protected_s": 2, "reveal_s": 3, "bot_s": 1},
}


def amend(rules: HouseRules, changes: Mapping[str, object]) -> HouseRules:
    """`rules` with `changes` made. A "preset" or a "pace" among them is applied first."""
    fields = dict(changes)
    if "challenge_s" in fields:
        # Whoever asks for a window gets all of it.
        fields.setdefault("protected_s", fields["challenge_s"])
    for kind, sets in (("preset", PRESETS), ("pace", PACES)):
        if kind in fields:
            name = fields.pop(kind)
            if not isinstance(name, str) or name not in sets:
                raise Refusal("bad_rule", f"{kind} must be {_one_of(sets)}.", field=kind)
            fields = sets[name] | fields
    for field, value in fields.items():
        if field not in CHOICES:
            raise Refusal("bad_rule", f"There is no rule called {field!r}.", field=field)
        try:
            rules = msgspec.convert(msgspec.structs.asdict(rules) | {field: value}, HouseRules)
        except msgspec.ValidationError:
            message = f"{field} must be {CHOICES[field].in_words}."
            raise Refusal("bad_rule", message, field=field) from None
    return rules


def preset_of(rules: HouseRules) -> str | None:
    return _name_in(PRESETS, rules)


@lru_cache(maxsize=64)
def pace_of(rules: HouseRules) -> str | None:
    return _name_in(PACES, rules)


def _name_in(sets: dict[str, dict[str, object]], rules: HouseRules) -> str | None:
    for name, fields in sets.items():
        if all(getattr(rules, field) == value for field, value in fields.items()):
            return name
    return None
