"""Reading a claim against one's own hand, with no memory, and whether a call on that read pays."""

from functools import lru_cache
from itertools import accumulate, pairwise
from math import comb

from ..game.cards import matches
from ..views.shapes import ClaimView, StakesView, View, You
from .hand import copies

PADS = 0.2  # The share of plays that are taken to have one more card slipped in.


def chance_of_a_lie(view: View, you: You, claim: ClaimView) -> float:
    """If the cards that this hand lacks lay at random, and its maker claimed their best rank."""
    hand = you["hand"]
    in_hands = sum(seat["cards"] for seat in view["seats"])
    return _chance_of_a_lie(
        count=claim["count"],
        held=view["seats"][claim["seat"]]["cards"] + claim["count"],
        unseen=in_hands + view["pile"] + view["retired"] - len(hand),
        left=copies(view) - sum(matches(card, claim["rank"]) for card in hand),
        of_a_rank=copies(view),
        choices=len(view["ranks"]),
    )


def own_stakes(view: View, you: You) -> StakesView:
    """What a call by this seat would cost and bring."""
    at_stake = you["stakes"] or view["stakes"]
    if at_stake is None:
        raise ValueError("No play is open")
    return at_stake


def pays_to_call(view: View, you: You, claim: ClaimView) -> bool:
    """Whether a call can be expected to leave this hand smaller. Only Payback allows that."""
    at_stake = own_stakes(view, you)
    if not at_stake["caller_pays"]:
        return False
    lie = chance_of_a_lie(view, you, claim)
    return lie * at_stake["caller_pays"] > (1 - lie) * at_stake["caller_takes"]


@lru_cache(maxsize=8192)
def _chance_of_a_lie(
    *, count: int, held: int, unseen: int, left: int, of_a_rank: int, choices: int
) -> float:
    truth = lie = 0.0
    is_best = _best(of_a_rank, held, unseen, choices)
    for true, chance in enumerate(_holdings(left, held, unseen)):
        slipped = count - max(true, 1)
        if slipped >= 0:
            likelihood = chance * is_best[true] * PADS**slipped
            if true == count:
                truth += likelihood
            else:
                lie += likelihood
    return lie / (lie + truth) if truth else 1.0


def _holdings(matching: int, held: int, unseen: int) -> list[float]:
    """The chance that a hand of `held` has 0, 1, 2... of the matching cards."""
    counts = range(min(matching, held) + 1)
    ways = (comb(matching, n) * comb(max(0, unseen - matching), held - n) for n in counts)
    return [each / comb(unseen, held) for each in ways]


def _best(of_a_rank: int, held: int, unseen: int, choices: int) -> list[float]:
    """The chance that a rank is the one claimed, if the hand has 0, 1, 2... of it."""
    at_most = pairwise([0.0, *accumulate(_holdings(of_a_rank, held, unseen))])
    return [
        sum(fewer**n * no_more ** (choices - 1 - n) for n in range(choices)) / choices
        for fewer, no_more in at_most
    ]
