from collections import Counter
from random import Random

import pytest

from cheatparty.game import rules
from cheatparty.game.cards import RANKS
from cheatparty.game.house_rules import HouseRules, amend, preset_of
from cheatparty.game.refusal import Refusal
from cheatparty.game.state import fold
from cheatparty.party.dealer import shuffling_dealer
from tests.game.script import Script, hand, players, refusal_of

HANDS = ("AS 5S 9S", "2S 6S TS", "3S 7S JS")


@pytest.mark.parametrize(
    ("preset", "fields"),
    [
        ("classic", ("up", "next", 0, False, False, 0, 0)),
        ("british", ("near", "winner", 4, False, False, 0, 0)),
        ("bluff", ("same", "winner", 4, True, True, 0, 0)),
        ("payback", ("near", "next", 4, False, False, 2, 6)),
    ],
)
def test_a_preset_sets_its_seven_fields_and_leaves_the_rest(preset, fields):
    mine = amend(HouseRules(order="down", challenge_s=9, payback=1, pickup=9), {"preset": preset})
    assert (mine.order, mine.lead, mine.max_cards, mine.passing, mine.jokers) == fields[:5]
    assert (mine.payback, mine.pickup) == fields[5:]
    assert (mine.challenge_s, preset_of(mine)) == (9, preset)


def test_classic_is_the_default_and_an_amended_preset_is_no_preset():
    assert preset_of(HouseRules()) == "classic"
    assert preset_of(amend(HouseRules(), {"jokers": True, "preset": "british"})) is None


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *[("order", "sideways"), ("lead", None), ("max_cards", 9), ("max_cards", 1.5)],
        *[("passing", 1), ("jokers", "yes"), ("decks", 3), ("decks", True), ("ending", "")],
        *[("call", "liar"), ("challenge_s", 1.9), ("challenge_s", float("nan")), ("reveal_s", 11)],
        *[("turn_s", 9), ("turn_s", 121), ("bot_s", -1), ("preset", []), ("colour", "red")],
        *[("payback", 4), ("payback", True), ("pickup", 2), ("pickup", 13), ("pickup", 6.5)],
    ],
)
def test_an_invalid_setting_is_refused_by_name(field, value):
    with pytest.raises(Refusal, match=field) as caught:
        amend(HouseRules(), {field: value})
    assert caught.value.details == {"field": field}


def test_down_starts_at_aces_and_goes_on_to_kings():
    script = Script(*HANDS, order="down")
    assert [script.turn(card).game.play.rank for card in ("AS", "2S", "3S")] == ["A", "K", "Q"]


@pytest.mark.parametrize(("rank", "choice"), [("7", "678"), ("A", "KA2"), ("K", "QKA")])
def test_near_allows_the_last_rank_or_either_neighbour(rank, choice):
    assert Script(*HANDS, order="near").turn("AS", rank).game.ranks == tuple(choice)


def test_same_holds_the_rank_so_it_need_not_be_named():
    assert Script(*HANDS, order="same").turn("AS", "7").turn("2S").game.play.rank == "7"


@pytest.mark.parametrize("order", ["near", "same"])
def test_an_empty_pile_takes_any_rank_but_it_must_be_named(order):
    script = Script(*HANDS, order=order)
    assert refusal_of(script.play, "AS") == "bad_rank"
    assert script.turn("AS", "7", challenger=2).game.ranks == RANKS


@pytest.mark.parametrize(("card", "leader"), [("AS", 0), ("5S", 2)])
def test_whoever_was_right_leads_and_the_rank_still_steps_once(card, leader):
    game = Script(*HANDS, lead="winner").turn(card, challenger=2).game
    assert (game.to_play, game.ranks) == (leader, ("2",))


def test_an_old_challenge_does_not_choose_the_leader_again():
    assert Script(*HANDS, lead="winner").turn("AS", challenger=2).turn("5S").game.to_play == 1


def test_max_cards_limits_a_play():
    script = Script(*HANDS, max_cards=2)
    assert refusal_of(script.play, "AS 5S 9S") == "too_many_cards"
    assert script.play("AS 5S").game.pile == hand("AS 5S")


def test_nobody_passes_onto_an_empty_pile():
    script = Script(*HANDS, passing=True)
    assert rules.can(script.game, 0) == ["play"]
    assert refusal_of(script.pass_) == "must_lead"


def test_a_pass_is_a_turn_but_does_not_step_the_rank():
    game = Script(*HANDS, passing=True).turn("AS").pass_().game
    assert (game.turn, game.to_play, game.ranks) == (3, 2, ("2",))


def test_when_everyone_passes_the_pile_leaves_and_the_last_to_play_leads():
    script = Script(*HANDS, preset="bluff").turn("AS", "7").turn("2S").pass_().pass_()
    assert len(script.game.pile) == 2
    game = script.pass_().game
    assert (game.pile, game.retired, game.to_play, game.ranks) == ((), hand("AS 2S"), 1, RANKS)


def test_a_play_breaks_a_run_of_passes():
    game = Script(*HANDS, passing=True).turn("AS").pass_().pass_().turn("5S").pass_().game
    assert len(game.pile) == 2


@pytest.mark.parametrize(("cards", "lie"), [("XX", False), ("AS XX XX", False), ("5S XX", True)])
def test_a_joker_matches_any_claim(cards, lie):
    script = Script("AS 5S XX XX", "2S", "3S", jokers=True)
    assert script.play(cards).challenge(1).game.challenge.lie is lie


@pytest.mark.parametrize(
    ("decks", "seats", "copies"), [("auto", 8, 1), ("auto", 9, 2), (1, 12, 1), (2, 3, 2)]
)
def test_each_deck_brings_52_cards_and_two_jokers(decks, seats, copies):
    log = shuffling_dealer(Random(0))(HouseRules(decks=decks, jokers=True), players(seats), 1)
    counts = Counter(card for cards in fold(log).hands for card in cards)
    assert counts.pop("XX") == 2 * copies
    assert list(counts.values()) == [copies] * 52


def test_with_two_decks_one_of_a_pair_can_be_played():
    assert Script("AS AS", "2S", "3S").play("AS").game.hands[0] == hand("AS")


def test_places_plays_on_without_those_who_are_out_until_two_remain():
    script = Script("AS", "2S 5S", "3S 6S 7S 8S", "4S 9S", ending="places")
    script.turn("AS").turn("2S").turn("3S").play("4S")
    assert refusal_of(script.challenge, 0) == "already_out"
    assert script.allow(1).allow(2).game.to_play == 1
    assert script.turn("5S").game.ending.places == ((0,), (1,), (3,), (2,))


def test_the_last_two_share_a_place_if_they_hold_as_many_cards():
    game = Script("AS", "2S", "3S", ending="places").turn("AS").game
    assert game.ending.places == ((0,), (1, 2))


def test_the_lead_skips_someone_who_was_right_but_is_out():
    script = Script("AS", *HANDS[1:], "4S", ending="places", lead="winner")
    assert script.turn("AS", challenger=3).game.to_play == 1


def test_only_those_still_in_need_pass_to_clear_the_pile():
    script = Script("AS", *HANDS[1:], "4S", ending="places", passing=True)
    game = script.turn("AS").pass_().pass_().pass_().game
    assert (game.retired, game.to_play) == (hand("AS"), 1)
