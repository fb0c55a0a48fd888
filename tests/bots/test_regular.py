"""`regular` is lively and fallible."""

import pytest

from bench.pace.levels import REGULAR, calling
from cheatparty.bots.regular import Regular

from .sitting import Sitting


@pytest.mark.parametrize(("seats", "games"), [(4, 30), (8, 20)])
def test_regulars_call_a_fair_share_of_plays_and_are_sometimes_wrong(seats, games):
    called, wrong = calling(REGULAR, seats, games)
    assert 0.2 <= called <= 0.35
    assert 0.25 <= wrong <= 0.5


def test_regular_never_lets_a_last_play_go():
    assert all(Sitting(Regular, "3S 4S", "AS", first=1, seed=n).play("AS") for n in range(20))


def test_regular_does_not_pad_its_way_to_a_false_last_play():
    assert {Sitting(Regular, "AS 9S", seed=seed).cards for seed in range(20)} == {"AS"}
