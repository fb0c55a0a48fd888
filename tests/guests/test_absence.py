"""Phones sleep, break and wander off. Nobody loses a seat, and nobody stalls the table."""

from tests.evening import Device, token_of


def test_a_phone_that_slept_for_ten_minutes_has_its_seat_and_hand(trio):
    assert not trio.sleep("Hare").view()["seats"][2]["online"]
    you = trio.wait(600).wake("Hare").view("Hare")["you"]
    assert (you["seat"], you["hand"]) == (2, ["3S", "7S", "JS"])
    assert trio.view()["seats"][2]["online"]


def test_a_phone_that_slept_in_the_lobby_has_its_seat(evening):
    assert evening.join("Fox", "Bear").sleep("Bear").wait(600).wake("Bear").view("Bear")["you"]


def test_several_tabs_on_one_seat_all_work(trio):
    tab = Device(trio.tables, token_of("Fox"))
    assert tab.act("play", turn=1, cards=["AS"]) == {"ok": True}
    assert tab.view["you"] == trio.view("Fox")["you"]
    assert trio.error("Fox", "play", turn=1, cards=["AH"]) == "too_late"
    tab.connection.close()
    assert trio.view()["seats"][0]["online"]


def test_after_a_minute_away_on_their_own_turn_a_bot_plays_and_holds_the_seat(trio):
    trio.turn("AS").wait(100).sleep("Bear")
    assert trio.view()["ms_left"] == 60_000
    assert trio.wait(59.9).view()["phase"] == "play"
    view = trio.wait(0.2).view()
    assert (view["claim"], view["seats"][1]["bot"]) == ({"seat": 1, "rank": "2", "count": 1}, True)
    assert trio.must("Bear", "here").view()["seats"][1]["standing"] == "playing"


def test_coming_back_calls_off_the_bot(trio):
    view = trio.turn("AS").sleep("Bear").wait(50).wake("Bear").wait(600).view()
    assert (view["phase"], view["ms_left"]) == ("play", None)


def test_with_no_phone_connected_the_table_pauses_until_one_is_back(trio):
    trio.play("5S").wait(2).sleep("Fox", "Bear", "Hare")
    assert trio.view()["paused_by"] == "empty"
    view = trio.wait(3600).wake("Bear").view("Bear")
    assert (view["paused"], view["phase"], view["ms_left"]) == (False, "challenge", 3000)


def test_a_pause_stops_the_window_and_every_move(trio):
    trio.play("5S").wait(2).must("Fox", "pause").wait(100)
    assert trio.view("Bear")["you"]["can"] == ["vote"]
    assert trio.error("Bear", "challenge", turn=1) == "paused"
    assert trio.must("Fox", "resume").view()["ms_left"] == 3000


def test_leaving_in_a_window_harms_no_bystander(trio):
    trio.play("5S").must("Fox", "leave").sleep("Fox").challenge("Hare")
    assert [seat["cards"] for seat in trio.view()["seats"]] == [4, 3, 3]
    assert trio.move_on().view()["to_play"] == 1


def test_the_host_role_passes_on_after_30_seconds_away(trio):
    assert trio.must("Fox", "pause").sleep("Fox", "Bear").wait(29.9).host == "Fox"
    assert trio.wait(0.2).wake("Fox").host == "Hare"
    assert not trio.must("Hare", "resume").view()["paused"]


def test_the_host_role_waits_for_somebody_to_be_there(trio):
    assert trio.sleep("Fox", "Bear", "Hare").wait(100).host == "Fox"
    assert trio.wake("Hare").wait(29).host == "Fox"
    assert trio.wait(1).host == "Hare"


def test_the_host_role_passes_at_once_when_the_host_leaves_or_hands_it_over(trio):
    assert trio.must("Fox", "leave").host == "Bear"
    assert trio.must("Bear", "make_host", player=3).host == "Hare"
    assert trio.sleep("Bear").error("Hare", "make_host", player=2) == "host_away"


def test_when_everyone_has_left_the_next_to_join_is_the_host(evening):
    assert evening.join("Fox").add_bots(2).must("Fox", "leave").join("Bear").host == "Bear"


