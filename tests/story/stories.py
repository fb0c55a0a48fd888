"""Finished games that the tests of figures, recaps and replays share."""

import json

from msgspec.structs import replace

from cheatparty.game.cards import new_deck
from cheatparty.game.moves import Lift
from cheatparty.game.state import fold
from cheatparty.story.replay import replay_json

from ..game.script import Script, hand

FOX, BEAR, HARE = range(3)


def short_story():
    """Eight plays with one of everything. The comments give the hand sizes after each."""
    game = Script("AS 5H 5D 7H 9C KS", "2S 2H 5S 8D JC", "4C 6H 6D 9H TC QS")
    game.turn("AS 9C")  # 4 5 6: Fox slips a nine in with an ace.
    game.turn("2S 2H", challenger=HARE)  # 4 3 10: true, so Hare takes 4.
    game.turn("9H TC QS")  # 4 3 7: Hare has no three, and gets away with it.
    game.turn("KS", challenger=BEAR)  # 7 3 7: Fox has no four, and takes 4.
    game.turn("5S")  # 7 2 7
    game.turn("6H 6D")  # 7 2 5
    game.turn("7H")  # 6 2 5
    return game.turn("8D JC")  # 6 0 5: Bear goes out on a lie, onto a pile of 6.


def payback_story():
    """One right call, with pickups of three at most."""
    hands = "AS 5H 7H 7D 9C KS", "2S 2H 5S 8D JC", "4C 6H 6D 9H TC QS"
    game = Script(*hands, preset="payback", pickup=3)
    game.turn("AS 9C", "A").turn("2S 2H", "2")  # 4 3 6
    game.turn("9H", "3", challenger=FOX)  # 2 3 10: Hare takes 3, and Fox's five and king.
    game.turn("7H", "7").turn("8D JC", "8").turn("TC", "9")  # 1 1 9
    return game.turn("7D", "8")  # Fox goes out on a lie.


def replay(log):
    return json.loads(replay_json(log))


def long_story(seats, plays):
    """Everyone plays their lowest card. Every seventh play is challenged, as is any last one."""
    deck = new_deck(2, jokers=False)
    game = Script(*(" ".join(deck[seat::seats]) for seat in range(seats)), decks=2)
    for number in range(1, plays + 1):
        seat = game.game.to_play
        hand = game.game.hands[seat]
        # Whoever is shortest of cards takes the risk, which keeps anyone from going out.
        others = [other for other in range(seats) if other != seat]
        neediest = min(others, key=lambda other: len(game.game.hands[other]))
        called = number % 7 == 0 or len(hand) <= 3
        game.turn(hand[0], challenger=neediest if called else None)
    return game.end()


def showdown_story():
    """Four rounds among Fox, Bear and Hare, who has the first pie. The second is Bear's."""
    game = Script("AS AH QS", "KS QH", "QD KH", game="showdown")
    game.turn("AS AH").play("QH").challenge(HARE)  # Fox's lie gets through, and Hare is wrong.
    lift(game, 3)
    lift(next_round(game, "AS", "KS", "KH KD").play("KH").challenge(FOX), 0)  # Hare is caught.
    lift(next_round(game, "QS", "KS KH", "").play("QS").move_on(), 5)  # The table calls for Bear.
    return lift(next_round(game, "QS", "KS", "").play("KS").move_on(), 0)  # And then for Fox.


def lift(game, dish):
    """From a reveal to whatever follows its forfeit. Every pie is under dish 0."""
    return game.move_on().move(game.game.loser, Lift(game.game.turn, dish)).move_on()


def next_round(game, *hands):
    """Rig the round that has just been dealt, as one of queens."""
    *earlier, dealt, began = game.log
    game.log, game.game = earlier, fold(earlier)
    return game.record(
        [replace(dealt, hands=tuple(map(hand, hands))), replace(began, ranks=("Q",))]
    )
