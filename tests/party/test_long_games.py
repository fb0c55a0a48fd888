"""Last orders, the length that a table is told, and a game that everyone walked away from."""

from math import exp
from random import Random

import pytest

from cheatparty.game.estimate import GameLength, estimate
from cheatparty.game.house_rules import HouseRules


def controls(evening, name="Fox"):
    return evening.view(name)["you"]["controls"]


def test_last_orders_give_everyone_one_more_turn_even_from_within_a_window(trio):
    assert (controls(trio), controls(trio, "Bear")) == (["last_orders"], [])
    assert trio.error("Bear", "last_orders") == "not_host"
    assert trio.error("Fox", "last_orders", game="another") == "too_late"
    trio.play("AS").must("Fox", "last_orders").must("Fox", "last_orders").move_on()
    assert (trio.view()["last_lap"], controls(trio)) == (True, [])
    view = trio.turn("2S 6S").turn("3S").turn("AH").view()
    assert (view["result"]["how"], view["winners"]) == ("time", [1])
    assert {each["placed_by"] for each in view["result"]["players"]} == {"cards"}


def test_a_showdown_has_no_last_orders(evening):
    evening.join("Fox", "Bear").rules(preset="showdown").deal()
    assert (controls(evening), evening.error("Fox", "last_orders")) == ([], "no_last_orders")


def test_they_are_suggested_at_half_as_long_again_but_a_single_game_is_never_cut(trio):
    estimate_s = trio.view()["estimate_s"]
    trio.must("Fox", "pause").wait(500).must("Fox", "resume")
    assert not trio.wait(1.5 * estimate_s - 1).view()["overrunning"]
    assert trio.wait(2).view()["overrunning"]
    assert not trio.wait(3 * estimate_s).view()["last_lap"]


@pytest.mark.parametrize("preset", ["classic", "payback"])
def test_a_match_calls_them_at_twice_the_estimate_and_never_before_eight_minutes(evening, preset):
    evening.join("Fox", "Bear", "Hare").rules(preset=preset).must("Fox", "match", games=3).deal()
    due_s = max(2 * evening.view()["estimate_s"], 480)
    assert (due_s == 480) == (preset == "payback")
    assert not evening.wait(due_s - 1).view()["last_lap"]
    assert evening.wait(2).view()["last_lap"]


def test_the_range_comes_to_hold_eight_of_a_slow_households_games_in_ten():
    rng = Random(1)
    lengths = [GameLength("classic", 900 * exp(rng.gauss(0, 0.4)), 360) for _ in range(1030)]

    def held(known):
        told = (estimate(HouseRules(), 360, lengths[at + 1 :][:known]) for at in range(1000))
        return sum(
            each.low_s <= game.seconds <= each.high_s
            for each, game in zip(told, lengths, strict=False)
        )

    assert held(0) < 600
    assert 750 < held(30) < 870


def test_a_visitor_can_clear_a_game_that_has_stood_for_ten_minutes(trio):
    trio.sleep("Fox", "Bear", "Hare").wait(599)
    assert trio.error("Owl", "afresh") == "not_abandoned"
    assert trio.wait(1).view("Owl")["abandoned"]
    view = trio.must("Owl", "afresh").join("Owl").view()
    assert (view["phase"], view["host"], len(view["seats"])) == ("lobby", "Owl", 1)
    assert trio.error("Owl", "afresh") == "not_abandoned"


def test_those_who_are_back_after_a_night_keep_their_seats_and_only_the_host_clears_it(trio):
    trio.restart(after_s=3600).wake("Bear")
    assert controls(trio, "Bear") == ["afresh"]
    trio.wake("Fox")
    assert [trio.error(name, "afresh") for name in ("Bear", "Owl")] == ["not_abandoned"] * 2
    view = trio.must("Fox", "afresh").restart().view()
    assert (view["host"], [seat["name"] for seat in view["seats"]]) == ("Fox", ["Fox", "Bear"])
