"""Neither a slow player, nor a silent host, nor a game without an end holds a table up."""

from contextlib import closing

import pytest

from cheatparty.party.decisions import follow_ups
from tests.evening import Device, Evening, token_of


def can(evening, name):
    return evening.view(name)["you"]["can"]


def test_a_slow_player_is_nudged_at_15_s_and_can_be_played_for_at_30(trio):
    assert trio.wait(14.9).view()["slow"] is None
    assert trio.wait(0.1).view()["slow"] == "nudge"
    assert trio.wait(14.9).error("Bear", "play_for", turn=1) == "not_overdue"
    trio.wait(0.1).join("Owl")
    assert ["play_for" in can(trio, name) for name in ("Fox", "Bear", "Hare", "Owl")] == [
        *(False, True, True, False)
    ]
    assert trio.move("Bear", "play_for").view()["claim"] == {"seat": 0, "rank": "A", "count": 2}
    assert trio.error("Hare", "play_for", turn=1) == "too_late"


def test_someone_who_is_away_can_be_played_for_after_10_s(trio):
    assert "play_for" not in can(trio.sleep("Fox").wait(9.9), "Bear")
    assert "play_for" in can(trio.wait(0.1), "Bear")
    assert "play_for" not in can(trio.wake("Fox"), "Bear")


def test_the_family_pace_waits_twice_as_long(evening):
    evening.join("Fox", "Bear", "Hare").must("Fox", "rules", pace="family").deal()
    assert [evening.wait(each).view()["slow"] for each in (29, 1, 29, 1)] == [
        *(None, "nudge", "nudge", "overdue")
    ]


def a_lap_without_fox(evening):
    evening.wait(30).move("Bear", "play_for").move_on()
    for name in ("Bear", "Hare"):
        evening.turn(evening.view(name)["you"]["hand"][0])
    return evening


@pytest.fixture
def long_game(evening):
    return evening.join("Fox", "Bear", "Hare").deal("AS 4S 7S TS KS", "2S 5S 8S JS", "3S 6S 9S QS")


@pytest.mark.parametrize("touch", [{"do": "here"}, {"do": "react", "reaction": "cry"}])
def test_after_two_in_a_row_a_bot_holds_the_seat_until_the_phone_is_touched(long_game, touch):
    assert not a_lap_without_fox(long_game).view()["seats"][0]["held"]
    assert long_game.wait(30).move("Bear", "play_for").view()["seats"][0]["held"]
    assert long_game.must("Fox", "ping").view()["seats"][0]["held"]
    assert not long_game.must("Fox", **touch).view()["seats"][0]["held"]


def test_a_touch_also_wakes_someone_who_will_watch_the_next_game(long_game):
    a_lap_without_fox(long_game.must("Fox", "watch")).wait(30).move("Bear", "play_for")
    assert long_game.view()["seats"][0]["held"]
    assert long_game.must("Fox", "here").view("Fox")["you"]["standing"] == "rising"


def test_a_play_of_their_own_breaks_the_run(long_game):
    a_lap_without_fox(long_game).turn("4S").turn("5S").turn("6S")
    assert not long_game.wait(30).move("Bear", "play_for").view()["seats"][0]["held"]


@pytest.fixture
def lobby(evening):
    return evening.join("Fox", "Bear", "Hare", "Owl", "Pig")


def test_more_than_half_can_deal_once_the_host_has_only_pinged_for_30_s(lobby):
    assert lobby.wait(29).must("Fox", "ping").error("Bear", "vote") == "no_vote"
    assert lobby.wait(1).view()["votes"] == {"to": "start", "count": 0, "needed": 3}
    assert ("vote" in can(lobby, "Fox"), "vote" in can(lobby, "Bear")) == (False, True)
    lobby.must("Bear", "vote").must("Bear", "vote").must("Hare", "vote")
    lobby.must("Hare", "vote", yes=False).must("Owl", "vote")
    assert (lobby.view()["phase"], lobby.view()["votes"]["count"]) == ("lobby", 2)
    assert lobby.must("Pig", "vote").view()["phase"] == "play"


