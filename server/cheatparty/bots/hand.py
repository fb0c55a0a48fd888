"""What any player can work out from one view, with no memory."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..game.cards import JOKER, RANKS, Card, Rank, matches, matching_cards
from ..game.turns import STEPS
from ..views.shapes import ClaimView, View, You

NUMBER = {rank: number for number, rank in enumerate(RANKS)}


class Choice(NamedTuple):
    rank: Rank
    cards: list[Card]


def most_cards(view: View, you: You) -> int:
    """The size of the largest play that is allowed now."""
    held = len(you["hand"])
    return min(view["rules"]["max_cards"] or held, held)


def honest_play(view: View, you: You) -> Choice:
    """The largest true play, which may have no cards. Jokers wait until they are needed."""
    hand, limit = you["hand"], most_cards(view, you)
    held = [card[0] for card in hand]
    rank = max(view["ranks"], key=held.count)
    cards = [card for card in hand if card[0] == rank]
    jokers = [JOKER] * hand.count(JOKER)
    if len(cards) + len(jokers) == len(hand):
        cards += jokers
    return Choice(rank, (cards or jokers[:1])[:limit])


def coming_ranks(view: View, rank: Rank) -> list[Rank]:
    """Under `up` and `down`, the next thirteen ranks of a seat that claims `rank` now."""
    stride = STEPS[view["rules"]["order"]] * sum(seat["cards"] > 0 for seat in view["seats"])
    return [RANKS[(NUMBER[rank] + stride * lap) % len(RANKS)] for lap in range(1, len(RANKS) + 1)]


def by_need(view: View, cards: Sequence[Card], rank: Rank) -> list[Card]:
    """`cards` from the one needed last to the one needed first, after claiming `rank` now."""
    plain = [card for card in cards if card != JOKER]
    if view["rules"]["order"] in STEPS:
        wait = {each: lap for lap, each in enumerate(coming_ranks(view, rank))}
        plain.sort(key=lambda card: -wait[card[0]])
    else:
        # No rank is sure to come, so keep the sets, and then the cards nearest to this claim.
        held = Counter(card[0] for card in plain)
        plain.sort(key=lambda card: (held[card[0]], -apart(card[0], rank)))
    return plain + [JOKER] * (len(cards) - len(plain))


def is_last_play(view: View, claim: ClaimView) -> bool:
    return view["seats"][claim["seat"]]["cards"] == 0


def is_impossible(view: View, you: You, claim: ClaimView) -> bool:
    """Whether this hand leaves too few matching cards for the claim to be true."""
    held = sum(matches(card, claim["rank"]) for card in you["hand"])
    return held + claim["count"] > copies(view)


def copies(view: View) -> int:
    return matching_cards(view["decks"], jokers=view["rules"]["jokers"])


def still_in(view: View) -> int:
    """How many seats have not gone out."""
    return sum(seat["place"] is None for seat in view["seats"])


def apart(rank: Rank, other: Rank) -> int:
    up = (NUMBER[rank] - NUMBER[other]) % len(RANKS)
    return min(up, len(RANKS) - up)
