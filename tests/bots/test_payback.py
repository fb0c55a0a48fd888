"""Bots know what a call costs and brings, and the shark follows the cards that it moves."""

import pytest

from cheatparty.bots.cast import CAST
from cheatparty.bots.grudges import Grudges
from cheatparty.bots.levels import LEVELS
from cheatparty.bots.persona import Persona
from cheatparty.bots.shark import Shark
from cheatparty.bots.shark.chances import at_least
from cheatparty.bots.steady import Steady

from .sitting import Sitting

PAYBACK = {"order": "near", "max_cards": 4, "payback": 2, "pickup": 6}
MINE = "7S 7H 2S 3S 4S 9S TS JS QS KS"
FISHY = "AS AH 2H 3H 4H"  # Two sevens from this small hand would be the only two left.


def calls(level, *, rank="678", mine=MINE, seed=0, **changes):
    sitting = Sitting(
        level, mine, FISHY, first=1, rank=rank, pile=20, seed=seed, **PAYBACK | changes
    )
    return sitting.play("AS AH", "7")


def test_steady_calls_on_a_good_read_only_where_that_pays():
    assert calls(Steady)
    assert not calls(Steady, payback=0)
    assert not calls(Steady, pickup=0)
    assert not calls(Steady, mine="7S")  # It has nothing to hand over.


def test_steady_knows_that_a_free_choice_of_rank_makes_a_claim_likelier():
    def calls_one_seven(ranks):
        sitting = Sitting(Steady, MINE, "AS 2H", first=1, rank=ranks, pile=2, **PAYBACK)
        return sitting.play("AS", "7")

    assert calls_one_seven("678")
    assert not calls_one_seven("A23456789TJQK")


@pytest.mark.parametrize("who", ["rookie", "regular", "pip", "brutus", "truffle", "minerva"])
def test_the_levels_and_the_cast_call_more_where_it_pays(who):
    level = LEVELS.get(who) or (lambda rng: Persona(CAST[who], rng, Grudges()))
    paid, unpaid = (sum(calls(level, seed=n, payback=pay) for n in range(30)) for pay in (2, 0))
    assert paid >= unpaid + 3


@pytest.mark.parametrize(("pickup", "challenges"), [(3, True), (0, False)])
def test_the_shark_weighs_a_challenge_by_what_it_would_pick_up(pickup, challenges):
    mine, suspect = "AD AS 4S 8S QH 3S 7S JD 5S 9S KS 2C", "2S 2H 6S 6H 9H 9D TS JS QS"
    sitting = Sitting(Shark, mine, suspect, first=1, pile=20, pickup=pickup)
    assert sitting.play("2S 2H") == challenges


def surely_holds(sitting, seat, rank, count=1):
    return at_least(sitting.bot.memory.cards.holding(seat, rank), count)


@pytest.mark.parametrize(("pickup", "chance"), [(3, 0), (0, 1)])
def test_the_shark_knows_whether_its_buried_cards_were_picked_up_or_swept_away(pickup, chance):
    sitting = Sitting(Shark, "7S 7H 7D 7C 5S 9S", "3S 3H 4S 4H 5H", pickup=pickup)
    sitting.let_go("7S 7H 7D 7C")
    sitting.play("3S 3H 4S")
    sitting.challenge(2)
    assert surely_holds(sitting, 1, "7") == pytest.approx(chance, abs=0.02)


def test_the_shark_remembers_the_cards_that_it_handed_over():
    sitting = Sitting(Shark, "5S KS 8S 8H", "3S 3H", first=1, rank="678", **PAYBACK)
    sitting.play("3S", "7")
    sitting.challenge(0)
    assert min(surely_holds(sitting, 1, "5"), surely_holds(sitting, 1, "K")) > 0.98


def test_the_shark_counts_the_cards_that_it_was_handed():
    sitting = Sitting(Shark, "5S 5H 5D 9S", "5C 8S 8H", rank="678", **PAYBACK | {"payback": 1})
    sitting.play("9S", "7")
    sitting.challenge(1)
    assert "5C" in sitting.game.hands[0]
    assert max(surely_holds(sitting, seat, "5") for seat in (1, 2, 3)) < 0.01


@pytest.mark.parametrize(("payback", "may_have_moved"), [(2, True), (0, False)])
def test_the_shark_allows_for_cards_that_others_hand_each_other(payback, may_have_moved):
    sitting = Sitting(Shark, "7S 7H 7D 7C 5S", "2S 3S 4S", "8S 9S TS", payback=payback)
    sitting.let_go("7S 7H 7D 7C")
    sitting.play("4S")
    sitting.challenge(3)  # Seat 1 takes all the sevens.
    sitting.play("8S")
    sitting.challenge(1)
    assert (surely_holds(sitting, 2, "7") > 0.2) == may_have_moved
