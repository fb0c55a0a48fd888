"""The pace model's targets, on small samples. The clock is fake, so nothing here is timed."""

from statistics import fmean, median

import pytest

from bench.pace.measures import (
    MOST_LATE,
    ON_TIME_S,
    SHOWDOWN_S,
    TABLES,
    overruns_s,
    pace,
    showdowns_s,
)
from cheatparty.game.house_rules import HouseRules
from cheatparty.game.length import game_s


@pytest.mark.parametrize(("people", "bots", "at_most"), TABLES)
def test_a_game_takes_about_as_long_as_with_real_cards(people, bots, at_most):
    table_s, real_cards_s, late = pace(people, bots, games=3)
    assert table_s / real_cards_s <= at_most
    assert late < MOST_LATE


def test_the_family_pace_is_slower_and_leaves_no_call_too_late():
    table_s, real_cards_s, late = pace(8, 0, games=3, pace="family")
    assert (table_s / real_cards_s > 1.3, late) == (True, 0)


def test_the_estimate_is_near_the_mean_of_games_at_a_real_table():
    assert game_s(HouseRules(), 4, 2) == pytest.approx(pace(4, 2, games=25).table_s, rel=0.3)


def test_a_match_by_the_clock_ends_within_five_minutes_of_its_time_nine_times_in_ten():
    overs_s = overruns_s(3, 1, minutes=15, evenings=10)
    assert sum(abs(each) <= ON_TIME_S for each in overs_s) >= 9


def test_a_showdown_of_four_is_short_and_about_as_long_as_its_estimate():
    lengths_s = list(showdowns_s(4, games=8))
    assert median(lengths_s) < SHOWDOWN_S
    assert game_s(HouseRules(game="showdown"), 4, 0) == pytest.approx(fmean(lengths_s), rel=0.3)
