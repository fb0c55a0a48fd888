"""Showdown, on the pure rules. A rigged round is of queens, and every pie is under dish 0."""

from collections import Counter
from random import Random

import pytest

from cheatparty.game import ahead, rules
from cheatparty.game.cards import new_deck
from cheatparty.game.house_rules import HouseRules, amend, preset_of
from cheatparty.game.moves import Lift, PlayNext
from cheatparty.game.state import fold
from cheatparty.game.variants.showdown import PACK
from tests.game.script import Script, players, refusal_of

SHOWDOWN = amend(HouseRules(), {"preset": "showdown"})


def showdown(*hands, **more):
    return Script(*hands, game="showdown", **more)


def dealt(seats, seed=0, cushioned=(), house_rules=SHOWDOWN):
    deck = new_deck(1, jokers=False)
    Random(seed).shuffle(deck)
    return fold(rules.deal("id", house_rules, players(seats, cushioned), deck, first=0, turn=1))


def lift(script, dish):
    return script.move(script.game.loser, Lift(script.game.turn, dish))


def at_a_forfeit():
    """Fox lied, and Bear called."""
    return showdown("AS QS", "KS QH", "QD KH").play("AS").challenge(1).move_on()


def test_a_pack_is_six_each_of_three_ranks_and_two_jokers():
    assert Counter(card[0] for card in PACK) == {"A": 6, "K": 6, "Q": 6, "X": 2}


@pytest.mark.parametrize(
    ("seats", "packs", "dishes"),
    [(2, 1, 4), (3, 1, 6), (4, 1, 4), (5, 2, 4), (6, 2, 3), (7, 2, 3), (8, 2, 2), (12, 3, 2)],
)
def test_everyone_gets_five_cards_and_dishes_by_the_size_of_the_table(seats, packs, dishes):
    game = dealt(seats)
    assert [len(hand) for hand in game.hands] == [5] * seats
    assert not Counter(sum(game.hands, ())) - Counter(PACK * packs)
    assert (game.rules.decks_for(seats), game.rounds.dishes) == (
        packs,
        (tuple(range(dishes)),) * seats,
    )


def test_a_cushion_is_two_more_dishes():
    assert [len(each) for each in dealt(4, cushioned=[1]).rounds.dishes] == [4, 6, 4, 4]


def test_chance_picks_the_rank_and_the_pies_evenly():
    games = [dealt(4, seed) for seed in range(600)]
    ranks, pies = (
        Counter(game.ranks for game in games),
        Counter(game.rounds.pie_under[0] for game in games),
    )
    assert (ranks.keys(), pies.keys()) == ({("A",), ("K",), ("Q",)}, {0, 1, 2, 3})
    assert (min(ranks.values()) > 160, min(pies.values()) > 115) == (True, True)


def test_only_the_call_word_and_the_timings_apply():
    odd = amend(SHOWDOWN, {"max_cards": 8, "passing": True, "payback": 3, "call": "bs", "bot_s": 3})
    used = dealt(3, house_rules=odd).rules
    assert (used.max_cards, used.passing, used.payback) == (3, False, 0)
    assert (used.call, used.bot_s, preset_of(used)) == ("bs", 3, "showdown")
    assert amend(SHOWDOWN, {"preset": "classic"}) == HouseRules()


def test_a_play_is_one_to_three_cards_as_the_rounds_rank():
    script = showdown("AS AH KS KH QS", "QH")
    assert refusal_of(script.play, "AS AH KS KH") == "too_many_cards"
    assert refusal_of(script.play, "AS", "A") == "bad_rank"


def test_only_the_next_player_with_cards_may_call_and_has_no_countdown():
    script = showdown("AS QS", "", "KS QH", "QD KH").play("AS")
    assert [rules.can(script.game, seat) for seat in range(4)] == [
        [],
        [],
        ["challenge", "allow"],
        [],
    ]
    assert (rules.awaited(script.game), rules.phase_s(script.game)) == (2, None)
    assert refusal_of(script.challenge, 3) == "not_your_call"
    assert (script.allow(2).game.to_play, script.game.ranks) == (2, ("Q",))


