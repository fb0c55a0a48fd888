"""The croupier knows the old feuds."""

from tests.commentary.listening import keys, remarks, said

OLD_SCORE = ("rivals", {"name": "Bear", "other": "Fox", "count": 2, "back": 1})


def test_he_says_one_true_thing_as_rivals_sit_down_and_not_again_that_evening(family):
    assert said(family.next_evening().join("Fox", "Hare")) is None
    assert said(family.join("Bear")) == OLD_SCORE
    assert said(family.must("Bear", "leave")) is None
    family.join("Bear").restart().wake("Fox", "Bear", "Hare").deal().end().deal()
    assert not any("rivals" in key for key in keys(family))
    assert said(family.next_evening().join("Bear", "Fox")) == OLD_SCORE


def test_a_feud_that_began_tonight_waits_for_its_game_to_end_and_the_next_deal(family):
    assert not any("rivals" in key for key in keys(family))
    assert said(family.deal()) == OLD_SCORE
    remark = family.view()["remark"]
    assert family.restart().view()["remark"] == remark


def test_he_uses_the_names_that_they_go_by_tonight(family):
    family.must("Bear", "join", name="Dad").next_evening().join("Fox", "Bear")
    assert said(family) == OLD_SCORE


def test_a_greater_feud_gets_a_remark_of_its_own(family):
    family.deal("5S 6S 7S AS", "2S 3S 8S", "4S 9S TS")
    for cards, caller in (("5S", "Hare"), ("2S", None), ("4S", "Fox"), ("6S", "Hare")):
        family.turn(cards, challenger=caller)
    family.turn("3S").turn("9S", challenger="Fox").end()
    family.next_evening().join("Fox", "Bear", "Hare")
    assert [remark["values"]["back"] for remark, _ in remarks(family)] == [1, 2]
