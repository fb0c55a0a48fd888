"""The pace model's measures of time, as rows of the benchmark's table."""

from collections import Counter
from contextlib import closing
from random import Random
from statistics import fmean, median, quantiles
from typing import NamedTuple

import msgspec

from cheatparty.game import length
from cheatparty.game.estimate import SPREADS
from cheatparty.game.house_rules import MAX_SEATS, HouseRules, amend
from cheatparty.game.length import TURNS, game_s

from ..balance import finals
from ..balance.styles import HUNCHES
from ..balance.trial import MODELS
from ..report import Row, ratio
from .sitting import Sitting
from .tables import any_table

# People, bots, and the most that a game may take against real cards.
TABLES = ((3, 0, 1.1), (4, 0, 1.1), (8, 0, 1.1), (12, 0, 1.1), (2, 2, 1.2))
MOST_LATE = 0.1
OTHER_PACES = {
    "Family": {"pace": "family"},
    "Party": {"pace": "party"},
    "every window in full": {"challenge_s": 5},
}
# People, bots, minutes and house rules.
MATCHES = (
    (3, 0, 30, {}),
    (4, 0, 60, {}),
    (2, 2, 20, {}),
    (8, 0, 45, {}),
    (12, 0, 30, {}),
    (5, 0, 40, {"preset": "bluff"}),
    (6, 0, 60, {"ending": "places"}),
)
ON_TIME_S = 5 * 60
MOSTLY = 0.9
SHOWDOWN_SEATS = (2, 3, 4, 5, 6, 7, 8, 12)
SHOWDOWN_S, SHOWDOWN_UP_TO = 7 * 60, 8  # The longest median game, for up to that many people.
FINAL_S = 9 * 60


class Pace(NamedTuple):
    table_s: float
    real_cards_s: float
    late: float  # The share of calls, leaving out those that another call beat.


def pace(people, bots, games, **house_rules):
    timings, calls = [], Counter()
    for seed in range(games):
        with closing(Sitting(people, bots, seed=seed, **house_rules)) as sitting:
            timings.append(sitting.game())
            calls += sitting.diary.calls
    table_s, real_cards_s = map(fmean, zip(*timings, strict=True))
    return Pace(table_s, real_cards_s, calls["late"] / (calls.total() or 1))


def showdowns_s(people, games):
    for seed in range(games):
        with closing(Sitting(people, seed=seed, preset="showdown")) as sitting:
            yield sitting.game().table_s


def overruns_s(people, bots, minutes, evenings, **house_rules):
    for seed in range(evenings):
        with closing(Sitting(people, bots, seed=seed, **house_rules)) as sitting:
            yield sitting.match(minutes)


def against_real_cards(games):
    for people, bots, at_most in TABLES:
        table_s, real_cards_s, late = pace(people, bots, games)
        who = _who(people, bots)
        minutes = table_s / 60, real_cards_s / 60
        yield ratio(f"A game, {who}", *minutes, "real cards", unit="min", at_most=at_most)
        target = f"under {MOST_LATE:.0%}"
        yield Row(f"Calls too late, {who}", f"{late:.1%}", target=target, met=late < MOST_LATE)


def other_paces(games):
    for name, house_rules in OTHER_PACES.items():
        table_s, real_cards_s, late = pace(8, 0, games, **house_rules)
        minutes = table_s / 60, real_cards_s / 60
        yield ratio(f"A game, 8 people, {name}", *minutes, "real cards", unit="min")
        yield Row(f"Calls too late, 8 people, {name}", f"{late:.1%}")


def showdown(games):
    rules = amend(HouseRules(), {"preset": "showdown"})
    for people in SHOWDOWN_SEATS:
        lengths_s = list(showdowns_s(people, games))
        mean, estimated = fmean(lengths_s) / 60, game_s(rules, people, 0) / 60
        row = Row(
            f"The median Showdown, {people} people",
            f"{median(lengths_s) / 60:.1f} min",
            result=f"mean {mean:.1f} min, estimated {estimated:.1f}",
        )
        target = {"target": f"under {SHOWDOWN_S // 60} min", "met": median(lengths_s) < SHOWDOWN_S}
        yield row._replace(**target) if people <= SHOWDOWN_UP_TO else row


