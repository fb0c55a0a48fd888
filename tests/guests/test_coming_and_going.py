"""A guest is their token, and what a screen says of them is what the next deal does."""

import pytest

from cheatparty.guests import door
from tests.evening import Device, token_of

TWELVE = [f"Guest {letter}" for letter in "ABCDEFGHJKMN"]


def seated(evening):
    return [seat["name"] for seat in evening.view()["seats"]]


def score(evening):
    return [(each["name"], each["wins"]) for each in evening.view()["score"]]


def totals(evening):
    rows = evening.tables.archive.page(1)["players"]
    return {(row["name"], row["level"]): (row["games"], row["wins"]) for row in rows}


def elsewhere(evening, name):
    return Device(evening.tables, token_of(name), table=evening.tables.open())


@pytest.fixture
def won(evening):
    """Bear has just won, and the recap is playing."""
    evening.join("Fox", "Bear", "Hare", "Hen")
    return evening.deal("2S 3S", "AS", "4S 5S", "6S", first=1).turn("AS")


def test_a_waiting_guest_who_moves_is_at_one_table_and_the_next_in_line_sits(evening):
    evening.join(*TWELVE, "Mover", "Stayer")
    assert elsewhere(evening, "Mover").act("join", name="Mover", move=True) == {"ok": True}
    evening.must(TWELVE[5], "leave").deal()
    assert (evening.view("Mover")["you"], seated(evening)[-1]) == (None, "Stayer")


def test_a_move_that_is_refused_or_cannot_be_saved_leaves_the_old_seat_alone(won):
    there = elsewhere(won, "Hare")
    assert there.act("join", name=" ", move=True)["error"] == "name_blank"
    refuse = "WHEN new.code != 'MAIN' BEGIN SELECT RAISE(FAIL, 'full'); END"
    won.database.sql.execute(f"CREATE TRIGGER full BEFORE INSERT ON tables {refuse}")
    assert there.act("join", name="Hare", move=True)["error"] == "not_saved"
    assert "Hare" in seated(won)
    assert "Hare" in seated(won.restart())


@pytest.mark.parametrize("command", [{"do": "sit"}, {"do": "join", "name": "Bear", "move": True}])
def test_going_back_to_a_hand_leaves_the_table_that_was_moved_to(trio, command):
    there = elsewhere(trio, "Bear")
    there.act("join", name="Bear", move=True)
    assert trio.view("Bear")["you"]["next_deal"] == "gone"
    assert trio.must("Bear", **command).view("Bear")["you"]["standing"] == "playing"
    assert (there.view["you"], there.view["host"]) == (None, None)


def test_a_new_bot_does_not_inherit_the_win_of_one_that_was_removed(evening):
    evening.join("Fox", "Bear").add_bots(1).deal("2S 3S", "4S 5S", "6S").end()
    assert score(evening) == [("Bolt", 1)]
    evening.must("Fox", "remove", player=3).add_bots(1)
    assert (seated(evening)[-1], score(evening)) == ("Bolt", [])


def test_rejoining_in_lower_case_keeps_the_win_and_one_row_of_history(won):
    won.must("Bear", "leave").must("Bear", "join", name="bear")
    assert score(won) == [("bear", 1)]
    won.deal("2S", "3S 4S", "5S 6S", "7S 8S").end()
    assert (len(totals(won)), totals(won)["bear", None]) == (4, (2, 1))


def test_nobody_inherits_a_win_by_taking_a_name(won):
    won.must("Bear", "leave").must("Impostor", "join", name="Bear")
    assert score(won) == []
    assert score(won.must("Bear", "join", name="Bruin")) == [("Bruin", 1)]


def test_bots_of_different_levels_and_people_have_rows_of_their_own(evening):
    evening.join("Fox", "Bear")
    for level in ("rookie", "shark"):
        evening.add_bots(1, level).deal().end().must("Fox", "remove", player=evening.id_of("Bolt"))
    evening.join("Bolt").deal().end()
    assert {level for name, level in totals(evening) if name == "Bolt"} == {None, "rookie", "shark"}


def test_a_leader_who_sits_a_game_out_is_still_in_the_score(won):
    won.must("Bear", "watch").deal()
    assert ("Bear" in seated(won), score(won)) == (False, [("Bear", 1)])


