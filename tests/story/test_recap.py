"""The recap as a whole, and its chart."""

import json

import pytest

from cheatparty.story.plays import plays
from cheatparty.story.recap import recap

from ..game.script import Script
from .stories import FOX, HARE, long_story, short_story


def test_the_chart_has_every_hand_after_every_play_and_marks_the_challenges():
    assert recap(short_story().log)["chart"] == {
        "plays": [0, 1, 2, 3, 4, 5, 6, 7, 8],
        "hands": [
            [6, 4, 4, 4, 7, 7, 7, 6, 6],
            [5, 5, 3, 3, 3, 2, 2, 2, 0],
            [6, 6, 10, 7, 7, 7, 5, 5, 5],
        ],
        "challenges": [
            {"play": 2, "taker": HARE, "lie": False},
            {"play": 4, "taker": FOX, "lie": True},
        ],
    }


def test_a_game_ended_before_any_play_has_only_its_players_and_their_deal():
    story = recap(Script("AS 2S", "3S", "4S").end().log)
    assert story["players"][FOX] == {"name": "Fox", "character": "fox", "bot": False}
    assert story["chart"] == {"plays": [0], "hands": [[2], [1], [1]], "challenges": []}
    assert story["moments"] == story["awards"] == []


@pytest.mark.parametrize("seats", [3, 12])
def test_a_game_of_a_thousand_plays_has_a_small_recap_with_a_true_chart(seats):
    game = long_story(seats, 1000)
    story, records = recap(game.log), plays(game.log)
    assert len(json.dumps(story, separators=(",", ":"))) < 6000

    chart = story["chart"]
    assert (chart["plays"][0], chart["plays"][-1]) == (0, 1000)
    assert [line[-1] for line in chart["hands"]] == [len(hand) for hand in game.game.hands]
    marked = [records[mark["play"] - 1] for mark in chart["challenges"]]
    unmarked = [play for play in records if play.taker is not None and play not in marked]
    assert min(play.pile for play in marked) >= max(play.pile for play in unmarked)
    for play in marked:
        line, point = chart["hands"][play.taker], chart["plays"].index(play.number)
        played = len(play.cards) if play.lie else 0
        assert line[point] - line[point - 1] == play.pile - played