def test_someone_removed_during_a_game_cannot_get_the_hand_back(trio):
    assert trio.must("Fox", "remove", player=2).view("Bear")["you"] is None
    assert trio.view()["seats"][1]["bot"]
    assert trio.must("Bear", "join", name="Bruin").view("Bear")["you"]["hand"] == []


def test_a_seat_given_to_a_bot_takes_no_moves_from_its_owner(trio):
    trio.must("Fox", "give_to_bot", player=2).play("5S")
    assert trio.error("Bear", "challenge", turn=1) == "seat_held"


def ask(evening, device, owner):
    return evening.must(device, "ask_seat", player=evening.id_of(owner)).view(device)["asking"]


def test_a_name_alone_never_gets_a_hand(trio):
    assert trio.error("new phone", "ask_seat", player=2) == "seat_in_use"
    assert trio.sleep("Bear").error("new phone", "join", name="Bear") == "name_away"
    request = ask(trio, "new phone", "Bear")
    for meddler in ("new phone", "Hare", None):
        assert trio.error(meddler, "approve", request=request) == "not_approver"
    assert trio.view("new phone")["you"] is None


def test_the_host_approves_a_new_phone_and_the_old_one_loses_the_hand(trio):
    request = ask(trio.sleep("Bear"), "new phone", "Bear")
    assert trio.view("Fox")["you"]["approves"] == [request]
    you = trio.must("Fox", "approve", request=request).view("new phone")["you"]
    assert (you["name"], you["hand"]) == ("Bear", ["2S", "6S", "TS"])
    assert trio.wake("Bear").view("Bear")["you"] is None


def test_another_player_approves_the_hosts_seat(trio):
    request = ask(trio.sleep("Fox"), "new phone", "Fox")
    assert trio.must("Hare", "approve", request=request).view("new phone")["you"]["host"]


def test_a_host_cannot_approve_their_own_request(trio):
    trio.join("Owl").must("Fox", "make_host", player=4).sleep("Bear")
    request = ask(trio, "Owl", "Bear")
    assert trio.error("Owl", "approve", request=request) == "not_approver"
    assert trio.must("Hare", "approve", request=request).view()["watchers"] == []


def test_a_request_ends_when_it_is_declined_or_the_owner_returns(trio):
    request = ask(trio.sleep("Bear"), "new phone", "Bear")
    assert trio.must("Fox", "decline", request=request).view("new phone")["asking"] is None
    request = ask(trio, "new phone", "Bear")
    assert trio.wake("Bear").error("Fox", "approve", request=request) == "no_such_request"
    assert trio.wait(0).view()["requests"] == []


def test_the_host_machine_vouches_only_when_no_phone_can(trio):
    laptop = Device(trio.tables, owner=True)
    request = ask(trio.sleep("Bear"), "new phone", "Bear")
    assert laptop.act("approve", request=request)["error"] == "not_approver"
    assert trio.sleep("Fox").view()["requests"][0]["unattended"]
    assert laptop.act("approve", request=request) == {"ok": True}
    assert trio.view("new phone")["you"]["seat"] == 1


def test_a_seat_can_be_taken_back_from_a_bot_between_games(trio):
    trio.must("Fox", "give_to_bot", player=2).end()
    assert not trio.join("Bear").view("Bear")["you"]["held"]


def test_a_watcher_keeps_a_game_going_only_once_bots_play_every_seat(evening):
    evening.join("Owl", watch=True).join("Bear").add_bots(2).deal().sleep("Bear")
    assert evening.view()["paused_by"] == "empty"
    assert not evening.must("Owl", "give_to_bot", player=2).view()["paused"]


def test_a_request_for_a_seat_that_a_restart_clears_away_goes_with_it(trio):
    bear = trio.id_of("Bear")
    trio.must("Bear", "leave").sleep("Bear").must("New phone", "ask_seat", player=bear)
    view = trio.must("Fox", "end").restart().view()
    assert (view["phase"], view["requests"]) == ("lobby", [])


def test_someone_who_has_left_keeps_no_game_going_by_leaving_their_page_open(trio):
    assert trio.must("Hare", "leave").sleep("Fox", "Bear").view()["paused_by"] == "empty"
