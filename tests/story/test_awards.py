"""Who earns which award."""

from collections import Counter

import pytest
from msgspec.structs import replace

from cheatparty.story.awards import Award, awards
from cheatparty.story.plays import Figures, figures

from ..game.script import players
from .stories import BEAR, FOX, HARE, long_story, payback_story, short_story

NOTHING = Figures(*[0] * 10)


def given(*seats, seated=None):
    """The awards by kind, for seats that are each described by the figures that are not zero."""
    counted = [replace(NOTHING, **own) for own in seats]
    return {each.kind: each for each in awards(counted, seated or players(len(seats)))}


def test_everyone_gets_a_first_award_before_anyone_gets_a_second():
    assert awards(figures(short_story().log), players(3)) == [
        Award("smoothest", BEAR, 1, 1),  # Tied with Hare.
        Award("brazen", FOX, 1, 2),
        Award("jumpy", HARE, 1, 1),
        Award("sharpest", BEAR, 1, 1),
        Award("smuggler", HARE, 3, None),
        Award("collector", FOX, 4, None),
    ]


def test_seven_of_eight_is_smoother_than_one_of_one():
    won = given({"lies": 1, "lies_through": 1}, {"lies": 8, "lies_through": 7}, {})
    assert won["smoothest"] == Award("smoothest", BEAR, 7, 8)


def test_being_wrong_more_often_than_right_makes_nobody_a_lie_detector():
    won = given({"challenges": 5, "challenges_right": 2}, {}, {})
    assert list(won.values()) == [Award("jumpy", FOX, 3, 5)]


def test_nobody_is_teased_for_what_they_did_only_half_the_time():
    half = {"lies": 6, "lies_caught": 3, "challenges": 2, "challenges_right": 1}
    assert not given(half, half, half).keys() & {"open_book", "jumpy"}
    assert given({"lies": 6, "lies_caught": 4}, {}, {})["open_book"].count == 4


def test_forced_lies_and_chosen_lies_earn_different_awards():
    won = given({"lies": 6, "lies_forced": 6}, {"lies": 3, "lies_forced": 1}, {"plays": 9})
    assert list(won.values()) == [
        Award("brazen", BEAR, 2, 3),
        Award("saint", HARE, 9, None),
        Award("reluctant", FOX, 6, None),
    ]


def test_the_trusting_player_missed_only_other_peoples_lies():
    liar = {"lies": 4, "lies_through": 4, "challenges": 1}
    assert given(liar, {"lies": 1, "lies_through": 1}, {"challenges": 1})["trusting"].count == 4


def test_an_award_is_not_passed_down_to_someone_who_did_not_lead():
    leader = {"lies": 5, "lies_through": 5, "smuggled": 9}
    won = given(leader, {"lies": 1, "lies_forced": 1, "smuggled": 2, "challenges": 1}, {})
    assert [kind for kind, each in won.items() if each.seat == FOX] == ["smoothest", "brazen"]
    assert "smuggler" not in won


def test_whoever_handed_liars_most_cards_is_paid_in_full():
    assert Award("avenger", FOX, 2, None) in awards(figures(payback_story().log), players(3))


def test_a_person_wins_a_tie_with_a_bot():
    fox, *others = players(3)
    won = given({"picked_up": 9}, {"picked_up": 9}, {}, seated=[replace(fox, bot=True), *others])
    assert won["collector"].seat == BEAR


def test_a_game_in_which_nothing_happened_has_no_awards():
    assert given({}, {}, {}) == {}


@pytest.mark.parametrize("seats", [3, 5, 12])
def test_awards_are_spread_round_a_table_of_any_size(seats):
    won = awards(figures(long_story(seats, 120).log), players(seats))
    held = Counter(award.seat for award in won)
    assert len(won) <= max(6, seats)
    assert len(held) >= 3
    assert max(held.values()) <= 2