def test_a_reset_reaches_someone_who_has_left(won):
    assert score(won.must("Bear", "leave").must("Fox", "reset_score").join("Bear")) == []


def test_ending_before_any_play_gives_no_result(trio):
    view = trio.must("Fox", "end").view()
    assert (view["winners"], view["result"]["counted"], view["recap_ms_left"]) == ([], False, 0)
    assert [seat["place"] for seat in view["seats"]] == [None] * 3
    assert (score(trio), totals(trio), trio.tables.archive.page(1)["total"]) == ([], {}, 0)
    assert trio.restart().deal().view()["turn"] == 2


def test_a_cancelled_game_leaves_no_result_win_or_history(trio):
    game = trio.turn("AS").view()["game"]
    assert trio.error("Bear", "cancel") == "not_host"
    view = trio.must("Fox", "cancel", game=game).restart().view()
    assert (view["phase"], score(trio), totals(trio)) == ("lobby", [], {})
    assert trio.deal().error("Fox", "cancel", game=game) == "too_late"


def test_a_whole_hand_played_as_a_lie_still_counts_when_the_host_ends_in_the_window(trio):
    view = trio.play("AS AH 5S 9S").must("Fox", "end").view()
    assert ([seat["cards"] for seat in view["seats"]], view["pile"]) == ([4, 3, 3], 0)
    assert view["winners"] == [1, 2]


@pytest.mark.parametrize("name", ["Bear", "Bruin"])
def test_someone_removed_mid_game_is_told_and_can_join_again_but_not_get_the_hand(trio, name):
    assert trio.must("Fox", "remove", player=2).view("Bear")["removed"]
    view = trio.must("Bear", "join", name=name).view("Bear")
    assert (view["removed"], view["you"]["seat"], view["you"]["hand"]) == (False, None, [])
    assert seated(trio) == ["Fox", "Bolt", "Hare"]
    assert seated(trio.end().deal()) == ["Fox", "Hare", name]
    assert score(trio) == [("Hare", 1)]


def test_the_name_of_someone_removed_is_free_for_anyone_at_once(trio):
    trio.must("Fox", "remove", player=2).must("Cousin", "join", name="bear")
    assert (seated(trio)[1], trio.view("Bear")["removed"]) == ("Bolt", True)


def test_a_watcher_who_is_removed_while_away_is_told_on_coming_back(trio):
    trio.join("Owl").sleep("Owl").must("Fox", "remove", player=4).restart()
    assert trio.wake("Owl").view("Owl")["removed"]


def test_leaving_mid_game_and_then_asking_to_be_dealt_in_deals_you_in(trio):
    assert trio.must("Bear", "leave").view("Bear")["you"]["wants_seat"] is False
    assert trio.must("Bear", "sit").view("Bear")["you"]["next_deal"] == "in"
    you = trio.end().deal().view("Bear")["you"]
    assert (you["seat"], you["held"]) == (1, False)


def test_leaving_on_the_results_screen_is_immediate_and_a_bot_can_be_added_there(trio):
    view = trio.end().must("Bear", "leave").view("Fox")
    assert (seated(trio), view["you"]["can"]) == (["Fox", "Hare"], ["add_bot"])
    assert [view["seats"][seat]["name"] for seat in view["winners"]] == ["Hare"]
    results = [(each["name"], each["place"], each["seat"]) for each in view["result"]["players"]]
    assert results == [("Fox", 3, 0), ("Bear", 1, None), ("Hare", 1, 1)]
    view = trio.add_bots(1).view("Fox")
    assert (view["phase"], view["you"]["can"][0]) == ("over", "start")


def test_a_hand_stays_with_its_owner_when_the_seats_close_up(won):
    won.must("Bear", "leave").join("Late")
    hands = {name: won.view(name)["you"]["hand"] for name in ("Hare", "Hen", "Late")}
    assert hands == {"Hare": ["4S", "5S"], "Hen": ["6S"], "Late": []}


def test_a_waiting_latecomer_whose_browser_forgot_them_can_ask_for_their_place(trio):
    answer = trio.join("Late", "Later").sleep("Late").act("new phone", "join", name="Late")
    assert answer["error"] == "name_away"
    (request,) = trio.must("new phone", "ask_seat", player=answer["details"]["player"]).view()[
        "requests"
    ]
    assert (request["name"], request["seat"]) == ("Late", None)
    view = trio.must("Fox", "approve", request=request["id"]).view("new phone")
    assert (view["you"]["name"], list(trio.audience())) == ("Late", ["Late", "Later"])


