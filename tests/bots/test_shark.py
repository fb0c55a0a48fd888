"""The shark's habits, most of them shown by two games that differ only in what should matter."""

import pytest

from cheatparty.bots.shark import Shark

from .sitting import Sitting


def test_the_shark_goes_out_when_it_can():
    assert Sitting(Shark, "AS AH XX", jokers=True).cards == "AS AH XX"


def test_the_shark_slips_out_a_distant_card_to_arrange_a_true_last_play():
    # Fives come next, and tens only after eleven more laps.
    assert Sitting(Shark, "AS 5S TS").cards == "AS TS"


def test_the_shark_takes_no_risk_when_its_cards_already_fit_the_ranks_to_come():
    assert Sitting(Shark, "AS 5S").cards == "AS"


def test_the_shark_keeps_a_joker_for_its_last_play():
    assert Sitting(Shark, "3S 9S XX", order="same", jokers=True, rank="7").cards == "3S 9S"


def test_the_shark_challenges_a_last_play_that_would_win():
    assert Sitting(Shark, "3S 4S", "AS", first=1).play("AS")


@pytest.mark.parametrize(("buried", "challenges"), [("2S 2H 2D 2C", True), ("JS JH JD JC", False)])
def test_the_shark_remembers_its_own_cards_in_the_pile(buried, challenges):
    sitting = Sitting(Shark, f"{buried} 5S 9S", "3S 3H 4S 4H 5H 6H 7H 8H")
    sitting.let_go(buried)
    assert sitting.play("3S") == challenges


@pytest.mark.parametrize(("twos", "challenges"), [("2S", False), ("7S", True)])
def test_the_shark_remembers_who_picked_its_cards_up(twos, challenges):
    # It buries every three. Seat 2 takes them if the twos are true, and seat 1 if they are not.
    sitting = Sitting(Shark, "3S 3H 3D 3C 5S 9S KS", "2S 7S 7H 7D", "6H 8H TH JH")
    sitting.let_go("3S 3H 3D 3C")
    sitting.play(twos)
    sitting.challenge(2)
    assert sitting.play("6H 8H TH") == challenges


@pytest.mark.parametrize(("watchful", "cards"), [(False, "9S TH"), (True, "9S")])
def test_the_shark_slips_cards_past_a_quiet_table_but_not_a_watchful_one(watchful, cards):
    sitting = Sitting(
        Shark,
        "AS 5S 9S KS 4H TH",
        "2S 6S TS AC 3C 4C 5C 7C 8C 9C JD QD",
        "3S 7S JS 2C 6C TC JC QC 9D 2H 3H KD",
        "4S 8S QS KC 2D 3D 4D 6D 7D 9H AH AD",
    )
    for rank in "A2345678":
        sitting.play(f"{rank}S")
        if watchful:
            sitting.challenge(sitting.game.to_play % 3 + 1)
        sitting.let_go()
    assert sitting.cards == cards


def padding_seen(earlier_pairs, *, revealed):
    """Seat 1 claims two twos and then two sixes. Returns how often the shark thinks it pads."""
    suspect = "2S 2H 6S 6H QD QC TS TH JC"
    sitting = Sitting(Shark, "AS 5S 9S KS 4H 8H", suspect, "3S 7S 3H 7H")
    twos, sixes = earlier_pairs
    for before, pair, after, last in ("AS", twos, "3S", "4S"), ("5S", sixes, "7S", "8S"):
        sitting.let_go(before)
        sitting.play(pair)
        if revealed:
            sitting.challenge(3)
        sitting.let_go(after)
        sitting.play(last)
        if not revealed:
            sitting.challenge(0)  # The shark is wrong, and so it sees the pile.
        sitting.let_go()
    return sitting.bot.memory.liars[1].pads_one.mean


@pytest.mark.parametrize("revealed", [True, False], ids=["from reveals", "from its own pickups"])
def test_the_shark_learns_who_pads(revealed):
    assert padding_seen(("2S 2H", "6S 6H"), revealed=revealed) < 0.4
    assert padding_seen(("2S QD", "6S QC"), revealed=revealed) > 0.6


@pytest.mark.parametrize(("pile", "challenges"), [(0, True), (20, False)])
def test_the_shark_weighs_a_challenge_by_the_pile(pile, challenges):
    suspect = "2S 2H 6S 6H 9H 9D TS JS QS"
    sitting = Sitting(Shark, "AD AS 4S 8S QH 3S 7S JD 5S 9S KS 2C", suspect, first=1, pile=pile)
    assert sitting.play("2S 2H") == challenges


@pytest.mark.parametrize(
    ("left", "challenges"), [("5H", True), ("AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH", False)]
)
def test_the_shark_gambles_on_a_challenge_to_stop_a_seat_that_is_going_out(left, challenges):
    sitting = Sitting(Shark, "3S 4S 7S 8S JS QS", f"KH {left}", first=1, pile=6)
    assert sitting.play("KH") == challenges
