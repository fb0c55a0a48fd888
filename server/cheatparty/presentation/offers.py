"""What a table is offered, once: a game's demonstration, and Payback after Classic."""

from typing import Literal

from ..game.house_rules import HouseRules, preset_of

# Once it is `taken`, the next game has a taught first lap.
Demo = Literal["offered", "showing", "taken", "done"]
Offer = Literal["to_come", "open", "done"]


def demo_switched(demo: Demo, *, on: bool) -> Demo:
    if on:
        return "showing"
    return "taken" if demo in ("showing", "taken") else "done"


def demo_for(demo: Demo, before: HouseRules, chosen: HouseRules) -> Demo:
    """Another game has another demonstration."""
    is_another = preset_of(chosen) not in (None, preset_of(before))
    return "offered" if is_another and demo == "done" else demo


def after_a_game(offer: Offer, played: HouseRules, *, is_match_on: bool) -> Offer:
    """Payback is offered after the first game of Classic, unless the table has found it already."""
    preset = preset_of(played)
    if preset == "payback":
        return "done"
    return "open" if offer == "to_come" and preset == "classic" and not is_match_on else offer


def passed_over(offer: Offer) -> Offer:
    """The table has dealt again, or chosen its rules."""
    return "done" if offer == "open" else offer
