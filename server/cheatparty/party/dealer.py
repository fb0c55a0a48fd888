"""The one source of chance in a game: the shuffle, the first player, and the game's id."""

from collections.abc import Callable, Sequence
from random import Random

from ..game import rules
from ..game.cards import new_deck
from ..game.events import Event, Player
from ..game.house_rules import HouseRules

Dealer = Callable[[HouseRules, Sequence[Player], int], list[Event]]


def shuffling_dealer(rng: Random) -> Dealer:
    def deal(house_rules: HouseRules, players: Sequence[Player], turn: int) -> list[Event]:
        deck = new_deck(house_rules.decks_for(len(players)), jokers=house_rules.jokers)
        rng.shuffle(deck)
        game_id = f"{rng.getrandbits(48):012x}"
        first = rng.randrange(len(players))
        return rules.deal(game_id, house_rules, players, deck, first=first, turn=turn)

    return deal
