"""The estimate of a game's length."""

from random import Random
from statistics import fmean

import pytest

from bench.balance.trial import MODELS
from bench.pace.tables import any_table
from cheatparty.game.house_rules import HouseRules, amend
from cheatparty.game.length import TURNS, game_s, turns
from tests.chance import any_rules


def test_any_table_gets_an_estimate_of_less_than_a_day():
    rng = Random(1)
    for _ in range(300):
        seats = any_table(rng)[1]
        bots = rng.randrange(seats)
        assert 0 < game_s(HouseRules(**any_rules(rng)), seats - bots, bots) < 86_400


@pytest.mark.parametrize("preset", TURNS)
def test_the_table_of_turns_is_near_what_modelled_people_take(preset):
    rules, (play, person, _) = amend(HouseRules(), {"preset": preset}), MODELS[preset]
    played = fmean(play([person] * 5, rules, f"check {number}").turns for number in range(80))
    assert turns(rules, 5) == pytest.approx(played, rel=0.25)


def test_playing_for_places_with_ten_is_shown_to_take_most_of_an_evening():
    assert game_s(HouseRules(ending="places"), 10, 0) > 45 * 60 > 3 * game_s(HouseRules(), 10, 0)


def test_a_table_that_is_still_filling_is_reckoned_as_the_smallest_game():
    assert game_s(HouseRules(), 0, 0) == game_s(HouseRules(), 1, 0) == game_s(HouseRules(), 3, 0)


def test_slower_timings_and_people_in_place_of_bots_make_a_game_longer():
    usual = game_s(HouseRules(), 2, 2)
    assert game_s(HouseRules(reveal_s=10), 2, 2) > usual
    assert game_s(HouseRules(bot_s=5), 2, 2) > usual
    assert game_s(HouseRules(), 4, 0) > usual
