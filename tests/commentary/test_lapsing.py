"""A remark leaves the view as soon as it is no longer true, or is in the way."""

from .listening import remarks, said

FIFTEEN = "2H 2D 2C 5H 5D 5C 6H 6D 6C 7H 7D 7C 8H 8D 8C"


def long_hands(evening):
    """Three small plays have been made, and Fox can make the pile huge."""
    evening.join("Fox", "Bear", "Hare").deal(f"AS {FIFTEEN} KS KH", "2S 5S 8S JS", "3S 6S 9S QS")
    return evening.turn("AS").turn("2S").turn("3S")


def test_the_size_of_the_pile_is_said_as_it_lands_and_lapses_with_the_next_play(evening):
    long_hands(evening).play(FIFTEEN)
    assert said(evening) == ("huge_pile", {"count": 18})
    evening.move("Bear", "play_next", cards=["5S"]).wait(4)
    assert evening.view()["pile"] == 19
    shown = [view for view in evening.devices[None].views if view["remark"]]
    piles = {view["pile"] for view in shown if "huge_pile" in view["remark"]["key"]}
    assert piles == {18}


def test_a_call_ends_the_remark_before_it(trio):
    assert said(trio.play("AS AH")) == ("deal", {})
    assert said(trio.challenge("Bear")) is None


def test_a_remark_on_a_verdict_outlasts_the_reveal_but_not_the_game(evening):
    long_hands(evening).turn(FIFTEEN, challenger="Bear")
    assert said(evening) == ("big_pickup", {"name": "Fox", "count": 18})
    assert said(evening.must("Fox", "end")) is None


def test_a_last_card_is_not_spoken_of_once_it_has_been_played(evening):
    evening.join("Fox", "Bear", "Hare").deal("AS 4S 7S", "2S 5S 8S 9S", "3S 6S 9H TH")
    evening.turn("AS").turn("2S").turn("3S").turn("4S").turn("5S").turn("6S")
    assert said(evening) == ("last_card", {"name": "Fox"})
    assert said(evening.play("7S")) is None


def test_a_taught_lap_is_not_greeted(evening):
    evening.join("Fox", "Bear", "Hare").must("Fox", "demo", on=True).wait(50)
    assert evening.deal().view()["taught"]
    assert remarks(evening) == []
