"""Which bot beats which."""

import pytest

from bench.pace.levels import PERSON, REGULAR, win_rate
from cheatparty.bots.entrants import enter
from cheatparty.game.house_rules import PRESETS
from tests.bots.test_levels import wins


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(("better", "worse"), [("shark", "steady"), ("steady", "rookie")])
def test_each_level_is_well_above_par_against_three_of_the_level_below(better, worse, preset):
    assert wins([better, worse, worse, worse], preset, games=24).count(0) >= 10


def test_regular_falls_between_rookie_and_steady():
    assert win_rate(REGULAR, enter("steady"), 60) < 0.25 < win_rate(REGULAR, enter("rookie"), 60)


def test_an_ordinary_person_wins_about_their_share_against_three_regulars():
    assert 0.18 <= win_rate(PERSON, REGULAR, 200) <= 0.35


def test_the_shark_wins_well_over_its_share_of_showdowns():
    games = 40
    assert wins(["shark", *["regular"] * 3], "showdown", games).count(0) >= 1.4 * games / 4
