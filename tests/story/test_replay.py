"""The replay's JSON."""

import pytest

from cheatparty.game.cards import in_order, without

from ..game.script import Script
from .stories import BEAR, FOX, HARE, long_story, payback_story, replay, short_story


def game_with_passes():
    game = Script("9S 2H", "XX 5S 6S", "3S 7S", "8S", passing=True, jokers=True, ending="places")
    game.turn("9S").pass_().pass_().pass_().pass_().turn("2H")
    return game.turn("XX", challenger=HARE).end()


def test_plays_list_each_claim_its_cards_and_its_challenger():
    assert replay(short_story().log)["plays"][:2] == [
        {
            "turn": 1,
            "seat": FOX,
            "rank": "A",
            "cards": ["AS", "9C"],
            "lie": True,
            "challenger": None,
        },
        {
            "turn": 2,
            "seat": BEAR,
            "rank": "2",
            "cards": ["2S", "2H"],
            "lie": False,
            "challenger": HARE,
        },
    ]


def test_steps_tell_passes_a_retired_pile_and_going_out():
    game = replay(game_with_passes().log)
    assert [(step["is"], step.get("seat")) for step in game["steps"]] == [
        ("play", FOX),
        *[("pass", seat) for seat in (BEAR, HARE, 3, FOX)],
        ("retire", None),
        ("play", FOX),
        ("out", FOX),
        ("play", BEAR),
        ("challenge", HARE),
    ]
    assert [play["turn"] for play in game["plays"]] == [1, 6, 7]
    assert (game["how"], game["winners"], game["places"]) == ("host", [0], [[0], [3], [1], [2]])


def test_a_play_step_says_whether_its_lie_was_forced_and_got_through():
    steps = [step for step in replay(short_story().log)["steps"] if step["is"] == "play"]
    assert [step["play"] for step in steps if step["forced"]] == [2, 3]
    assert [step["play"] for step in steps if step["through"]] == [0, 2, 7]


def test_a_right_call_under_payback_is_a_pickup_a_payment_and_a_sweep():
    steps = replay(payback_story().log)["steps"]
    assert [(step["is"], *step["move"].values()) for step in steps[3:6]] == [
        ("challenge", ["2S", "2H", "9H"], "pile", HARE),
        ("pay", ["5H", "KS"], FOX, HARE),
        ("sweep", ["AS", "9C"], "pile", "retired"),
    ]


@pytest.mark.parametrize(
    "script", [short_story(), game_with_passes(), payback_story(), long_story(12, 200)]
)
def test_following_the_moves_from_the_deal_puts_every_card_where_the_game_left_it(script):
    game = replay(script.log)
    cards = {"pile": (), "retired": (), **dict(enumerate(game["hands"]))}
    for move in (step["move"] for step in game["steps"] if "move" in step):
        cards[move["from"]] = without(cards[move["from"]], move["cards"])
        cards[move["to"]] = (*cards[move["to"]], *move["cards"])
    end = script.game
    expected = {"pile": end.pile, "retired": end.retired, **dict(enumerate(end.hands))}
    for place, held in expected.items():
        assert in_order(cards[place]) == in_order(held)


def test_a_game_that_has_not_ended_has_no_replay():
    with pytest.raises(ValueError, match="hidden until it has ended"):
        replay(Script("AS 2S", "3S", "4S").turn("AS").log)
