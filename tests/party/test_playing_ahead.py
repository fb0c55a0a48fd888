"""The next play is what ends the chance to call."""

import json

import pytest

from cheatparty.game.house_rules import PACES


@pytest.fixture
def window(trio):
    """Fox has just played an ace. Bear is next."""
    return trio.play("AS")


def phases(evening, name=None):
    return [(view["turn"], view["phase"]) for view in evening.devices[name].views]


def test_only_the_next_seat_may_play_ahead_and_never_with_play(window):
    assert window.view("Bear")["you"]["can"] == ["challenge", "allow", "play_next"]
    assert window.view("Hare")["you"]["can"] == ["challenge", "allow"]
    assert window.error("Hare", "play_next", turn=1, cards=["3S"]) == "not_your_turn"
    assert window.error("Bear", "play", turn=1, cards=["2S"]) == "not_your_turn"
    assert window.error("Bear", "play_next", turn=1, cards=["3S"]) == "not_your_cards"
    assert window.error("Bear", "play_next", turn=1, cards=["2S"], rank="3") == "bad_rank"


def test_it_is_that_seats_let_it_go_and_cannot_be_taken_back(window):
    you = window.move("Bear", "play_next", cards=["2S", "6S"]).view("Bear")["you"]
    assert (you["can"], you["allowed"], you["hand"]) == ([], True, ["2S", "6S", "TS"])
    assert you["ahead"] == {"cards": ["2S", "6S"], "rank": "2"}
    assert window.error("Bear", "challenge", turn=1) == "already_allowed"
    assert window.error("Bear", "play_next", turn=1, cards=["TS"]) == "already_ready"


@pytest.mark.parametrize("viewer", [None, "Fox", "Hare"])
def test_others_see_only_that_it_is_ready(window, viewer):
    before = window.view(viewer)
    after = window.move("Bear", "play_next", cards=["2S", "6S"]).view(viewer)
    before["seats"][1]["ready"] = True
    shortened = {"ms_left": 3000, "ms_total": 3000, "version": after["version"]}
    assert after == before | {"ready": True} | shortened
    assert "6S" not in json.dumps(after)


@pytest.mark.parametrize(("tap_s", "ends_s"), [(0, 3), (2.4, 3), (3.5, 4), (4.9, 5)])
def test_the_window_ends_after_the_protected_time_or_half_a_second_after_the_tap(
    window, tap_s, ends_s
):
    window.wait(tap_s).move("Bear", "play_next", cards=["2S"])
    assert window.view()["ms_left"] == round((ends_s - tap_s) * 1000)
    assert window.wait(ends_s - tap_s + 0.24).view()["claim"]["seat"] == 0
    assert window.wait(0.02).view()["claim"] == {"seat": 1, "rank": "2", "count": 1}
    assert phases(window)[-2:] == [(2, "play"), (2, "challenge")]


def test_it_lands_at_once_when_everyone_has_let_it_go(window):
    window.allow("Hare").move("Bear", "play_next", cards=["2S"]).wait(0)
    assert phases(window)[-2:] == [(2, "play"), (2, "challenge")]


def test_a_challenge_cancels_it(window):
    window.move("Bear", "play_next", cards=["2S"]).wait(3.2).challenge("Hare").move_on().wait(1)
    view = window.view("Bear")
    assert (view["phase"], view["ready"], view["you"]["ahead"]) == ("play", False, None)
    assert view["you"]["hand"] == ["2S", "6S", "TS"]


def test_nobody_plays_ahead_of_a_last_play(trio):
    assert "play_next" not in trio.play("AS AH 5S 9S").view("Bear")["you"]["can"]
    assert trio.error("Bear", "play_next", turn=1, cards=["2S"]) == "last_play"


def test_a_pass_can_be_sent_ahead(evening):
    evening.join("Fox", "Bear", "Hare").rules(passing=True).deal("AS 4S", "2S", "3S").play("AS")
    view = evening.move("Bear", "pass_next").wait(3.3).view()
    assert (view["passed"], view["to_play"]) == ([1], 2)


def test_a_call_meant_for_the_old_claim_is_too_late_for_the_new_one(window):
    window.move("Bear", "play_next", cards=["2S"]).wait(3.3)
    assert window.error("Hare", "challenge", turn=1) == "too_late"


def test_a_call_just_after_the_window_is_too_late(window):
    assert window.wait(5.3).error("Hare", "challenge", turn=1) == "too_late"


def test_a_waiting_play_survives_a_restart_and_the_window_starts_again_in_full(window):
    window.move("Bear", "play_next", cards=["6S"]).restart().wake("Fox", "Bear")
    assert window.must("Fox", "resume").view()["ms_left"] == 5000
    assert window.wait(5.3).view("Bear")["you"]["hand"] == ["2S", "TS"]


def test_whoever_asks_for_a_window_by_its_length_gets_all_of_it(evening):
    evening.join("Fox")
    assert evening.rules(challenge_s=10).view()["rules"]["protected_s"] == 10
    assert evening.rules(challenge_s=8, protected_s=2).view()["rules"]["protected_s"] == 2
    assert evening.error("Fox", "rules", rules={"protected_s": 1}) == "bad_rule"


@pytest.mark.parametrize("pace", PACES)
def test_a_pace_sets_only_timings(evening, pace):
    view = evening.join("Fox").must("Fox", "rules", preset="bluff", pace=pace).view()
    assert (view["pace"], view["preset"]) == (pace, "bluff")


def test_the_family_pace_cuts_nothing_short(evening):
    evening.join("Fox", "Bear", "Hare").must("Fox", "rules", pace="family")
    evening.deal("AS 4S", "2S", "3S").play("AS").move("Bear", "play_next", cards=["2S"])
    assert evening.view()["ms_left"] == 8000


def test_the_latest_turns_stay_in_view_and_only_a_called_one_says_if_it_was_a_lie(trio):
    recent = trio.turn("5S").turn("6S", challenger="Hare").view()["recent"]
    facts = [(each["seat"], each["challenger"], each["lie"], each["taken"]) for each in recent]
    assert facts == [(0, None, None, 0), (1, 2, True, 2)]
