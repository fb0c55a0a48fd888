"""Showdown at a live table. A rigged round is of queens, and every pie is under dish 0."""

import json

import pytest


@pytest.fixture
def three(evening):
    evening.join("Fox", "Bear", "Hare").must("Fox", "rules", preset="showdown")
    return evening.deal("AS QS", "KS QH", "QD KH")


@pytest.fixture
def forfeit(three):
    """Fox has to lift a dish."""
    return three.play("AS").challenge("Bear").move_on()


def test_only_this_game_starts_with_two(evening):
    assert evening.join("Fox", "Bear").error("Fox", "start") == "too_few"
    view = evening.must("Fox", "rules", preset="showdown").view("Fox")
    assert (view["fewest_players"], "start" in view["you"]["can"]) == (2, True)
    assert [seat["dishes"] for seat in evening.deal().view()["seats"]] == [list(range(4))] * 2


def test_the_choice_has_no_countdown_and_the_rules_for_a_slow_player_apply(three):
    view = three.play("AS").wait(30).view("Hare")
    assert (view["phase"], view["ms_left"], view["slow"]) == ("challenge", None, "overdue")
    assert (view["you"]["can"], three.view("Fox")["you"]["can"]) == (["play_for"], ["play_for"])
    assert three.view("Bear")["you"]["can"] == ["challenge", "allow", "play_next"]
    assert three.move("Hare", "play_for").view()["reveal"]["challenger"] == 1


def test_a_bot_decides_for_a_phone_that_is_away(three):
    view = three.play("AS").sleep("Bear").wait(60.1).view()
    assert (view["reveal"]["challenger"], view["seats"][1]["held"]) == (1, True)


def test_the_view_of_a_forfeit_is_the_same_wherever_the_pie_is(forfeit):
    view = forfeit.view("Fox")
    assert (view["forfeit"], view["you"]["can"]) == (
        {"seat": 0, "dish": None, "pie": None},
        ["lift"],
    )
    assert forfeit.table.scene.game.rounds.laid.secret not in json.dumps(view)
    view = forfeit.move("Fox", "lift", dish=0).view()
    assert (view["forfeit"], view["seats"][0]["place"]) == (
        {"seat": 0, "dish": 0, "pie": True},
        None,
    )
    assert (view["seats"][0]["dishes"], view["ms_left"]) == ([1, 2, 3, 4, 5], 6000)


def test_the_table_lifts_a_dish_after_eight_seconds(forfeit):
    assert forfeit.wait(7.9).view()["forfeit"]["dish"] is None
    assert forfeit.wait(0.2).view()["forfeit"]["dish"] is not None


def test_a_bad_lift_changes_nothing(forfeit):
    assert forfeit.error("Bear", "lift", turn=1, dish=1) == "not_your_forfeit"
    assert forfeit.error("Fox", "lift", turn=1, dish=6) == "bad_dish"
    assert forfeit.move("Fox", "lift", dish=1).error("Fox", "lift", turn=1, dish=2) == "too_late"


def test_a_pause_leaves_time_to_lift(forfeit):
    forfeit.wait(7.9).must("Fox", "pause").wait(20).must("Fox", "resume")
    assert forfeit.view()["ms_left"] == 3000


def test_a_kill_keeps_the_pie_where_it_was_and_does_not_lift_a_lid_twice(forfeit):
    forfeit.wait(5).restart().wake("Fox", "Bear").must("Fox", "resume")
    assert forfeit.view()["ms_left"] == 8000
    view = forfeit.move("Fox", "lift", dish=0).restart().view()
    assert (view["forfeit"]["pie"], view["ms_left"]) == (True, 0)


def test_whoever_is_out_guesses_along_and_the_best_is_named(forfeit):
    forfeit.move("Fox", "lift", dish=0).move_on()
    view = forfeit.view("Bear")
    card = view["you"]["hand"][0]
    forfeit.play(card).move("Fox", "guess", lie=card[0] not in (view["ranks"][0], "X"))
    assert forfeit.error("Hare", "guess", turn=2, lie=True) == "not_watching"
    result = forfeit.challenge("Hare").move_on().wait(15).view()["result"]
    assert (result["game"], result["how"]) == ("showdown", "out")
    assert result["spotters"] == [{"name": "Fox", "right": 1, "total": 1}]


def test_everyone_sees_that_the_table_makes_a_call(evening):
    evening.join("Fox", "Bear").must("Fox", "rules", preset="showdown").deal("AS QS", "KS")
    assert not evening.play("AS").view()["table_calls"]
    views = [evening.allow("Bear").play("KS").view(), evening.move_on().view()]
    assert [(each["phase"], each["table_calls"]) for each in views] == [
        ("challenge", True),
        ("reveal", True),
    ]


def test_a_taught_lap_does_not_wait_for_someone_whose_only_turn_was_a_call(evening):
    evening.join("Fox", "Bear", "Hare").must("Fox", "rules", preset="showdown")
    evening.must("Fox", "demo", on=True).wait(50).deal("QS AS", "KS QH", "QD KH")
    evening.play("QS").challenge("Bear").move_on().move("Bear", "lift", dish=0).move_on()
    assert evening.view()["taught"]
    assert not evening.play(evening.view("Hare")["you"]["hand"][0]).allow("Fox").view()["taught"]


def test_bots_play_it_to_its_end(three):
    assert three.play_out().view()["result"]["how"] == "out"
