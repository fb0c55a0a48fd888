"""What each screen is told of a call under Payback."""

import pytest

NAMES = ("Fox", "Bear", "Hare", "Hen")
HANDS = ("AS AH AD 4S", "2S 2H 2D 5S", "9S 6S 6H", "7S 7H JD KC")


@pytest.fixture
def lie(evening):
    """Hare has put a false three on six cards. Fox and Bear hold one card each."""
    evening.join(*NAMES).join("Watcher", watch=True).rules(preset="payback").deal(*HANDS)
    return evening.turn("AS AH AD", "A").turn("2S 2H 2D", "2").play("9S", "3")


def test_everyone_sees_the_stakes_and_a_caller_with_one_card_sees_their_own(lie):
    assert lie.view()["stakes"] == {"liar_takes": 6, "caller_pays": 2, "caller_takes": 6}
    own = [lie.view(name)["you"]["stakes"] for name in NAMES]
    assert own == [{"liar_takes": 6, "caller_pays": 0, "caller_takes": 6}] * 2 + [None] * 2


def test_the_stakes_do_not_tell_who_has_let_it_go(lie):
    before = lie.view()["stakes"]
    lie.must("Hen", "allow", turn=3)
    assert lie.view("Hen")["stakes"] == before


def test_everyone_sees_how_many_cards_moved(lie):
    lie.must("Hen", "challenge", turn=3)
    moved = {"taken": 6, "paid": 2, "swept": 1}
    assert moved.items() <= lie.view()["reveal"].items()
    lie.wait(5)
    assert moved.items() <= lie.view()["recent"][-1].items()
    assert (lie.view()["retired"], lie.view()["stakes"]) == (1, None)


def test_only_the_caller_and_the_liar_learn_which_cards_were_handed_over(lie):
    lie.must("Hen", "challenge", turn=3)
    hen, hare = lie.view("Hen")["you"], lie.view("Hare")["you"]
    assert (hen["gave"], hen["got"]) == (hare["got"], hare["gave"]) == (["JD", "KC"], [])
    assert {"JD", "KC"} <= set(hare["picked_up"])
    lie.wait(5)
    for name in (None, "Fox", "Bear", "Watcher"):
        assert "JD" not in str(lie.view(name))


def test_the_cards_handed_over_are_named_until_the_next_play(lie):
    lie.must("Hen", "challenge", turn=3)
    lie.wait(5)
    assert lie.view("Hen")["you"]["gave"] == ["JD", "KC"]
    lie.must("Hen", "play", turn=4, cards=["7S"], rank="7")
    lie.wait(6)
    assert lie.view("Hen")["you"]["gave"] == lie.view("Hare")["you"]["got"] == []


@pytest.mark.parametrize("card", ["AS", "9S"])
def test_a_reveal_says_that_it_was_a_last_play_whatever_its_verdict(evening, card):
    evening.join(*NAMES).rules(preset="payback").deal(card, "2S", "3S", "7S 7H JD")
    evening.must("Fox", "play", turn=1, cards=[card], rank="A")
    told = evening.view()["stakes"]
    evening.must("Hen", "challenge", turn=1)
    assert (evening.view()["last_play"], evening.view()["stakes"]) == (True, told)
