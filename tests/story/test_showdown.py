"""What is told of a Showdown afterwards: in its recap and replay, a match, and the household."""

from contextlib import closing

import pytest

from cheatparty.story.awards import awards
from cheatparty.story.plays import Figures, figures
from cheatparty.story.recap import recap
from tests.household.conftest import Evenings

from ..game.script import Script, players
from .stories import BEAR, FOX, HARE, lift, next_round, replay, short_story, showdown_story


def pick(records, *fields):
    return [tuple(each[field] for field in fields) for each in records]


def test_the_figures_count_rounds_and_dishes_and_no_call_that_the_table_made():
    fox, bear, hare = figures(showdown_story().log)
    lie = {"plays": 2, "lies": 1}
    assert fox == Figures(
        **lie, lies_through=1, smuggled=2, challenges=1, challenges_right=1, rounds=4, pies_served=2
    )
    assert bear == Figures(
        **lie, lies_forced=1, lies_caught=1, wrongly_accused=1, rounds=4, escapes=1, pies=1
    )
    assert (hare.rounds, hare.challenges, hare.escapes, hare.pies) == (2, 1, 1, 1)


def test_each_round_says_who_was_wrong_at_what_odds_and_what_came_of_it():
    rounds = recap(showdown_story().log)["rounds"]
    assert pick(rounds, "play", "right", "wrong", "lie", "by_table", "dishes", "pie") == [
        (2, BEAR, HARE, False, False, 6, False),
        (3, FOX, HARE, True, False, 5, True),
        (4, FOX, BEAR, False, True, 6, False),
        (5, FOX, BEAR, True, True, 5, True),
    ]
    assert recap(short_story().log)["rounds"] == []


def test_a_round_that_was_ended_before_its_lift_has_no_pie_and_no_escape():
    told = recap(Script("AS QS", "KS", game="showdown").play("AS").challenge(BEAR).end().log)
    assert pick(told["rounds"], "wrong", "pie") == [(FOX, None)]
    assert pick(told["figures"], "escapes", "pies") == [(0, 0)] * 2


def test_the_moments_end_with_the_last_pie_and_have_no_pile():
    moments = recap(showdown_story().log)["moments"]
    assert pick(moments, "kind", "round", "pile", "dishes", "pie") == [
        ("boldest_lie", 1, 0, 6, None),
        ("wrong_call", 1, 0, 6, False),
        ("last_pie", 4, 0, 5, True),
    ]


def test_the_narrowest_escape_is_a_moment_and_an_empty_hand_is_no_way_out():
    game = Script("AS", "KS QS", "QD", game="showdown").turn("AS")
    for dish in (5, 4, 3, 2, 1):
        next_round(lift(game.play("KS").challenge(HARE), dish), "AS", "KS QS", "QD")
    moments = pick(recap(game.end().log)["moments"], "kind", "dishes")
    assert ("narrow_escape", 2) in moments
    assert "lied_out" not in dict(moments)


def test_the_winner_who_was_never_wrong_is_spotless():
    won = awards(figures(showdown_story().log), players(3))
    assert [(each.seat, each.count) for each in won if each.kind == "spotless"] == [(FOX, 4)]


def test_luck_and_pies_earn_awards_and_nobody_is_too_trusting():
    seats = [
        Figures(rounds=6, escapes=3, pies=1),
        Figures(rounds=6, escapes=1, pies_served=2, lies_through=4, lies=9),
        Figures(rounds=1, pies=1),
    ]
    won = {each.kind: each.seat for each in awards(seats, players(3))}
    assert won == {"charmed": FOX, "baker": BEAR, "unlucky": HARE, "brazen": BEAR}


def test_the_replay_deals_each_round_and_shows_every_lift_and_where_the_pies_were():
    game = replay(showdown_story().log)
    assert " ".join(step["is"] for step in game["steps"]) == (
        "round play play challenge lift round play challenge lift knock_out "
        "round play challenge lift round play challenge lift knock_out"
    )
    steps = {kind: [] for kind in ("round", "play", "challenge", "lift", "knock_out")}
    for step in game["steps"]:
        steps[step["is"]].append(step)
    assert steps["round"][0]["hands"] == game["hands"]
    assert pick(steps["round"], "round", "rank", "seat", "hands")[2] == (
        3,
        "Q",
        FOX,
        [["QS"], ["KS", "KH"], []],
    )
    assert pick(steps["challenge"], "by_table") == [(False,), (False,), (True,), (True,)]
    assert pick(steps["lift"], "seat", "dish", "pie", "dishes")[1] == (
        HARE,
        0,
        True,
        [0, 1, 2, 4, 5],
    )
    assert pick(steps["knock_out"], "seat", "place") == [(HARE, 3), (BEAR, 2)]
    assert (game["dishes"], game["pies"]) == ([6, 6, 6], [0, 0, 0])


@pytest.fixture
def duel():
    with closing(Evenings()) as evenings:
        yield evenings.join("Fox", "Bear").must("Fox", "rules", preset="showdown")


def test_a_card_counts_the_pie_and_no_pickup_or_catch_that_the_table_made(duel):
    duel.deal("AS", "QS").play("AS").move_on().move_on().move("Fox", "lift", dish=0).move_on()
    duel.must("Fox", "end")
    fox, bear = duel.card("Fox"), duel.card("Bear")
    assert (fox["pies"], fox["caught_by"], fox["bests"]) == (1, [], {})
    assert (bear["pies"], bear["wins"], bear["catches"], bear["challenges"]) == (0, 1, [], 0)
    assert duel.records() == {}


def test_a_match_of_showdowns_honours_the_most_escapes_and_no_pickup(duel):
    duel.must("Fox", "match", games=2)
    for escapes in (3, 2):
        duel.deal()
        for pie in [False] * escapes + [True] * 3:
            duel.lose_a_round("Fox", pie=pie)
    honours = pick(duel.view()["match"]["awards"], "kind", "name", "count")
    assert [each for each in honours if each[0] != "best_lie"] == [
        ("escapes", "Fox", 3),
        ("feud", "Fox", 11),
    ]
