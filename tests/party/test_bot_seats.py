from contextlib import closing

import pytest

from cheatparty.bots.levels import LEVELS
from tests.evening import Evening


def seconds_until_the_phase_ends(evening):
    phase, start = evening.view()["phase"], evening.clock.now_s()
    while evening.view()["phase"] == phase:
        evening.wait(0.01)
    return evening.clock.now_s() - start


def test_a_bot_takes_as_long_over_a_lie_as_over_the_truth():
    waits = []
    for bots_hand in ("AS 9S", "8S 9S"):
        with closing(Evening()) as evening:
            evening.join("Fox", "Bear").add_bots(1).deal("2S", "3S", bots_hand, first=2)
            waits.append(seconds_until_the_phase_ends(evening))
    assert waits[0] == waits[1] > 1


@pytest.mark.parametrize(("bot_s", "challenge_s"), [(0, 2), (1.5, 5), (5, 2), (5, 30)])
def test_a_bot_challenges_after_a_second_and_inside_the_window(evening, bot_s, challenge_s):
    evening.join("Fox", "Bear").add_bots(1).rules(bot_s=bot_s, challenge_s=challenge_s)
    evening.deal("9S 8S", "2S", "AS AH AD AC").play("9S")
    assert 1 <= seconds_until_the_phase_ends(evening) < challenge_s
    assert evening.view()["reveal"]["challenger"] == 2


@pytest.mark.parametrize("bots_hand", ["AS AH AD AC", "3S"])
def test_a_window_closes_promptly_when_only_bots_are_left(evening, bots_hand):
    evening.join("Fox", "Bear").add_bots(1).rules(challenge_s=30, bot_s=5)
    evening.deal("9S 8S", "2S", bots_hand).play("9S").allow("Bear")
    assert seconds_until_the_phase_ends(evening) <= 1.51


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_gets_exactly_a_phones_view(evening, monkeypatch, level):
    seen, real = [], LEVELS[level]

    class Spy:
        def __init__(self, rng):
            self.bot = real(rng)

        def act(self, view):
            seen.append(view)
            return self.bot.act(view)

    monkeypatch.setitem(LEVELS, level, Spy)
    evening.join("Fox", "Bear").add_bots(1, level).deal("AS 5S", "2S", "3S 4S").play("AS")
    phone = evening.view("Bear")
    assert [view["phase"] for view in seen] == ["play", "challenge"]
    assert seen[-1] | {"you": None} == phone | {"you": None}
    assert (seen[-1]["you"].keys(), seen[-1]["you"]["hand"]) == (phone["you"].keys(), ["3S", "4S"])


def test_a_bot_that_fails_is_replaced_and_the_game_goes_on(evening, monkeypatch, caplog):
    class Cheat:
        def act(self, view):
            return {"do": "play", "turn": view["turn"], "cards": ["KS"]}

    monkeypatch.setitem(LEVELS, "rookie", lambda rng: Cheat())
    evening.join("Fox", "Bear").add_bots(1, "rookie").deal("2S", "3S", "AS 9S", first=2).wait(4)
    assert evening.view()["claim"]["seat"] == 2
    assert "seat 2 failed" in caplog.text