def test_a_word_from_the_host_ends_the_vote_and_its_votes(lobby):
    lobby.wait(30).must("Bear", "vote").must("Fox", "here").wait(0)
    assert lobby.view()["votes"] is None
    assert lobby.wait(30).view()["votes"]["count"] == 0


def test_a_vote_is_carried_when_those_against_it_go_away(lobby):
    lobby.wait(30).must("Bear", "vote").must("Hare", "vote")
    assert lobby.sleep("Owl", "Pig").wait(0).view()["phase"] == "play"


def test_a_vote_resumes_a_pause_and_deals_after_a_game(trio):
    trio.must("Fox", "pause").wait(30).must("Bear", "vote").must("Hare", "vote")
    assert not trio.view()["paused"]
    trio.end().wait(68).must("Bear", "vote").must("Hare", "vote")
    assert trio.view()["game_number"] == 2


def test_one_guest_beside_a_silent_host_is_not_stuck(evening):
    evening.join("Fox", "Bear").add_bots(1).wait(30)
    assert evening.must("Bear", "vote").view()["phase"] == "play"


@pytest.mark.parametrize("outage", ["wifi", "restart"])
def test_a_guest_who_is_back_just_before_the_host_does_not_become_it(trio, outage):
    if outage == "wifi":
        trio.sleep("Fox", "Bear", "Hare").wait(36)
    else:
        trio.restart(after_s=36).wait(36)
    assert trio.wake("Bear").wait(2).wake("Fox").wait(60).host == "Fox"


def test_a_new_host_is_told_until_they_touch_their_phone(trio):
    assert trio.sleep("Fox").wait(30).view("Bear")["you"]["host_from"] == "Fox"
    assert trio.must("Bear", "here").view("Bear")["you"]["host_from"] is None


@pytest.mark.slow
def test_five_steady_bots_finish_every_game_for_places_with_the_winner_leading():
    for seed in range(4):
        with closing(Evening(seed=seed)) as evening:
            evening.join("Fox", watch=True).add_bots(5).rules(lead="winner", ending="places")
            evening.deal()
            while evening.table.scene.in_play:
                assert evening.wait(60).view()["turn"] < 1100, f"seed {seed}"


def test_a_game_that_people_never_finish_gets_a_last_lap(trio, monkeypatch):
    monkeypatch.setattr(follow_ups, "MOST_TURNS_WITH_ONLY_BOTS", 1)
    monkeypatch.setattr(follow_ups, "MOST_TURNS", 1)
    trio.play("AS").move("Bear", "play_next", cards=["2S"]).wait(3.3)
    assert trio.view()["last_lap"]
    view = trio.move_on().turn("3S 7S").turn("5S").view()
    assert (view["result"]["how"], view["winners"]) == ("time", [2])


@pytest.fixture
def five(evening):
    """The vote is open, and Bear and Hare want to play. The host, Hen and Owl say nothing."""
    evening.join("Fox", "Bear", "Hare", "Hen", "Owl").wait(30)
    return evening.must("Bear", "vote").wait(19).must("Hare", "vote")


def test_once_two_have_voted_whoever_says_nothing_for_ten_seconds_does_not_count(five):
    assert five.wait(9.9).view()["votes"] == {"to": "start", "count": 2, "needed": 3}
    assert five.wait(0.2).view()["phase"] == "play"


def test_not_yet_holds_the_deal_until_they_change_their_mind(five):
    view = five.wait(9).must("Hen", "vote", yes=False).wait(50).view()
    assert (view["phase"], view["not_yet"]) == ("lobby", [five.id_of("Hen")])
    assert five.view("Fox")["ayes"] == [five.id_of("Bear"), five.id_of("Hare")]
    assert five.must("Hen", "vote").view()["phase"] == "play"