def final(games):
    for people in SHOWDOWN_SEATS:
        lengths_s = []
        for seed in range(games):
            with closing(Sitting(people, seed=seed)) as sitting:
                lengths_s.append(sitting.final().table_s)
        row = Row(f"The median final, {people} people", f"{median(lengths_s) / 60:.1f} min")
        target = {"target": f"under {FINAL_S // 60} min", "met": median(lengths_s) < FINAL_S}
        yield row._replace(**target) if people <= SHOWDOWN_UP_TO else row


def by_the_clock(games):
    for people, bots, minutes, house_rules in MATCHES:
        overs_s = sorted(overruns_s(people, bots, minutes, games // 2, **house_rules))
        on_time = fmean(abs(each) <= ON_TIME_S for each in overs_s)
        yield Row(
            ", ".join([f"A match of {minutes} min", _who(people, bots), *house_rules.values()]),
            f"{overs_s[0] / 60:+.1f} to {overs_s[-1] / 60:+.1f} min",
            result=f"{on_time:.0%} within 5 min",
            target=f"at least {MOSTLY:.0%}",
            met=on_time >= MOSTLY,
        )


def turns(games):
    """The table in game/length.py, measured afresh."""
    seeds = [str(seed) for seed in range(3 * games)]
    for preset, model in MODELS.items():
        rules, listed = amend(HouseRules(), {"preset": preset}), TURNS[preset]
        means = (
            fmean(model.play([model.ordinary] * seats, rules, seed).turns for seed in seeds)
            for seats in range(model.seats[0], MAX_SEATS + 1)
        )
        yield Row(f"Turns in a game of {preset}", str(tuple(map(round, means))), str(listed))
    sizes = range(2, MAX_SEATS + 1)
    means = (fmean(each.turns for each in finals.outcomes(seats, 3 * games)) for seats in sizes)
    yield Row("Turns in a final", str(tuple(map(round, means))), str(length.FINAL_TURNS))


def spreads(games):
    """The table SPREADS in game/estimate.py, measured afresh, and how many games it holds."""
    for preset, model in MODELS.items():
        rules, rng, ratios = amend(HouseRules(), {"preset": preset}), Random("spread"), []
        for seed in range(10 * games):
            seats = rng.randint(model.seats[0], 8)
            eager = rng.choice([0, rng.randint(0, seats)]) if preset != "showdown" else 0
            seated = [HUNCHES] * eager + [model.ordinary] * (seats - eager)
            ratios.append(model.play(seated, rules, str(seed)).turns / length.turns(rules, seats))
        deciles, (low, high) = quantiles(ratios, n=10), SPREADS[preset]
        held = fmean(low <= each <= high for each in ratios)
        measured = f"({deciles[0]:.2f}, {deciles[-1]:.2f})"
        yield Row(f"The range of {preset}", measured, str((low, high)), f"holds {held:.0%}")


def estimate(games):
    """The estimate against the mean of real tables."""
    for people, bots, _ in TABLES:
        minutes = game_s(HouseRules(), people, bots) / 60, pace(people, bots, games).table_s / 60
        yield ratio(f"The estimate, {_who(people, bots)}", *minutes, "played", unit="min")
    places_s = pace(10, 0, games // 5, ending="places").table_s
    minutes = game_s(HouseRules(ending="places"), 10, 0) / 60, places_s / 60
    yield ratio("The estimate, 10 people playing for places", *minutes, "played", unit="min")
    for people in (4, 8):
        played_s = pace(people, 0, games, preset="payback").table_s
        estimate_s = game_s(amend(HouseRules(), {"preset": "payback"}), people, 0)
        minutes = estimate_s / 60, played_s / 60
        yield ratio(f"The estimate, {people} people, Payback", *minutes, "played", unit="min")
    rng, errors = Random("check"), []
    for _ in range(games // 3):
        rules, seats = any_table(rng)
        bots = rng.choice([0, rng.randrange(seats)])
        played_s = pace(seats - bots, bots, games // 5, **msgspec.structs.asdict(rules)).table_s
        errors.append(abs(game_s(rules, seats - bots, bots) / played_s - 1))
    result = f"median {median(errors):.0%}, nine in ten under {quantiles(errors, n=10)[-1]:.0%}"
    yield Row(f"The estimate's error at {len(errors)} random tables", result)


def _who(people, bots):
    return f"{people} people and {bots} bots" if bots else f"{people} people"