@pytest.mark.parametrize(
    "interruption",
    [
        lambda evening: evening.must("Fox", "remove", player=3),
        lambda evening: evening.must("Bear", "leave"),
        lambda evening: evening.tables.delete_history(),
    ],
)
def test_the_recap_plays_on(won, interruption):
    recap = won.view()["result"]["recap"]
    interruption(won.wait(10))
    assert (won.view()["result"]["recap"], won.view()["recap_ms_left"]) == (recap, 28_000)


def test_a_free_seat_is_given_however_many_are_watching(evening, monkeypatch):
    monkeypatch.setattr(door, "MAX_AUDIENCE", 2)
    assert seated(evening.join("A", "B", watch=True).join(*TWELVE)) == TWELVE
    assert evening.error("C", "join", name="C") == "audience_full"


def test_whoever_is_connected_is_seated_before_whoever_is_away(evening):
    evening.join(*TWELVE).deal().join("Away", "Here").must(TWELVE[3], "watch").sleep("Away")
    assert evening.view("Here")["you"]["next_deal"] == "in"
    assert evening.wake("Away").view("Here")["you"]["next_deal"] == "waiting"
    assert seated(evening.sleep("Away").end().deal())[-1] == "Here"


def test_a_watching_host_is_told_why_resume_does_nothing(evening):
    evening.join("Owl", watch=True).join("Bear").add_bots(2).deal().sleep("Bear")
    assert evening.error("Owl", "resume") == "players_away"


def test_the_last_person_to_leave_is_the_host_again_on_sitting_down(evening):
    evening.join("Fox").add_bots(2).deal().must("Fox", "leave")
    assert (evening.host, evening.must("Fox", "sit").host) == (None, "Fox")


def test_someone_removed_is_sent_nothing_of_the_hand_as_the_bot_plays_it(trio):
    trio.must("Fox", "remove", player=trio.id_of("Hare")).devices["Hare"].views.clear()
    trio.turn("AS").turn("2S").wait(5)
    assert {view["you"] is None for view in trio.devices["Hare"].views} == {True}


def test_someone_removed_as_they_go_out_wins_nothing_tonight_or_for_all_time(evening):
    evening.join("Fox", "Bear", "Hare").deal("2S", "AS", "3S", first=1).play("AS")
    assert (
        evening.must("Fox", "remove", player=evening.id_of("Bear")).move_on().view()["score"] == []
    )
    assert [row["wins"] for row in evening.tables.archive.page(1)["players"]] == [0, 0, 0]


def test_the_win_of_a_seat_that_a_bot_took_over_is_the_bots_everywhere(evening):
    evening.join("Fox", "Bear", "Hare").deal("2S", "AS", "3S", first=1).play("AS")
    evening.must("Fox", "remove", player=evening.id_of("Bear")).join("Bear").move_on()
    for result in (evening.view()["result"], evening.restart().view()["result"]):
        assert [each["name"] for each in result["players"]] == ["Fox", "Bolt", "Hare"]
        assert result["recap"]["players"][1]["name"] == "Bolt"
    (game,) = evening.tables.archive.page(1)["games"]
    assert [game["players"][each]["name"] for each in game["winners"]] == ["Bolt"]


def test_the_old_phone_is_told_that_its_seat_has_moved_until_it_joins_again(trio):
    trio.sleep("Bear").must("New", "ask_seat", player=trio.id_of("Bear"))
    trio.must("Fox", "approve", request=trio.view("New")["asking"]).wake("Bear")
    assert (trio.view("Bear")["you"], trio.view("Bear")["moved"]) == (None, True)
    assert not trio.must("Bear", "join", name="Bruno").must("Bear", "leave").view("Bear")["moved"]


def test_someone_who_waits_but_is_away_does_not_make_a_table_full(evening):
    evening.join(*TWELVE[:11]).add_bots(1).join("Gran")
    assert evening.view()["places_free"] == 0
    assert evening.sleep("Gran").view()["places_free"] == 1
    assert evening.join("Uncle").deal().view("Uncle")["you"]["seat"] is not None
