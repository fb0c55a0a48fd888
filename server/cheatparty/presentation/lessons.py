"""The demonstration that a game gets before its deal: all of it, or only what is new."""

from collections.abc import Collection, Sequence

import msgspec

from ..game.house_rules import PRESETS, HouseRules, amend

WHOLE_S = 45
BRIEF_S = 20
ONE_RULE_S = 12
_RULES_OF_PLAY = tuple(PRESETS["classic"])


class Lesson(msgspec.Struct, frozen=True):
    game: str  # A preset, or "custom".
    differs: tuple[str, ...] | None = None  # The only house rules that it shows. None is all.
    then_deal: bool = False

    @property
    def length_s(self) -> int:
        if self.differs is None:
            return WHOLE_S
        return ONE_RULE_S if len(self.differs) == 1 and "game" not in self.differs else BRIEF_S


def for_learners(game: str, rules: HouseRules, known: Sequence[Collection[str]]) -> Lesson | None:
    """`known` has, for each person who needs teaching, the games that they have finished."""
    if not known:
        return None
    if not all(known):
        return Lesson(game, then_deal=True)
    new = {rule for games in known for rule in min((_new(rules, each) for each in games), key=len)}
    return Lesson(game, tuple(rule for rule in _RULES_OF_PLAY if rule in new), then_deal=True)


def _new(rules: HouseRules, known: str) -> set[str]:
    """The house rules that are news to someone who knows that game."""
    if rules.game == "showdown":
        return {"game"}
    old = amend(HouseRules(), {"preset": known}) if known in PRESETS else HouseRules()
    new = {rule for rule in _RULES_OF_PLAY if getattr(rules, rule) != getattr(old, rule)}
    # A Showdown's order of ranks is like no other game's, and custom rules could have had any.
    return new if known in PRESETS and old.game == rules.game and new else new | {"order"}
