"""Plays and figures, on games small enough to count by eye."""

import pytest

from cheatparty.game.events import Challenged
from cheatparty.story.plays import Figures, figures, plays

from ..game.script import Script
from .stories import BEAR, FOX, HARE, payback_story, short_story


def test_each_seat_gets_its_own_figures():
    assert figures(short_story().log) == [
        Figures(
            plays=3,
            lies=2,
            lies_forced=1,
            lies_through=1,
            lies_caught=1,
            smuggled=1,
            challenges=0,
            challenges_right=0,
            wrongly_accused=0,
            picked_up=4,
        ),
        Figures(
            plays=3,
            lies=1,
            lies_forced=0,
            lies_through=1,
            lies_caught=0,
            smuggled=1,
            challenges=1,
            challenges_right=1,
            wrongly_accused=1,
            picked_up=0,
        ),
        Figures(
            plays=2,
            lies=1,
            lies_forced=1,
            lies_through=1,
            lies_caught=0,
            smuggled=3,
            challenges=1,
            challenges_right=0,
            wrongly_accused=0,
            picked_up=4,
        ),
    ]


def test_a_play_knows_the_pile_at_stake_and_whether_it_emptied_the_hand():
    records = plays(short_story().log)
    assert [play.pile for play in records] == [2, 4, 3, 4, 1, 3, 4, 6]
    assert [play.number for play in records if play.last] == [8]


def test_false_cards_come_last():
    game = Script("AS 9C", "AH 2S 3S", "4S").turn("AS").turn("AH 2S").end()
    assert plays(game.log)[1].cards == ("2S", "AH")


@pytest.mark.parametrize(
    ("house_rules", "bear_holds", "forced"),
    [
        ({}, "9S KS", True),
        ({}, "9S 2S", False),
        ({"jokers": True}, "9S XX", False),
        ({"order": "down"}, "9S KS", False),
        ({"order": "down"}, "9S 2S", True),
        ({"order": "near"}, "9S KS", False),
        ({"order": "near"}, "9S QS", True),
        ({"order": "same"}, "9S 2S", True),
        ({"order": "same", "passing": True}, "9S 2S", False),
    ],
)
def test_a_lie_is_forced_only_with_no_true_play_and_no_pass(house_rules, bear_holds, forced):
    game = Script("AS 5S", bear_holds, "4S", **house_rules).turn("AS", "A")
    game.turn("9S", game.game.ranks[-1]).end()
    lie = plays(game.log)[1]
    assert (lie.lie, lie.forced) == (True, forced)


def test_passing_is_no_way_out_on_an_empty_pile():
    game = Script("9S 5S", "2S", "4S", passing=True).turn("9S").end()
    assert plays(game.log)[0].forced


def test_a_lie_is_never_forced_when_any_rank_may_be_claimed():
    game = Script("9S 5S", "2S", "4S", order="same").turn("9S", "K").end()
    assert not plays(game.log)[0].forced


def test_a_joker_is_no_lie():
    game = Script("XX AS 5S", "2S", "4S", jokers=True).turn("XX AS", challenger=BEAR).end()
    fox, bear, _ = figures(game.log)
    assert (fox.lies, fox.wrongly_accused, bear.picked_up) == (0, 1, 2)


def test_a_retired_pile_is_picked_up_by_nobody_and_its_lies_got_through():
    game = Script("9S 8S 2H 5S", "2S", "4S", passing=True).turn("9S 8S")
    game.pass_().pass_().pass_().turn("2H", challenger=HARE).end()
    counted = figures(game.log)
    assert [own.plays for own in counted] == [2, 0, 0]
    assert [own.picked_up for own in counted] == [0, 0, 1]
    assert counted[FOX].lies_through == 1


def test_twin_cards_of_two_decks_each_count():
    game = Script("9S 9S AS", "2S", "4S", decks=2).turn("9S 9S").end()
    assert figures(game.log)[FOX].smuggled == 2


def test_figures_run_on_after_the_first_player_is_out():
    game = Script("AS", "9S", "3S 4S", "5S 6S", ending="places").turn("AS").turn("9S")
    assert [own.lies_through for own in figures(game.log)] == [0, 1, 0, 0]


def test_a_game_ended_before_any_play_counts_nothing():
    game = Script("AS", "2S", "3S").end()
    assert plays(game.log) == []
    assert figures(game.log) == [Figures(*[0] * 10)] * 3


def test_a_lie_whose_window_the_host_cut_short_neither_got_through_nor_was_caught():
    fox = figures(Script("9S 5S", "2S", "3S").play("9S").end().log)[FOX]
    assert (fox.lies, fox.lies_through, fox.lies_caught) == (1, 0, 0)


def test_a_lie_got_through_if_the_host_ended_the_game_after_its_window():
    assert figures(Script("9S 5S", "2S", "3S").turn("9S").end().log)[FOX].lies_through == 1


def test_a_challenge_counts_if_the_host_ended_the_game_during_its_reveal():
    game = Script("9S 5S", "2S", "3S").play("9S").guess(7, lie=True).challenge(HARE).end()
    fox, _, hare = figures(game.log)
    assert (fox.lies_caught, fox.picked_up, hare.challenges_right) == (1, 1, 1)


def test_a_stored_verdict_stands_even_if_todays_rules_would_judge_otherwise():
    game = Script("AS 5S", "2S", "3S").play("AS")
    game.record([Challenged(1, challenger=BEAR, lie=True, taker=FOX)]).end()
    (play,) = plays(game.log)
    assert (play.caught, play.wrongly_accused, play.taker) == (True, False, FOX)
    assert [own.challenges_right for own in figures(game.log)] == [0, 1, 0]


def test_under_payback_a_play_records_what_was_really_at_stake_and_what_was_paid():
    records = plays(payback_story().log)
    assert [(play.pile, play.paid) for play in records[:3]] == [(2, 0), (3, 0), (3, 2)]
    assert records[2].hand_sizes == (2, 3, 10)
    fox, _, hare = figures(payback_story().log)
    assert (fox.paid, hare.picked_up, hare.paid) == (2, 3, 0)
