"""One test for each numbered rule in docs/rules.md. Rule 9 and the rulings are in tests/party."""

from collections import Counter
from random import Random

import pytest

from cheatparty.game import rules
from cheatparty.game.cards import RANKS, new_deck
from cheatparty.game.house_rules import HouseRules
from cheatparty.game.moves import Challenge, Play
from cheatparty.game.state import fold
from cheatparty.party.dealer import shuffling_dealer
from tests.game.script import Script, hand, players, refusal_of


def shuffled_game(seats, seed=0):
    return fold(shuffling_dealer(Random(seed))(HouseRules(), players(seats), 1))


@pytest.mark.parametrize("seats", range(3, 9))
def test_rule_1_three_to_eight_players_share_one_deck_without_jokers(seats):
    dealt = [card for cards in shuffled_game(seats).hands for card in cards]
    assert sorted(dealt) == sorted(rank + suit for rank in "A23456789TJQK" for suit in "SHDC")


def test_rule_1_the_first_to_hold_no_cards_wins():
    game = Script("AS 5S", "2S", "3S").turn("AS").turn("2S").game
    assert (game.phase, game.ending.places[0]) == ("over", (1,))


def test_rule_2_cards_are_dealt_one_at_a_time_clockwise():
    deck = ["AS", "2S", "3S", "4S", "5S", "6S", "7S"]
    game = fold(rules.deal("id", HouseRules(), players(3), deck, first=1, turn=1))
    assert game.hands == (hand("3S 6S"), hand("AS 4S 7S"), hand("2S 5S"))


def test_rule_2_some_hands_are_one_card_larger():
    assert sorted(map(len, shuffled_game(5).hands)) == [10, 10, 10, 11, 11]


def test_rule_2_the_deck_is_shuffled_and_the_first_player_drawn_at_random():
    games = [shuffled_game(4, seed) for seed in range(400)]
    assert len({game.hands for game in games}) == 400
    firsts = Counter(game.to_play for game in games)
    assert all(70 < firsts[seat] < 130 for seat in range(4))


def test_rule_3_claims_run_from_aces_to_kings_and_start_again():
    deck = new_deck(1, jokers=False)
    script = Script(*(" ".join(deck[seat::3]) for seat in range(3)))
    claimed = ""
    for _ in range(15):
        script.turn(script.game.hands[script.game.to_play][0])
        claimed += script.game.play.rank
    assert claimed == "A23456789TJQKA2"


@pytest.mark.parametrize("rank", RANKS[1:])
def test_rule_3_no_other_rank_can_be_claimed(rank):
    assert refusal_of(Script("AS", "2S", "3S").play, "AS", rank) == "bad_rank"


def test_rule_4_a_play_has_no_upper_limit_and_may_be_any_cards_even_with_the_rank_in_hand():
    game = (
        Script("AS 2H 3H 4H 5H 6H 7H 8H 9H TH", "2S", "3S").play("2H 3H 4H 5H 6H 7H 8H 9H TH").game
    )
    assert (len(game.pile), game.hands[0], game.play.rank) == (9, hand("AS"), "A")


def test_rule_4_there_is_no_passing_and_no_empty_play():
    script = Script("AS 5S", "2S", "3S").turn("AS")
    assert refusal_of(script.pass_) == "no_passing"
    assert refusal_of(script.play, "") == "no_cards"


@pytest.mark.parametrize("cards", ["AS AS", "2S", "AS ZZ", "XX", "as"])
def test_rule_4_the_count_is_true_because_only_cards_in_hand_can_be_played(cards):
    assert refusal_of(Script("AS 5S", "2S", "3S").play, cards) == "not_your_cards"


@pytest.mark.parametrize("challenger", [1, 2, 3])
def test_rule_5_any_other_player_may_challenge(challenger):
    game = Script("AS 5S", "2S", "3S", "4S").play("AS").challenge(challenger).game
    assert game.challenge.challenger == challenger


def test_rule_5_a_challenge_is_for_another_seats_latest_play_only():
    script = Script("AS 5S", "2S 6S", "3S")
    assert refusal_of(script.challenge, 1) == "too_early"
    assert refusal_of(script.play("5S").challenge, 0) == "own_play"
    assert refusal_of(script.move_on().play("2S").move, 2, Challenge(1)) == "too_late"


def test_rule_5_only_the_challenged_play_is_judged():
    game = Script("AS 5S", "2S 6S", "3S").turn("5S").play("2S").challenge(2).game
    assert not game.challenge.lie


def test_rule_6_one_false_card_gives_the_player_the_whole_pile():
    game = Script("AS 5S", "2S 2H 2D 9C KC", "3S").turn("AS").play("2S 2H 2D 9C").challenge(2).game
    assert game.hands == (hand("5S"), hand("AS 2S 2H 2D 9C KC"), hand("3S"))
    assert game.pile == ()


def test_rule_6_a_true_play_gives_the_challenger_the_whole_pile():
    game = Script("AS 5S", "2S 2H KC", "3S").turn("AS").play("2S 2H").challenge(2).game
    assert game.hands == (hand("5S"), hand("KC"), hand("AS 2S 2H 3S"))


@pytest.mark.parametrize(("cards", "challenger"), [("AS", None), ("AS", 2), ("5S", 2)])
def test_rule_7_the_next_seat_plays_the_next_rank_whatever_happened(cards, challenger):
    game = Script("AS 5S", "2S", "3S").turn(cards, challenger=challenger).game
    assert (game.to_play, game.ranks) == (1, ("2",))


def test_rule_7_nobody_plays_out_of_turn():
    assert refusal_of(Script("AS", "2S", "3S").move, 1, Play(1, ("2S",))) == "not_your_turn"


@pytest.mark.parametrize(("card", "challenger"), [("AS", 1), ("AS", None), ("9S", None)])
def test_rule_8_a_last_play_wins_if_it_is_true_or_unchallenged(card, challenger):
    script = Script(card, "2S", "3S").play(card)
    assert script.game.phase == "challenge"
    if challenger:
        script.challenge(challenger)
    assert script.move_on().game.ending.places[0] == (0,)


def test_rule_8_a_liar_caught_on_a_last_play_takes_the_pile_and_plays_on():
    game = Script("9S", "2S", "3S").turn("9S", challenger=2).game
    assert (game.phase, game.hands[0], game.to_play) == ("play", hand("9S"), 1)
