"""Each game's balance, on small seeded samples. `python -m bench.balance` has the whole of it."""

import pytest

from bench.balance.finals import finals
from bench.balance.measures import CHILD_WINS, LAST_WINS, LEADER_WINS, among_mixers, payback_targets
from bench.balance.showdown import FIXED
from bench.balance.styles import ALWAYS, CHILD, NEVER, ORDINARY, READER
from bench.balance.trial import trial


def missed(preset, seats, games):
    styles = (ORDINARY, NEVER, ALWAYS, READER)
    results = {style: {seats: trial(style, preset, seats, games)} for style in styles}
    return [target for target, met in payback_targets(results, ORDINARY).items() if not all(met)]


@pytest.mark.parametrize("seats", [4, 8])
def test_under_payback_a_good_read_pays_and_nobody_is_buried(seats):
    assert missed("payback", seats, games=150) == []


@pytest.mark.parametrize("preset", ["classic", "payback"])
def test_a_cushion_gives_a_child_who_calls_big_piles_a_fair_chance(preset):
    low, high = CHILD_WINS
    assert low <= trial(CHILD._replace(cushion=True), preset, 4, games=150).share <= high


@pytest.mark.parametrize("style", FIXED, ids=lambda style: style.name)
def test_in_a_showdown_a_habit_that_never_varies_loses_to_players_who_mix(style):
    assert among_mixers(style, seats=4, games=60).share < 1


@pytest.mark.parametrize("seats", [3, 4, 8])
def test_points_give_a_finals_leader_an_edge_and_leave_the_last_a_chance(seats):
    (low, high), wins = LEADER_WINS, finals(seats, games=500).wins
    assert low <= wins[0] <= high
    assert wins[-1] >= LAST_WINS
