"""What is said in a Showdown. A rigged round is of queens, and every pie is under dish 0."""

import re
from contextlib import closing

import pytest

from tests.evening import Evening

from .listening import keys, play_on, remarks, said, seat_bots
from .test_lines import lines

OF_OTHER_GAMES = re.compile(r"pile|pick|more cards|out of cards|last card|hand\b", re.IGNORECASE)


def forfeit(evening):
    """Fox has to lift a dish."""
    evening.join("Fox", "Bear", "Hare").rules(preset="showdown").deal("AS QS", "KS QH", "QD KH")
    return evening.play("AS").challenge("Bear").move_on()


def test_it_is_greeted_as_itself(evening):
    evening.join("Fox", "Bear").rules(preset="showdown").deal()
    assert said(evening) == ("showdown", {})


def test_nothing_said_before_the_next_deal_depends_on_what_is_under_the_lid():
    def lifting(dish):
        with closing(Evening()) as evening:
            forfeit(evening).move("Fox", "lift", dish=dish).move_on()
            views = evening.devices[None].views
            return [view["remark"] for view in views if view["round"] == 1], said(evening)

    (with_a_pie, afterwards), (with_none, _) = lifting(0), lifting(1)
    assert with_a_pie == with_none
    assert afterwards == ("duel", {"name": "Bear", "other": "Hare"})


def test_the_odds_are_those_of_the_dishes_that_were_brought():
    told = []
    for seed in range(4):
        with closing(Evening(seed=seed)) as evening:
            play_on(seat_bots(evening, regulars=4).rules(preset="showdown").deal())
            told += [each for each in remarks(evening) if each[1]["forfeit"]]
    assert {view["forfeit"]["dish"] for _, view in told} == {None}
    odds = [(remark, view) for remark, view in told if ".odds." in remark["key"]]
    assert odds
    for remark, view in odds:
        assert remark["values"]["count"] == len(view["seats"][view["forfeit"]["seat"]]["dishes"])


@pytest.mark.parametrize("seed", range(3))
def test_the_cast_and_the_croupier_speak_of_pies_and_never_of_piles(seed):
    with closing(Evening(seed=seed)) as evening:
        seat_bots(evening, "pip", "lulu", "brutus", "truffle", "finn").rules(preset="showdown")
        spoken = keys(play_on(evening.deal()))
    assert any(key.startswith("cast.") and ".pied." in key for key in spoken)
    assert ".clean." in spoken[-1]
    assert [key for key in spoken if OF_OTHER_GAMES.search(lines("en")[key])] == []


def test_a_game_that_is_cut_short_has_no_clean_face_to_praise(evening):
    assert said(forfeit(evening).must("Fox", "end")) is None
