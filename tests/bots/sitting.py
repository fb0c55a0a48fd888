"""A rigged game on the real rules and views, with the bot under test in seat 0."""

import random

from msgspec.structs import replace

from cheatparty.bots.arena import seat_views
from cheatparty.game import rules
from cheatparty.game.cards import in_order, new_deck, without
from cheatparty.game.events import Dealt, Player, TurnBegan
from cheatparty.game.house_rules import HouseRules
from cheatparty.game.moves import Challenge, Play
from cheatparty.game.state import advance, fold
from cheatparty.guests.room import CHARACTERS, Person, Room
from cheatparty.views.scene import Scene


class Sitting:
    def __init__(self, level, *hands, seats=4, first=0, rank="A", seed=0, pile=0, **house_rules):
        """The seats whose hands are not given share the rest of the deck, or else it is retired."""
        agreed = HouseRules(**house_rules)
        held = [hand.split() for hand in hands]
        deck = new_deck(agreed.decks_for(seats), jokers=agreed.jokers)
        rest, others = without(deck, " ".join(hands).split()), seats - len(hands)
        on_pile, rest = rest[len(rest) - pile :], rest[: len(rest) - pile]
        held += [rest[start::others] for start in range(others)]
        names = CHARACTERS[:seats]
        people = tuple(Person(seat, name, name, level="bot") for seat, name in enumerate(names))
        players = tuple(Player(name, name, bot=True) for name in names)
        self._room = Room("MAIN", agreed, people, game="rigged", dealt=tuple(range(seats)))
        self.bot = level(random.Random(seed))
        dealt = Dealt("rigged", agreed, players, tuple(map(in_order, held)))
        self.game = replace(fold([dealt]), pile=on_pile, retired=() if others else rest)
        self._happen([TurnBegan(1, first, tuple(rank))])

    def play(self, cards, rank=None):
        """Whoever's turn it is plays `cards`. Returns whether the bot would challenge."""
        move = Play(self.game.turn, tuple(cards.split()), rank)
        self._happen(rules.decide(self.game, self.game.to_play, move))
        return self.command == {"do": "challenge", "turn": self.game.turn}

    def let_go(self, *plays):
        """Close the open window, if there is one, and then let each of `plays` through."""
        if self.game.phase != "play":
            self._happen(rules.move_on(self.game))
        for cards in plays:
            self.play(cards)
            self._happen(rules.move_on(self.game))

    def challenge(self, seat):
        self._happen(rules.decide(self.game, seat, Challenge(self.game.turn)))
        self.let_go()

    @property
    def cards(self):
        """What the bot wants to play."""
        return " ".join(self.command["cards"])

    def _happen(self, events):
        self.game = advance(self.game, events)
        self.command = self.bot.act(seat_views(Scene(self._room, self.game), 1)[0])
