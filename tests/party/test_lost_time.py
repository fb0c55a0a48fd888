"""Time that nobody had: a frozen server, dead Wi-Fi, and a date that jumps."""

import os
import signal
import time

import pytest

from cheatparty.party.timing.clock import RunningClock
from tests.clock import FakeClock
from tests.evening import token_of

NAMES = ("Fox", "Bear", "Hare")
DAY_S = 24 * 60 * 60


@pytest.fixture
def last_lie(trio):
    return trio.play("AS AH 5S 9S")


def test_running_time_leaves_out_a_freeze():
    real = FakeClock()
    clock = RunningClock(real)
    real.advance(2)
    real.time_s += 12
    assert clock.now_s() == 2
    real.advance(3)
    assert clock.now_s() == 5


def test_after_a_freeze_the_window_starts_again_in_full_and_the_call_counts(last_lie):
    last_lie.wait(9).clock.lapse(12)
    assert last_lie.wait(2).view()["phase"] == "challenge"
    assert last_lie.wait(8).challenge("Bear").view()["reveal"]["lie"]


def test_a_last_play_waits_while_every_phone_is_silent(last_lie):
    for name in NAMES:
        last_lie.devices[name].is_silent = True
    view = last_lie.wait(120).view()
    assert (view["phase"], view["paused_by"]) == ("challenge", "empty")
    view = last_lie.must("Hare", "ping").view()
    assert (view["paused"], view["ms_left"]) == (False, 10_000)


def test_the_phone_of_someone_who_has_left_does_not_answer_for_the_players(last_lie):
    for name in NAMES[:2]:
        last_lie.devices[name].is_silent = True
    assert last_lie.must("Hare", "leave").wait(60).view()["phase"] != "over"


def test_bots_play_on_for_a_watcher_once_they_hold_the_silent_seats(evening):
    evening.join("Owl", watch=True).join(*NAMES).deal("AS", "2S", "3S").play("AS")
    for name in NAMES:
        evening.devices[name].is_silent = True
    assert evening.wait(20).view()["paused"]
    for name in NAMES:
        evening.must("Owl", "give_to_bot", player=evening.id_of(name))
    assert evening.wait(20).view()["winners"] == [0]


def test_one_answering_phone_is_enough_for_a_last_play_to_stand(last_lie):
    for name in NAMES[:2]:
        last_lie.devices[name].is_silent = True
    assert last_lie.wait(10.3).view()["winners"] == [0]


def test_the_liars_own_phone_does_not_answer_for_those_who_could_call(last_lie):
    for name in NAMES[1:]:
        last_lie.devices[name].is_silent = True
    view = last_lie.wait(20).must("Fox", "ping").view()
    assert (view["phase"], view["paused_by"]) == ("challenge", "empty")
    assert last_lie.challenge("Hare").view()["reveal"]["lie"]


def test_bots_call_for_opponents_whose_phones_stay_silent(last_lie):
    last_lie.sleep("Bear").devices["Hare"].is_silent = True
    assert [seat["held"] for seat in last_lie.wait(41).view()["seats"]] == [False, True, True]
    assert last_lie.wait(3).view()["reveal"]["lie"]
    assert not last_lie.must("Bear", "here").view()["seats"][1]["held"]


def test_a_last_play_against_bots_alone_waits_for_no_phone(evening):
    evening.join("Fox").add_bots(2).deal("AS", "2S", "3S").play("AS")
    evening.devices["Fox"].is_silent = True
    assert evening.wait(15).view()["winners"] == [0]


def test_a_last_plays_window_starts_again_when_phones_come_back(last_lie):
    assert last_lie.wait(9).sleep(*NAMES).wait(20).wake("Bear").view()["ms_left"] == 10_000


@pytest.mark.parametrize("jump_s", [DAY_S, -DAY_S])
def test_a_jump_in_the_date_clears_no_game(trio, jump_s):
    game = trio.turn("AS").view()["game"]
    trio.clock.lapse(jump_s)
    assert trio.sleep(*NAMES).wait(61).wake(*NAMES).view()["game"] == game
    assert trio.restart().view()["game"] == game


def test_a_restart_does_not_hide_a_pickup_that_was_seen(trio):
    view = trio.play("5S").challenge("Bear").wait(3).restart().view()
    assert (view["phase"], view["ms_left"]) == ("reveal", 0)


def dealt(server, **rules):
    """The phones, starting with whoever is to play."""
    phones = [server.connect(token_of(name)) for name in NAMES]
    for name, phone in zip(NAMES, phones, strict=True):
        phone.must("join", name=name)
    phones[0].must("rules", rules=rules)
    phones[0].must("start")
    first = phones[0].view["to_play"]
    return phones[first:] + phones[:first]


@pytest.mark.skipif(os.name != "posix", reason="needs SIGSTOP")
def test_a_call_sent_to_a_stopped_server_counts(server):
    liar, caller, _ = dealt(server)
    liar.must("play", turn=1, cards=liar.view["you"]["hand"])
    server.process.send_signal(signal.SIGSTOP)
    time.sleep(1)
    caller.send('["act", {"do": "challenge", "turn": 1}]')
    time.sleep(11)
    server.process.send_signal(signal.SIGCONT)
    assert caller.answer() == {"ok": True}
    assert any(view["reveal"] and view["reveal"]["lie"] for view in caller.views)


def test_a_play_made_ahead_survives_a_kill(server):
    first, second, _ = dealt(server, challenge_s=30)
    first.must("play", turn=1, cards=first.view["you"]["hand"][:1])
    you = second.view["you"]
    second.must("play_next", turn=1, cards=you["hand"][:3])
    server.kill()
    back = server.start().connect(token_of(you["name"]))
    assert back.view["you"]["ahead"] == {"cards": you["hand"][:3], "rank": "2"}