def test_playing_on_lets_even_a_last_play_go_and_an_empty_hand_is_then_safe():
    script = showdown("AS", "KS QH", "QD KH").play("AS")
    script.record(ahead.decide(script.game, 1, PlayNext(1, ("KS",))))
    game = script.record(ahead.landing(script.game)).allow(2).play("QD").game
    assert (game.phase, game.out, rules.awaited(game)) == ("challenge", (), 1)


def test_the_table_calls_for_the_one_player_who_has_cards_left():
    script = showdown("XX", "KS QH").play("XX")
    assert (rules.can(script.game, 1), ahead.can(script.game, 1)) == ([], [])
    assert refusal_of(script.allow, 1) == "table_calls"
    call = script.move_on().game.challenge
    assert (call.challenger, call.lie, script.move_on().game.loser) == (1, False, 1)


def test_whoever_was_wrong_lifts_a_dish_and_picks_up_nothing():
    game = at_a_forfeit().game
    assert (game.phase, game.loser, game.hands[0]) == ("forfeit", 0, ("QS",))
    assert [rules.can(game, seat) for seat in range(3)] == [["lift"], [], []]


def test_an_empty_dish_stays_lifted_and_the_loser_leads_a_new_round():
    game = lift(at_a_forfeit(), 4).move_on().game
    assert (game.rounds.dishes[0], game.to_play, game.rounds.round) == ((0, 1, 2, 3, 5), 0, 2)
    assert ([len(hand) for hand in game.hands], game.pile) == ([5, 5, 5], ())


def test_a_pie_puts_a_player_out_in_last_place_and_the_next_leads():
    game = lift(at_a_forfeit(), 0).move_on().game
    assert ([len(hand) for hand in game.hands], game.to_play) == ([0, 5, 5], 1)
    assert [game.place_of(seat) for seat in range(3)] == [3, None, None]
    assert (rules.is_watching(game, 0), rules.is_watching(game, 1)) == (True, False)


def test_a_lid_takes_as_long_over_a_pie_as_over_nothing():
    assert len({rules.phase_s(lift(at_a_forfeit(), dish).game) for dish in (0, 1)}) == 1


def test_the_last_clean_face_wins():
    script = lift(at_a_forfeit(), 0).move_on()
    script.play(script.game.hands[1][0]).challenge(2).move_on()
    loser = script.game.loser
    ending = lift(script, 0).move_on().game.ending
    assert (ending.how, ending.places) == ("out", ((3 - loser,), (loser,), (0,)))


def test_a_bad_lift_is_refused():
    script = lift(at_a_forfeit(), 4)
    assert refusal_of(lift, script, 3) == "too_late"
    script.move_on().play(script.game.hands[0][0]).challenge(1)
    assert refusal_of(lift, script, 3) == "too_early"
    game = script.move_on().game
    gone = [dish for dish in (-1, 4, 6) if dish not in game.rounds.dishes[game.loser]]
    assert {refusal_of(lift, script, dish) for dish in gone} == {"bad_dish"}
    assert refusal_of(script.move, 2, Lift(game.turn, 1)) == "not_your_forfeit"
    assert refusal_of(script.move, game.loser, Lift(game.turn - 1, 1)) == "too_late"


@pytest.mark.parametrize("dish", [0, 1])
def test_at_an_early_end_whoever_was_wrong_least_is_ahead(dish):
    assert lift(at_a_forfeit(), dish).end().game.ending.places == ((1, 2), (0,))


def test_a_verdict_counts_at_an_early_end_before_its_forfeit_has_begun():
    script = showdown("AS QS", "KS QH", "QD KH").play("AS").challenge(1)
    assert script.end().game.ending.places == ((1, 2), (0,))


def test_the_last_pie_has_won_the_game_even_if_it_is_ended_as_the_lid_comes_up():
    script = lift(at_a_forfeit(), 0).move_on()
    script.play(script.game.hands[1][0]).challenge(2).move_on()
    assert lift(script, 0).end().game.out == (3 - script.game.loser,)


def test_it_has_no_last_lap():
    assert rules.call_last_lap(showdown("AS", "KS").game) == []
