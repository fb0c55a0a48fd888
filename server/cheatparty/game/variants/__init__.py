"""The games. Each overrides a few named rules of `Shed`, and the engine asks here which are on."""

from functools import lru_cache

from msgspec.structs import replace

from ..house_rules import HouseRules
from .shed import Shed
from .showdown import Showdown

_VARIANTS = {"shed": Shed(), "showdown": Showdown()}


def variant(rules: HouseRules) -> Shed:
    return _VARIANTS[rules.game]


@lru_cache(maxsize=64)
def in_force(rules: HouseRules) -> HouseRules:
    """With the house rules that its game fixes, as a deal uses them and a view shows them."""
    return replace(rules, **variant(rules).fixed_rules)
