"""What the croupier makes of cards that are handed over or swept away."""

import pytest

from cheatparty.commentary.seen_cards import SeenCards

from .listening import said
from .test_lapsing import FIFTEEN


def test_a_game_of_payback_is_greeted_as_one(evening):
    evening.join("Fox", "Bear", "Hare").rules(preset="payback").deal()
    assert said(evening) == ("payback", {})


@pytest.mark.parametrize(
    ("fox", "hare", "remark"),
    [
        ("KS KH", "3S 6S 9S QS JH", ("paid", {"name": "Hare", "other": "Fox"})),
        ("KS KH", "3S 6S 9S QS", ("last_card", {"name": "Hare"})),
        ("KS", "3S 6S 9S QS JH", ("foiled", {"name": "Fox", "other": "Hare"})),
    ],
)
def test_a_paid_call_is_remarked_on_for_what_matters_most(evening, fox, hare, remark):
    evening.join("Fox", "Bear", "Hare").rules(payback=2).deal(f"AS 7C {fox}", "2S 5S 8S JS", hare)
    assert said(evening.turn("AS 7C").turn("2S").turn("3S").play("KS").challenge("Hare")) == remark


def test_a_pile_that_nobody_could_have_to_take_is_not_called_huge(evening):
    evening.join("Fox", "Bear", "Hare").rules(pickup=6)
    evening.deal(f"AS {FIFTEEN} KS KH", "2S 5S 8S JS QH", "3S 6S 9S QS").turn("AS")
    evening.turn("2S").turn("3S").play(FIFTEEN)
    assert (evening.view()["pile"], said(evening)) == (18, ("deal", {}))


def test_a_big_sweep_is_remarked_on(evening):
    evening.join("Fox", "Bear", "Hare").rules(pickup=3)
    fox, bear = "AS AH 4S 4H 7S 7H KS KH", "2S 2H 5S 5H 8S 8H QS QH"
    evening.deal(fox, bear, "3S 3H 6S 6H JS JH")
    for rank in "A234567":
        evening.turn(f"{rank}S {rank}H")
    evening.play("8S 8H").challenge("Hare")
    assert said(evening) == ("swept", {"name": "Hare"})


@pytest.mark.parametrize(("paid", "out_of_reach"), [(0, 2), (2, 0)])
def test_cards_that_were_seen_may_since_have_been_handed_over(paid, out_of_reach):
    seen = SeenCards()
    seen.revealed({"taker": 0, "challenger": 1, "cards": ["7S", "7H"], "paid": 0})
    seen.revealed({"taker": 2, "challenger": 0, "cards": ["KS"], "paid": paid})
    assert seen.out_of_reach({"seat": 2, "rank": "7", "count": 3}) == out_of_reach


def test_one_paid_card_is_spoken_of_as_one(evening):
    evening.join("Fox", "Bear", "Hare").rules(payback=1)
    evening.deal("AS 7C KS KH", "2S 5S 8S JS", "3S 6S 9S QS JH").turn("AS 7C").turn("2S").turn("3S")
    assert said(evening.play("KS").challenge("Hare"))[0] == "paid_one"
