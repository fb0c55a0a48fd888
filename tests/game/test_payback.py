"""Payback's two house rules and the cushion, alone and with the other rules."""

from collections import Counter
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from cheatparty.game import ahead, rules
from cheatparty.game.cards import RANKS, new_deck
from cheatparty.game.events import Challenged, Event
from cheatparty.game.house_rules import HouseRules, amend
from cheatparty.game.moves import Challenge, Pass, Play, PlayNext
from cheatparty.game.stakes import highest_stakes, stakes, stakes_taken_up
from cheatparty.game.state import advance, fold
from cheatparty.party.dealer import shuffling_dealer
from tests.chance import any_rules
from tests.game.script import Script, hand, players

FOX, BEAR, HARE = range(3)
HEAPS = ("AS AH AD 4S 4H KS", "2S 2H 2D 5S 5H", "3S 3H 6S 6H QS")


def caught(callers_hand, **house_rules):
    """The game after Hare has caught Fox's first play."""
    script = Script("9S 9H", "2S 2H", callers_hand, **{"payback": 2} | house_rules)
    return script.play("9S", "A").challenge(HARE).game


def heaped(**house_rules):
    """Six true cards lie on the pile, and Hare is to play threes."""
    return Script(*HEAPS, **house_rules).turn("AS AH AD").turn("2S 2H 2D")


@pytest.mark.parametrize("order", ["near", "same"])
def test_a_right_caller_hands_over_the_ranks_that_they_hold_fewest_of(order):
    game = caught("3S 3H 5S 8S 8H KS", order=order)
    assert game.hands == (hand("5S 9S 9H KS"), hand("2S 2H"), hand("3S 3H 8S 8H"))
    assert (game.taken, game.challenge.paid) == (1, hand("5S KS"))


def test_a_caller_with_only_pairs_gives_up_one_pair_and_breaks_none():
    one, other = caught("3S 3H 5S 5H 8S 8H", order="near").challenge.paid
    assert one[0] == other[0]


@pytest.mark.parametrize(
    ("house_rules", "paid"),
    [
        ({}, "TS KS"),  # Hare meets 3 6 9 Q 2 5 8 J A 4 7 T K.
        ({"order": "down"}, "2S 5S"),  # Q 9 6 3 K T 7 4 A J 8 5 2.
        ({"lead": "winner"}, "9S QS"),  # Hare leads: 2 5 8 J A 4 7 T K 3 6 9 Q.
    ],
)
def test_in_a_fixed_order_a_caller_hands_over_the_ranks_that_come_to_them_last(house_rules, paid):
    whole_suit = " ".join(f"{rank}S" for rank in RANKS)
    assert caught(whole_suit, decks=2, **house_rules).challenge.paid == hand(paid)


@pytest.mark.parametrize("order", ["up", "near"])
def test_jokers_are_handed_over_last(order):
    assert caught("3S 3H XX", order=order, jokers=True).hands[HARE] == hand("XX")
    assert caught("3S XX XX", order=order, jokers=True).challenge.paid == hand("3S XX")


@pytest.mark.parametrize(("held", "paid"), [("3S", 0), ("3S 4S", 1), ("3S 4S 5S", 2)])
def test_nobody_hands_over_their_last_card(held, paid):
    game = caught(held, payback=3)
    assert (len(game.challenge.paid), len(game.hands[HARE])) == (paid, 1)


def test_a_wrong_caller_hands_over_nothing_and_is_handed_nothing():
    game = Script(*HEAPS, payback=2).play("AS").challenge(HARE).game
    assert (game.challenge.paid, [len(each) for each in game.hands]) == ((), [5, 5, 6])


def test_with_two_decks_one_of_a_pair_of_twins_can_be_handed_over():
    game = caught("3S 3S 8S 8H 8D", order="near", payback=1, decks=2)
    assert (game.challenge.paid, game.hands[HARE]) == (hand("3S"), hand("3S 8S 8H 8D"))


