"""What a table is offered: Payback after Classic, and the cast for someone who is alone."""

from collections.abc import Collection
from itertools import pairwise
from typing import Literal

from ..game.house_rules import HouseRules, preset_of

Offer = Literal["to_come", "open", "done"]

# Tables of the cast, from the easiest.
LADDER = (("pip", "lulu"), ("brutus", "bandit"), ("truffle", "minerva"), ("minerva", "finn"))


def next_cast(bots: Collection[str | None], *, has_won: bool) -> tuple[str, ...]:
    """For someone alone with these `bots`: the first table, or after a win the next."""
    if not bots:
        return LADDER[0]
    rungs = (harder for rung, harder in pairwise(LADDER) if set(rung) == set(bots))
    return next(rungs, ()) if has_won else ()


def after_a_game(offer: Offer, played: HouseRules, *, is_match_on: bool) -> Offer:
    """Payback is offered after the first game of Classic, unless the table has found it already."""
    preset = preset_of(played)
    if preset == "payback":
        return "done"
    return "open" if offer == "to_come" and preset == "classic" and not is_match_on else offer


def passed_over(offer: Offer) -> Offer:
    """The table has dealt again, or chosen its rules."""
    return "done" if offer == "open" else offer
