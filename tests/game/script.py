"""Games written out as text: `Script("7H 7S QD", "AS 2S", "KC")` deals three hands."""

import pytest
from msgspec.structs import replace

from cheatparty.game import rules
from cheatparty.game.cards import in_order
from cheatparty.game.events import Guessed, Player
from cheatparty.game.house_rules import HouseRules, amend
from cheatparty.game.moves import Allow, Challenge, Pass, Play
from cheatparty.game.refusal import Refusal
from cheatparty.game.state import advance, fold
from cheatparty.guests.room import CHARACTERS


def hand(text):
    return in_order(text.split())


def players(count, cushioned=()):
    named = enumerate(CHARACTERS[:count])
    return tuple(Player(name.title(), name, False, cushion=at in cushioned) for at, name in named)


def refusal_of(action, *arguments):
    with pytest.raises(Refusal) as caught:
        action(*arguments)
    return caught.value.code


def rigged_deal(game_id, house_rules, seated, hands, *, first=0, turn=1):
    """In a Showdown the first round is of queens, and every pie is under dish 0."""
    dealt, *laid, began = rules.deal(game_id, house_rules, seated, (), first=first, turn=turn)
    laid = [replace(each, pies=(0,) * len(hands)) for each in laid]
    began = replace(began, ranks=("Q",)) if laid else began
    return [replace(dealt, hands=tuple(map(hand, hands))), *laid, began]


class Script:
    """One game on the real rules. The seats are Fox, Bear, Hare and so on."""

    def __init__(self, *hands, first=0, cushioned=(), **house_rules):
        agreed, seated = amend(HouseRules(), house_rules), players(len(hands), cushioned)
        self.log = rigged_deal("test", agreed, seated, hands, first=first)
        self.game = fold(self.log)

    def record(self, events):
        self.log += events
        self.game = advance(self.game, events)
        return self

    def move(self, seat, move):
        return self.record(rules.decide(self.game, seat, move))

    def play(self, cards, rank=None):
        return self.move(self.game.to_play, Play(self.game.turn, tuple(cards.split()), rank))

    def pass_(self):
        return self.move(self.game.to_play, Pass(self.game.turn))

    def challenge(self, seat):
        return self.move(seat, Challenge(self.game.turn))

    def allow(self, seat):
        return self.move(seat, Allow(self.game.turn))

    def guess(self, watcher, *, lie):
        guessed = Guessed(self.game.turn, watcher, f"Watcher {watcher}", lie)
        return self.record(rules.guess(self.game, guessed))

    def move_on(self):
        """The window or the reveal runs out."""
        return self.record(rules.move_on(self.game))

    def turn(self, cards, rank=None, *, challenger=None):
        """A whole turn: the play, any challenge, and on to the next."""
        self.play(cards, rank)
        if challenger is not None:
            self.challenge(challenger)
        return self.move_on()

    def end(self):
        return self.record(rules.end_early(self.game))
