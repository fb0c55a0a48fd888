"""Bots play ahead as people do, cut nobody's protected time short, and still get their calls in."""

from contextlib import closing

import pytest

from cheatparty.game.house_rules import PACES
from cheatparty.game.rules import GRACE_S
from tests.evening import Evening


@pytest.mark.parametrize("pace", PACES)
def test_a_bots_play_lands_as_soon_as_the_protected_time_is_up_and_no_sooner(evening, pace):
    evening.join("Fox").add_bots(1).join("Bear").rules(pace=pace)
    evening.deal("AS 9S", "2S 8S", "3S 7S").play("AS").wait(PACES[pace]["protected_s"])
    assert (evening.view()["claim"]["seat"], evening.view()["ready"]) == (0, True)
    assert "challenge" in evening.view("Bear")["you"]["can"]
    assert evening.wait(GRACE_S + 0.01).view()["claim"] == {"seat": 1, "rank": "2", "count": 1}


def test_a_call_cancels_a_bots_play_and_it_thinks_again(evening):
    evening.join("Fox").add_bots(1).join("Bear").deal("AS 9S", "2S 8S", "3S 7S").play("9S")
    assert evening.wait(2.5).view()["ready"]
    view = evening.challenge("Bear").move_on().view()
    assert (view["phase"], view["to_play"], view["ready"]) == ("play", 1, False)


@pytest.mark.parametrize("bot_s", [0, 1.5, 5])
@pytest.mark.parametrize("seed", range(4))
def test_a_bot_calls_inside_the_shortest_window_that_a_quick_player_can_leave(bot_s, seed):
    with closing(Evening(seed=seed)) as evening:
        evening.join("Fox", "Bear", "Hare").add_bots(1).rules(protected_s=1.5, bot_s=bot_s)
        evening.deal("9S 8S", "2S 7S", "3S", "AS AH AD AC").play("9S")
        evening.move("Bear", "play_next", cards=["2S"]).wait(1.5)
        assert evening.view()["reveal"]["challenger"] == 3