def test_a_card_that_was_picked_up_and_then_handed_over_is_no_longer_marked():
    script = Script("AS 9S", "2S 9H", "3S 3H", preset="payback", payback=1)
    game = script.turn("AS", "A", challenger=HARE).play("9H", "2").challenge(HARE).game
    assert (game.pickups[HARE], game.pickups[BEAR]) == ((), hand("AS 9H"))


@pytest.mark.parametrize(("cards", "taker"), [("3S 3H", FOX), ("3S QS", HARE)])
def test_the_taker_gets_the_latest_cards_and_the_rest_leave_the_game(cards, taker):
    game = heaped(pickup=5).play(cards).challenge(FOX).game
    assert game.pickups[taker] == hand(f"2S 2H 2D {cards}")
    assert (game.taken, game.pile, game.retired) == (5, (), hand("AS AH AD"))


def test_a_pickup_is_never_less_than_the_challenged_play():
    game = heaped(pickup=3).play("3S 3H 6S 6H").challenge(FOX).game
    assert (game.pickups[HARE], len(game.retired)) == (hand("3S 3H 6S 6H"), 6)


def test_a_pile_within_the_limit_is_picked_up_whole():
    game = heaped(pickup=8).play("3S 3H").challenge(FOX).game
    assert (game.taken, game.retired) == (8, ())


def test_the_card_taken_from_a_parted_play_says_nothing_of_those_left_behind():
    taken = Counter()
    for unseen in new_deck(1, jokers=False):
        script = Script("AS 7S KS 4S", "2S 2H 5S", unseen, pickup=3, decks=2)
        game = script.turn("AS 7S KS").play("2S 2H").challenge(FOX).game
        taken.update(set(game.pickups[FOX]) - {"2S", "2H"})
    assert taken.keys() == {"AS", "7S", "KS"}
    assert min(taken.values()) >= 10


def test_the_single_card_handed_over_says_nothing_of_the_other_singles():
    deck = new_deck(1, jokers=False)
    games = (caught(f"AS 7S KS {card} {card}", order="near", payback=1) for card in deck[4:24])
    assert {game.challenge.paid[0] for game in games} == {"AS", "7S", "KS"}


def test_a_pile_that_was_passed_out_does_not_confuse_the_next_pickup():
    script = Script(*HEAPS, passing=True, pickup=3).turn("AS").pass_().pass_().pass_()
    game = script.turn("4S 4H").play("2S 2H 2D").challenge(HARE).game
    assert (game.pickups[BEAR], game.retired) == (hand("2S 2H 2D"), hand("AS 4S 4H"))


@pytest.mark.parametrize("pickup", [0, 6])
@pytest.mark.parametrize(("cushioned", "taken"), [([FOX], 3), ([HARE, BEAR], None)])
def test_a_cushion_caps_the_pickups_of_that_seat_alone(pickup, cushioned, taken):
    game = heaped(pickup=pickup, cushioned=cushioned).play("3S 3H").challenge(FOX).game
    assert game.taken == (taken or pickup or 8)


def test_a_cushioned_liar_takes_back_the_whole_play_and_is_still_paid():
    game = heaped(payback=2, cushioned=[HARE]).play("3S 3H 6S 6H").challenge(FOX).game
    assert (game.taken, len(game.challenge.paid)) == (4, 2)


def test_a_caught_last_play_is_paid_for_and_the_game_goes_on():
    script = Script("9S", "2S 2H", "3S 4S 5S", payback=2).play("9S").challenge(HARE)
    assert (script.game.was_last_play, script.game.is_last_play) == (True, False)
    assert (script.move_on().game.phase, len(script.game.hands[FOX])) == ("play", 3)


def test_a_call_cancels_a_waiting_play_and_leaves_its_cards_in_the_hand():
    script = Script(*HEAPS, payback=2).play("KS")
    script.record(ahead.decide(script.game, BEAR, PlayNext(1, ("2S",))))
    game = script.challenge(HARE).move_on().game
    assert (ahead.landing(game), game.hands[BEAR]) == ([], hand(HEAPS[BEAR]))


