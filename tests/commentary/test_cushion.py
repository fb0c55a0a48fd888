"""Nothing teases someone with a cushion, and everyone is shown their true stakes."""

import pytest

from cheatparty.story.awards import TEASING

from .listening import remarks


@pytest.mark.parametrize("cushion", [False, True])
def test_a_child_who_keeps_calling_wrongly_gets_no_line_award_or_moment_for_it(evening, cushion):
    evening.join("Fox", "Bear", "Hare").rules(lead="winner")
    evening.must("Fox", "cushion", player=evening.id_of("Hare"), on=cushion)
    evening.deal(" ".join(f"{rank}S" for rank in "A23456789TJQK"), "2H 3H", "4H 5H")
    for rank in "A23456789TJ":
        evening.turn(f"{rank}S", challenger="Hare")
    recap = evening.end().view()["result"]["recap"]
    assert [
        any("Hare" in remark["values"].values() for remark, _ in remarks(evening)),
        any(each["seat"] == 2 and each["kind"] in TEASING for each in recap["awards"]),
        any(each["taker"] == 2 for each in recap["moments"]),
    ] == [not cushion] * 3


def test_the_stakes_that_are_shown_for_a_cushion_are_those_that_it_pays(evening):
    evening.join("Fox", "Bear", "Hare", "Owl").must("Fox", "cushion", player=evening.id_of("Hare"))
    evening.deal("AS AH AD AC 9S", "2S 2H 7S", "3S", "4S").turn("AS AH AD AC").play("2S 2H")
    view = evening.view()
    assert [(each["seat"], each["caller_takes"]) for each in view["lower_stakes"]] == [(2, 3)]
    assert view["stakes"]["caller_takes"] == 6
    assert evening.challenge("Hare").view()["reveal"]["taken"] == 3