def test_not_yet_lapses_after_a_minute(five):
    assert five.must("Hare", "vote", yes=False).wait(59).view()["not_yet"]
    assert (five.wait(20).view()["not_yet"], five.view()["phase"]) == ([], "lobby")
    assert five.wait(1.1).view()["phase"] == "play"


def test_a_lone_yes_carries_after_20_s_if_nobody_objects(evening):
    evening.join("Fox", "Bear", "Hare").wait(30).must("Bear", "vote")
    assert evening.wait(19.9).view()["phase"] == "lobby"
    assert evening.wait(0.2).view()["phase"] == "play"


def test_someone_whose_seat_a_bot_holds_for_idling_is_no_voter(evening):
    evening.join("Fox", "Bear", "Hare").deal("AS 4S", "2S 5S", "3S 6S", first=2)
    evening.sleep("Hare").wait(61).wake("Hare").must("Fox", "pause").wait(30)
    assert ("vote" in can(evening, "Hare"), evening.view()["votes"]["needed"]) == (False, 1)


def test_nobody_on_the_hosts_own_phone_is_asked_to_vote(evening):
    for name in ("Fox", "Bear"):
        evening.devices[name] = Device(evening.tables, token_of(name), device="ours")
    assert evening.join("Fox", "Bear").add_bots(1).wait(40).view()["votes"] is None
    evening.join("Hare").wait(0)
    assert ["vote" in can(evening, name) for name in ("Bear", "Hare")] == [False, True]


def test_the_hosts_silence_counts_from_the_end_of_the_recap(trio):
    assert trio.end().wait(38 + 29.9).view()["votes"] is None
    assert trio.wait(0.2).view()["votes"]


def test_an_idle_players_first_call_counts_though_the_stand_in_let_it_go(evening):
    evening.join("Fox", "Bear", "Hare", "Owl").deal("AS 5S 9S", "2S 6S TS", "3S 7S JS", "4S 8S QS")
    evening.sleep("Fox").wait(60.1).wake("Fox").move_on().play("2S").wait(1.1)
    assert 0 in evening.table.scene.game.allowed
    you = evening.view("Fox")["you"]
    assert (you["dozing"], you["can"], you["allowed"]) == (True, ["challenge"], False)
    view = evening.must("Fox", "here").challenge("Fox").view()
    assert (view["reveal"]["challenger"], view["seats"][0]["held"]) == (0, False)


def test_resume_and_the_hosts_role_are_offered_only_where_they_work(evening):
    evening.join("Fox", watch=True).join("Bear", "Hare", "Owl").deal().must("Fox", "pause")
    you = evening.sleep("Owl").view("Fox")["you"]
    assert "resume" in you["controls"]
    assert you["heirs"] == [evening.id_of("Bear"), evening.id_of("Hare")]
    view = evening.must("Fox", "resume").sleep("Bear", "Hare").view("Fox")
    assert ("resume" in view["you"]["controls"], len(view["waiting_for"])) == (False, 3)
    assert evening.error("Fox", "resume") == "players_away"


@pytest.mark.parametrize(("paused_at_s", "left_ms"), [(1, 4000), (4.9, 3000)])
def test_a_window_has_time_for_a_call_after_a_pause(trio, paused_at_s, left_ms):
    trio.play("AS").wait(paused_at_s).must("Fox", "pause").wait(9).must("Fox", "resume")
    assert trio.view()["ms_left"] == left_ms


def test_a_shared_phone_at_the_family_pace_is_waited_for_a_minute_at_most(evening):
    for name in ("Fox", "Bear"):
        evening.devices[name] = Device(evening.tables, token_of(name), device="ours")
    evening.join("Fox", "Bear", "Hare").must("Fox", "rules", pace="family").deal("AS", "2S", "3S")
    assert evening.wait(60).view()["slow"] == "overdue"
