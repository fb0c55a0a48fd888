"""One test or more for each ruling in docs/rules.md, and rule 9."""

import json
import re


def cards_in(views):
    return set(re.findall(r'"([2-9TJQKA][SHDC])"', json.dumps(views)))


def test_rule_9_an_evening_counts_wins(evening):
    evening.join("Fox", "Bear", "Hare")
    for first in (0, 1, 0):
        evening.deal("AS", "AH", "AD", first=first).turn(["AS", "AH"][first])
    assert [seat["wins"] for seat in evening.view()["seats"]] == [2, 1, 0]
    evening.must("Fox", "reset_score")
    assert [seat["wins"] for seat in evening.view()["seats"]] == [0, 0, 0]


def test_the_window_lasts_five_seconds_and_a_challenge_is_honoured_for_250_ms_more(trio):
    assert trio.play("5S").view()["ms_left"] == 5000
    assert trio.wait(5.24).challenge("Hare").view()["phase"] == "reveal"


def test_a_challenge_after_the_grace_is_too_late(trio):
    trio.play("5S").wait(5.26)
    assert trio.error("Hare", "challenge", turn=1) == "too_late"


def test_the_window_is_doubled_for_a_last_play(trio):
    assert trio.play("AS AH 5S 9S").view()["ms_left"] == 10_000
    assert trio.wait(10.2).view()["phase"] == "challenge"


def test_the_next_player_cannot_cut_the_window_short(trio):
    trio.play("5S")
    assert trio.error("Bear", "play", turn=1, cards=["2S"]) == "not_your_turn"
    assert trio.error("Bear", "play", turn=2, cards=["2S"]) == "too_early"


def test_the_window_ends_once_every_other_seat_has_let_it_go(trio):
    assert trio.play("5S").allow("Bear").view()["phase"] == "challenge"
    assert trio.allow("Hare").view()["phase"] == "play"


def test_someone_who_is_away_has_not_let_it_go(trio):
    assert trio.play("5S").sleep("Hare").allow("Bear").wait(5).view()["phase"] == "challenge"


def test_letting_it_go_is_final_and_private(trio):
    sent = len(trio.play("5S").devices["Hare"].views)
    assert trio.allow("Bear").view("Bear")["you"]["can"] == ["play_next"]
    assert trio.error("Bear", "challenge", turn=1) == "already_allowed"
    assert len(trio.devices["Hare"].views) == sent


def test_the_first_challenge_counts_and_the_second_is_told_who_won(trio):
    trio.play("AS").challenge("Hare")
    for _ in ("during the reveal", "after it"):
        answer = trio.act("Bear", "challenge", turn=1)
        assert (answer["error"], answer["message"]) == ("too_late", "Hare called first.")
        assert [seat["cards"] for seat in trio.view()["seats"]] == [3, 3, 4]
        trio.wait(4)


def test_only_a_challenged_play_is_public_and_the_taker_alone_sees_the_pile(trio):
    trio.turn("9S").play("2S 6S").challenge("Hare")
    view = trio.view()
    assert view["claim"] == {"seat": 1, "rank": "2", "count": 2}
    reveal = {"challenger": 2, "cards": ["2S", "6S"], "lie": True, "taker": 1, "taken": 3}
    reveal |= {"right": 2, "paid": 0, "swept": 0}
    assert (view["reveal"], view["pile"], view["you"]) == (reveal, 0, None)
    assert cards_in(trio.devices[None].views) == {"2S", "6S"}
    assert cards_in(trio.devices["Hare"].views) == {"2S", "6S", "3S", "7S", "JS"}
    assert trio.view("Bear")["you"]["picked_up"] == ["2S", "6S", "9S"]


def test_false_cards_are_turned_over_last(evening):
    evening.join("Fox", "Bear", "Hare").deal("AS 9S", "AH 2S KS", "3S").turn("AS")
    assert evening.play("AH 2S").challenge("Fox").view()["reveal"]["cards"] == ["2S", "AH"]


def test_an_unchallenged_winning_play_wins_and_is_then_turned_over(trio):
    view = trio.turn("AS AH 5S 9S").view()
    assert view["winners"] == [0]
    shown = {"seat": 0, "player": 0, "rank": "A", "cards": ["AS", "AH", "5S", "9S"], "lie": True}
    assert view["result"]["last_play"] == shown


def test_going_out_under_places_shows_nothing_while_the_game_goes_on(evening):
    evening.join("Fox", "Bear", "Hare", "Hen").rules(ending="places").deal("9S", "2S", "3S", "4S")
    assert evening.turn("9S").view()["seats"][0]["place"] == 1
    assert cards_in(evening.devices[None].views) == set()


def test_a_reveal_is_shown_for_four_seconds(trio):
    assert trio.play("5S").challenge("Bear").wait(3.99).view()["phase"] == "reveal"
    assert trio.wait(0.02).view()["phase"] == "play"


def test_a_reveal_of_no_length_is_still_sent(evening):
    evening.join("Fox", "Bear", "Hare").rules(reveal_s=0).deal("AS 5S", "2S", "3S")
    evening.play("5S").challenge("Bear").wait(0)
    assert [view["phase"] for view in evening.devices[None].views[-2:]] == ["reveal", "play"]


def test_a_bot_holds_the_seat_of_someone_who_leaves_until_they_take_it_back(trio):
    trio.must("Bear", "leave").turn("AS").wait(3)
    seat = trio.view()["seats"][1]
    assert (seat["name"], seat["held"], seat["cards"]) == ("Bear", True, 2)
    you = trio.join("Bear").view("Bear")["you"]
    assert (you["seat"], you["held"], you["hand"]) == (1, False, ["6S", "TS"])


def test_when_the_host_ends_a_game_the_fewest_cards_win_and_ties_share(trio):
    seats = trio.end().view()["seats"]
    assert trio.view()["winners"] == [1, 2]
    assert [(seat["place"], seat["wins"]) for seat in seats] == [(3, 0), (1, 1), (1, 1)]


def test_ending_a_game_in_an_open_window_turns_nothing_over(trio):
    assert trio.play("5S").end().view()["result"]["last_play"] is None


def test_when_turn_s_runs_out_a_bot_makes_that_one_play(evening):
    evening.join("Fox", "Bear", "Hare").rules(turn_s=10).deal("AS AH 5S", "2S", "3S")
    assert evening.view()["ms_left"] == 10_000
    view = evening.wait(10).view("Fox")
    assert (view["claim"]["count"], view["you"]["hand"], view["you"]["held"]) == (2, ["5S"], False)


def test_a_phone_is_told_the_ranks_that_will_come_to_it(trio):
    assert trio.view("Fox")["you"]["coming"] == ["4", "7", "T"]
    assert trio.view("Hare")["you"]["coming"] == ["3", "6", "9"]
    assert trio.turn("AS").view("Fox")["you"]["coming"] == ["4", "7", "T"]


def test_the_count_of_smuggled_cards_changes_only_as_ones_own_turn_begins(trio):
    def smuggled():
        return [trio.view(name)["you"]["smuggled"] for name in ("Fox", "Bear")]

    trio.turn("AS 5S 9S").turn("6S", challenger="Hare").play("3S")
    assert smuggled() == [0, 0]
    trio.move_on()
    assert smuggled() == [3 - 1, 0]
