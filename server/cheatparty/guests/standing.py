"""Where someone stands at a table, and the one table of ways in which that changes."""

from typing import Literal

Standing = Literal[
    # In a seat.
    "playing",
    "rising",  # Plays this game, and then watches.
    "held",  # A bot plays until the owner joins again.
    "benched",  # Held for this game, and then watches.
    "idle",  # A bot plays until the owner touches their phone.
    "left",  # A bot finishes the hand. The owner may come back to it.
    "removed",  # A bot finishes the hand, and there is no way back to it.
    "bot",
    # In the audience.
    "waiting",
    "watching",
    # Only remembered.
    "gone",
    "turned_out",
]
Step = Literal[
    "join", "sit", "watch", "leave", "remove", "give_to_bot", "doze", "touch", "seat", "unseat"
]

_IN_OWN_SEAT: tuple[Standing, ...] = ("playing", "rising", "held", "benched", "idle")

# A step leaves any standing that it does not list as it is, so a doubled tap does no harm.
_AFTER: dict[Step, dict[Standing, Standing]] = {
    "join": {
        "held": "playing",
        "idle": "playing",
        "left": "playing",
        "benched": "rising",
        "gone": "waiting",
        "turned_out": "waiting",
    },
    "sit": {"rising": "playing", "left": "playing", "benched": "held", "watching": "waiting"},
    "watch": {
        "playing": "rising",
        "held": "benched",
        "idle": "benched",
        "left": "benched",
        "waiting": "watching",
    },
    "leave": {**dict.fromkeys(_IN_OWN_SEAT, "left"), "waiting": "gone", "watching": "gone"},
    "remove": {
        **dict.fromkeys((*_IN_OWN_SEAT, "left", "bot"), "removed"),
        "waiting": "turned_out",
        "watching": "turned_out",
    },
    "give_to_bot": {"playing": "held", "idle": "held", "rising": "benched"},
    "doze": {"playing": "idle", "rising": "benched"},
    "touch": {"idle": "playing", "benched": "rising"},
    "seat": {"waiting": "playing"},
    "unseat": {
        "rising": "watching",
        "benched": "watching",
        "left": "gone",
        "removed": "turned_out",
    },
}

IN_AUDIENCE = frozenset[Standing]({"waiting", "watching"})
REMEMBERED = frozenset[Standing]({"gone", "turned_out"})
STOOD_IN_FOR = frozenset[Standing]({"held", "benched", "idle", "left", "removed"})
WANTS_SEAT = frozenset[Standing]({"playing", "held", "idle", "bot", "waiting"})
PRESENT = frozenset[Standing]({*_IN_OWN_SEAT, *IN_AUDIENCE, "bot"})
REMOVED = frozenset[Standing]({"removed", "turned_out"})


def after(standing: Standing, step: Step) -> Standing:
    return _AFTER[step].get(standing, standing)
