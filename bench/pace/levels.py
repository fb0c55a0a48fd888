"""How `regular` plays among its own kind, against the other levels, and against a person."""

from collections import Counter
from functools import partial

from cheatparty.bots.arena import play_game
from cheatparty.bots.entrants import Entrant, enter
from cheatparty.game.house_rules import HouseRules

from ..report import Row
from .person import OrdinaryPerson

PERSON = Entrant("person", OrdinaryPerson)
REGULAR = enter("regular")
SEED = 2026
CLASSIC = HouseRules()


class _Counting:
    def __init__(self, entrant, counts, rng):
        self._bot, self._counts = entrant.build(rng), counts

    def act(self, view):
        self._counts[view["phase"]] += 1
        if view["reveal"] and not view["reveal"]["lie"]:
            self._counts["wrong"] += 1
        return self._bot.act(view)


def calling(entrant, seats, games):
    """At a table of one kind: the share of plays called, and of calls that are wrong."""
    counts = Counter()
    counting = Entrant(entrant.name, partial(_Counting, entrant, counts))
    for number in range(games):
        play_game([counting, *[entrant] * (seats - 1)], CLASSIC, SEED, number)
    return counts["reveal"] / counts["challenge"], counts["wrong"] / counts["reveal"]


def win_rate(one, three, games):
    winners = [play_game([one, three, three, three], CLASSIC, SEED, n) for n in range(games)]
    return winners.count(0) / games


def rows(games):
    for seats in (3, 4, 8, 12):
        called, wrong = calling(REGULAR, seats, games)
        yield _share(f"Plays called among {seats} `regular`", called, 0.2, 0.35)
        yield _share(f"Calls that are wrong among {seats} `regular`", wrong, 0.25, 0.5)
    for one, three, low, high in (
        (REGULAR, enter("rookie"), 0.25, 1),
        (REGULAR, enter("steady"), 0, 0.25),
        (PERSON, REGULAR, 0.18, 0.35),
    ):
        rate = win_rate(one, three, 10 * games)
        yield _share(f"Wins of one `{one.name}` against three `{three.name}`", rate, low, high)


def _share(measure, share, low, high):
    return Row(measure, f"{share:.1%}", target=f"{low:.0%} to {high:.0%}", met=low <= share <= high)
