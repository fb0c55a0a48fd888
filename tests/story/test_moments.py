"""Which plays the recap shows again."""

from cheatparty.story.moments import Moment, moments
from cheatparty.story.plays import plays

from ..game.script import Script
from .stories import BEAR, FOX, HARE, short_story


def told(game):
    return [(moment.kind, moment.play) for moment in moments(plays(game.log))]


def test_the_three_best_moments_are_told_in_the_order_they_happened():
    assert moments(plays(short_story().log)) == [
        Moment("wrong_call", 2, BEAR, "2", ("2S", "2H"), False, False, HARE, HARE, 4, 0),
        Moment("boldest_lie", 3, HARE, "3", ("9H", "TC", "QS"), True, True, None, None, 3, 0),
        Moment("lied_out", 8, BEAR, "8", ("8D", "JC"), True, False, None, None, 6, 0),
    ]


def test_an_honest_game_without_a_challenge_has_no_moments():
    assert told(Script("AS 5S", "2S", "3S").turn("AS").turn("2S")) == []


def test_one_play_is_never_told_twice():
    assert told(Script("AS 9S", "2S", "3S").turn("AS 9S")) == [("boldest_lie", 1)]


def test_a_chosen_lie_is_bolder_than_a_forced_one_on_a_bigger_pile():
    game = Script("AS 9S", "8S 7S", "3S").turn("9S").turn("8S").end()
    assert told(game) == [("boldest_lie", 1), ("steady_nerve", 2)]


def test_a_caught_last_play_is_a_foiled_exit():
    game = Script("9S", "2S", "3S").turn("9S", challenger=BEAR).end()
    assert told(game) == [("foiled_exit", 1)]


def test_false_cards_among_true_ones_were_slipped_in():
    game = Script("AS 9S 5S", "8S 7S 6S", "3S").turn("AS 9S").turn("8S 7S").end()
    assert told(game) == [("slipped_in", 1), ("boldest_lie", 2)]


def test_the_costliest_wrong_call_is_the_one_that_took_most_cards():
    game = Script("AS 5S", "2S 2H 6S", "3S 7S").turn("AS", challenger=BEAR)
    game.turn("2S 2H", challenger=FOX).turn("3S", challenger=FOX).end()
    assert told(game) == [("wrong_call", 2)]


def test_a_smaller_moment_beats_a_second_one_for_the_same_player():
    game = Script("8S 9S TS 4S 4H QS KS", "2S 2H 2D 5S", "3S 7S 7H")
    game.turn("8S 9S TS")  # Fox's boldest lie.
    game.turn("2S 2H 2D", challenger=HARE)  # Hare's wrong call: 6 + 5.
    game.turn("7S 7H 8S 9S TS", challenger=BEAR)  # Bear's catch: 5.
    game.turn("4S 4H QS").end()  # Fox again, slipping one in: (3 + 5) / 2.
    assert told(game) == [("boldest_lie", 1), ("wrong_call", 2), ("best_catch", 3)]


def test_a_lie_that_the_host_cut_short_is_no_moment():
    assert told(Script("9S 5S", "2S", "3S").play("9S").end()) == []
