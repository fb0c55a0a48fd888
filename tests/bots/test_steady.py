"""`steady`, and the two arena opponents that differ from it by one habit."""

import pytest

from cheatparty.bots.sparring import Jumpy, Padder
from cheatparty.bots.steady import Steady

from .sitting import Sitting


def test_steady_plays_all_its_cards_of_the_rank():
    assert Sitting(Steady, "AS AH AD 5S 9S").cards == "AS AH AD"


@pytest.mark.parametrize(
    ("table", "card"),
    [
        ({"seats": 4}, "TS"),  # After aces come 5 9 K 4 8 Q 3 7 J 2 6 T.
        ({"seats": 3}, "5S"),  # 4 7 T K 3 6 9 Q 2 5.
        ({"seats": 3, "order": "down"}, "TS"),  # J 8 5 2 Q 9 6 3 K T.
    ],
)
def test_without_the_rank_steady_plays_the_one_card_it_will_need_last(table, card):
    assert Sitting(Steady, "2S 5S 9S TS KS", **table).cards == card


def test_steady_challenges_a_claim_only_when_its_own_hand_disproves_it():
    assert Sitting(Steady, "AS AH 3S", "4S 5S 6S 7S", first=1).play("4S 5S 6S")
    assert not Sitting(Steady, "AS AH 3S", "4S 5S 6S 7S", first=1).play("4S 5S")


@pytest.mark.parametrize("more_aces", [{"jokers": True}, {"decks": 2}])
def test_steady_allows_for_jokers_and_a_second_deck(more_aces):
    assert not Sitting(Steady, "AS AH 3S", "4S 5S 6S 7S", first=1, **more_aces).play("4S 5S 6S")


def test_steady_challenges_every_last_play():
    assert Sitting(Steady, "3S 4S", "AS", first=1).play("AS")


def test_steady_keeps_to_the_limit_on_a_play():
    assert Sitting(Steady, "AS AH AD 5S", max_cards=2).cards == "AS AH"


def test_given_a_choice_steady_claims_the_rank_it_holds_most_of():
    sitting = Sitting(Steady, "6S 8S 8H KS KH KD", order="near", rank="678")
    assert (sitting.command["rank"], sitting.cards) == ("8", "8S 8H")


@pytest.mark.parametrize(
    ("hand", "cards"), [("AS 5S XX", "AS"), ("5S XX XX", "XX"), ("AS XX XX", "AS XX XX")]
)
def test_steady_spends_jokers_only_to_avoid_a_lie_or_to_go_out(hand, cards):
    assert Sitting(Steady, hand, jokers=True).cards == cards


def test_steady_passes_rather_than_lie_with_its_last_card():
    sitting = Sitting(Steady, "9S", "2S 3S", "4S 5S", first=2, seats=3, passing=True)
    sitting.let_go("4S")
    assert sitting.command == {"do": "pass", "turn": 2}


def test_padder_adds_a_false_card_to_a_single_true_one_only():
    assert Sitting(Padder, "AS 5S TS").cards == "AS TS"
    assert Sitting(Padder, "AS AH 5S TS").cards == "AS AH"
    assert Sitting(Padder, "5S TS").cards == "TS"


def test_jumpy_lies_with_any_one_card():
    assert {Sitting(Jumpy, "5S 9S TS", seed=seed).cards for seed in range(20)} == {"5S", "9S", "TS"}


def test_jumpy_challenges_about_one_plausible_play_in_ten():
    calls = sum(Sitting(Jumpy, "5S", "AS 2S", first=1, seed=seed).play("AS") for seed in range(400))
    assert 25 < calls < 55