def test_a_game_ended_in_a_reveal_counts_the_cards_that_were_handed_over():
    script = Script("9S 9H", "2S 2H", "3S 4S 5S", payback=2).play("9S").challenge(HARE)
    assert script.end().game.ending.places == ((HARE,), (BEAR,), (FOX,))


def test_a_right_call_on_the_last_turn_of_a_last_lap_can_win_the_game():
    script = Script("AS 4S 5S 6S", "2S 7S 7H", "9S 9H", payback=2)
    script.record(rules.call_last_lap(script.game)).turn("AS").turn("2S")
    assert script.turn("9S", challenger=FOX).game.winners == (FOX,)


def test_in_a_match_a_wrong_call_on_the_last_play_is_forgiven_only_what_was_picked_up():
    script = Script("AS AH AD 4S 4H", "2S 2H 2D 5S", "3S", pickup=3)
    script.game = replace(script.game, in_match=True)
    game = script.turn("AS AH AD").turn("2S 2H 2D").turn("3S", challenger=FOX).game
    assert game.ending.places == ((HARE,), (BEAR,), (FOX,))


def test_the_table_is_told_the_highest_stakes_of_anyone_who_could_call():
    script = Script("AS AH AD 4S", "2S 2H 2D 5S 5H", "3S 6S", payback=3, cushioned=[FOX])
    game = script.turn("AS AH AD").turn("2S 2H 2D").play("3S").game
    assert (stakes(game, FOX), stakes(game, BEAR)) == ((7, 0, 3), (7, 1, 7))
    assert highest_stakes(game) == (7, 1, 7)


def test_a_challenge_stored_before_payback_reads_the_same_and_classic_stores_no_more():
    stored = b'{"is":"Challenged","turn":1,"challenger":2,"lie":true,"taker":0}'
    assert msgspec.json.decode(stored, type=Event) == Challenged(1, 2, True, 0)
    assert msgspec.json.encode(caught("3S 4S", payback=0).challenge) == stored


def any_step(rng, game):
    if game.phase == "play":
        held, rank = game.hands[game.to_play], rng.choice(game.ranks)
        if "pass" in rules.can(game, game.to_play) and rng.random() < 0.3:
            return rules.decide(game, game.to_play, Pass(game.turn))
        cards = [card for card in held if card[0] == rank] or rng.sample(held, min(2, len(held)))
        play = Play(game.turn, tuple(cards[: game.rules.max_cards or None]), rank)
        return rules.decide(game, game.to_play, play)
    if game.phase == "challenge" and rng.random() < 0.2:
        return rules.decide(game, rng.choice(rules.undecided(game)), Challenge(game.turn))
    return rules.move_on(game)


@pytest.mark.parametrize("seed", range(30))
def test_under_any_rules_a_game_ends_with_every_card_and_a_call_costs_what_was_at_stake(seed):
    rng = Random(seed)
    agreed = amend(HouseRules(), any_rules(rng) | {"payback": seed % 4, "game": "shed"})
    seats = rng.randint(3, 12)
    log = shuffling_dealer(rng)(agreed, players(seats, rng.sample(range(seats), 2)), 1)
    game, deck = fold(log), sorted(sum(log[0].hands, ()))
    while game.phase != "over":
        assert game.turn < 2000
        before, game = game, advance(game, any_step(rng, game))
        assert sorted(sum(game.hands, game.pile + game.retired)) == deck
        if game.phase == "reveal":
            call, told = game.challenge, stakes(before, game.challenge.challenger)
            cost = (told.liar_takes, told.caller_pays) if call.lie else (told.caller_takes, 0)
            assert (game.taken, len(call.paid)) == cost
            assert len(game.hands[call.taker]) == len(before.hands[call.taker]) + sum(cost)
            assert stakes_taken_up(game, call) == told
            assert game.was_last_play == before.is_last_play
            assert game.hands[call.challenger]
