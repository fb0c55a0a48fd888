"""Who can still be champion, when the final is next."""

from collections.abc import Collection, Sequence

from ..game.house_rules import HouseRules
from .points import with_finishes
from .record import Entrant, Finish, Match
from .standings import leaders, ranked


def hopefuls(
    match: Match, entrants: tuple[Entrant, ...], playing: Collection[int], rules: HouseRules
) -> list[int]:
    """Their ids, best first. A shared title counts, and so does winning a tie-break."""
    table = [each.entrant.id for each in ranked(entrants, match.rounds)]
    weakest_first = [each for each in reversed(table) if each in playing]

    def can_win(hopeful: int) -> bool:
        """Their best case is to win it, with their strongest rivals last."""
        order = sorted(weakest_first, key=lambda each: each != hopeful)
        final = with_finishes(match, "", None, _finishes(order, rules))
        return hopeful in leaders(ranked(entrants, (*match.rounds, final)))

    return [each for each in table if can_win(each)]


def _finishes(order: Sequence[int], rules: HouseRules) -> list[Finish]:
    """As many as the game allows tie for last, since that scores nothing."""
    if rules.game == "showdown":
        untied = len(order)
    else:
        untied = len(order) - 2 if rules.ending == "places" else 1
    return [
        Finish(each, index + 1, len(order) - index - 1, index == 0)
        if index < untied
        else Finish(each, untied + 1, 0, False)
        for index, each in enumerate(order)
    ]
