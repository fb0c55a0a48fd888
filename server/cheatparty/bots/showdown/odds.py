"""What one view says about a round: a hand's true cards, and how likely a claim is to be a lie."""

from functools import lru_cache
from math import comb
from typing import NamedTuple

from ...game.cards import Card, matches
from ...game.house_rules import packs_for
from ...game.variants.showdown import HAND, MOST_CARDS, PACK, RANKS
from ...views.shapes import ClaimView, View, You
from ..hand import Choice, still_in

TRUE_IN_A_PACK = sum(matches(card, RANKS[0]) for card in PACK)
LIE_SIZES = (0.55, 0.3, 0.15)  # How often a lie is taken to be of one, two and three cards.
ANY_SIZE = 0.15  # The share of true plays that follow no habit.


class Hand(NamedTuple):
    rank: str
    true: list[Card]
    false: list[Card]

    def play(self, true: int, false: int) -> Choice:
        return Choice(self.rank, self.true[:true] + self.false[:false])


class Habit(NamedTuple):
    bluffs: float  # Lies, though it holds a true card.
    dumps: float  # Plays all its true cards together, and not one at a time.


USUAL = Habit(bluffs=0.2, dumps=0.5)


def hand_of(view: View, you: You) -> Hand:
    rank, cards = view["ranks"][0], you["hand"]
    true = [card for card in cards if matches(card, rank)]
    return Hand(rank, true, [card for card in cards if card not in true])


def is_duel(view: View) -> bool:
    """Whether only two seats hold cards, so that the table will call a last play."""
    return sum(seat["cards"] > 0 for seat in view["seats"]) == 2


def is_cornered(view: View, hand: Hand) -> bool:
    """Whether playing on is sure to lose the round."""
    return is_duel(view) and not hand.true and len(hand.false) == 1


def played_before(view: View, claim: ClaimView) -> int:
    """How many cards its maker had already put down in this round."""
    return max(0, HAND - view["seats"][claim["seat"]]["cards"] - claim["count"])


def true_cards_dealt(view: View, hand: Hand) -> tuple[float, ...]:
    """The chance that another seat was dealt 0, 1, 2... true cards."""
    packs = packs_for(still_in(view))
    true = TRUE_IN_A_PACK * packs - len(hand.true)
    return _dealt(true, (len(PACK) - TRUE_IN_A_PACK) * packs - len(hand.false))


def chance_of_a_lie(view: View, hand: Hand, claim: ClaimView) -> float:
    """If its maker has the usual habits, and spent true cards first."""
    count, spent = claim["count"], played_before(view, claim)
    lie = truth = 0.0
    for dealt, chance in enumerate(true_cards_dealt(view, hand)):
        for true, way in ways(USUAL, max(0, dealt - spent), HAND - spent, count):
            if true == count:
                truth += chance * way
            else:
                lie += chance * way
    return lie / (lie + truth)


@lru_cache(maxsize=4096)
def ways(habit: Habit, true: int, held: int, count: int) -> tuple[tuple[int, float], ...]:
    """How such a hand could make a claim of `count`: each number of true cards, and its chance."""
    false = held - true
    lies = habit.bluffs if true and false else float(not true)
    padded = range(max(0, count - false), min(true, count - 1) + 1)
    sized = LIE_SIZES[count - 1] / sum(LIE_SIZES[:held])
    found = [(each, lies * sized / len(padded)) for each in padded]
    if count <= true:
        most = min(true, MOST_CARDS)
        usual = habit.dumps * (count == most) + (1 - habit.dumps) * (count == 1)
        found.append((count, (1 - lies) * (ANY_SIZE / most + (1 - ANY_SIZE) * usual)))
    return tuple(found)


@lru_cache(maxsize=256)
def _dealt(true: int, false: int) -> tuple[float, ...]:
    hands = comb(true + false, HAND)
    return tuple(comb(true, n) * comb(false, HAND - n) / hands for n in range(HAND + 1))
