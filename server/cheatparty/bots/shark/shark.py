"""The shark's two decisions. Each weighs its outcomes by the chance of winning after them."""

import random
from collections.abc import Iterable, Iterator
from operator import itemgetter

from ...game.cards import JOKER, Card, Rank, matches, step, without
from ...game.stakes import payment, pickup
from ...game.turns import STEPS
from ...views.shapes import ClaimView, View, You
from ..bot import Command, Strategy
from ..hand import Choice, by_need, honest_play, is_last_play, most_cards
from ..reading import own_stakes
from .fixed_order import FixedOrder
from .free_order import FreeOrder
from .memory import Memory
from .outlook import Outcome, Outlook, share_of
from .weights import FIXED_ORDER, FREE_ORDER, Weights
from .whereabouts import PILE

RANKS_TRIED = 3
USUAL_PLAY = 2  # Cards. One plan then serves for plays of every size.
ASLEEP = 0.6  # A table that spots fewer impossible claims than this may swallow any.
LAPPED = 26  # Turns behind the leader.
LONG_SHOT = 0.15  # A claim less suspect than this is not worth a thought.


class Shark(Strategy):
    memory: Memory
    _weights: Weights

    def __init__(self, rng: random.Random, weights: Weights | None = None) -> None:
        """`weights` replaces the tuned ones, for the script that tunes them."""
        super().__init__(rng)
        self._trial = weights
        self._watching = False

    def act(self, view: View) -> Command | None:
        you = view["you"]
        if you is None or you["seat"] is None or view["to_play"] is None:
            return None
        if self._watching and self.memory.follows(view):
            self.memory.see(view, you)
        else:
            self._watching = True
            self.memory = Memory(view, you["seat"], you["hand"])
            self._weights = self._trial or (FIXED_ORDER if _is_fixed(view) else FREE_ORDER)
        return super().act(view)

    def choose(self, view: View, you: You) -> Choice | None:
        honest, hand = honest_play(view, you), _ranks(you["hand"])
        if len(honest.cards) == len(hand):
            return honest
        ranks = sorted(view["ranks"], key=hand.count, reverse=True)[:RANKS_TRIED]
        weighed = [each for rank in ranks for each in self._weigh_plays(view, you, rank)]
        chance, best = max(weighed, key=itemgetter(0))
        if "pass" in you["can"]:
            middle = view["ranks"][len(view["ranks"]) // 2]
            standing = step(middle, -STEPS.get(view["rules"]["order"], 0))
            passed = Outcome(standing, self.memory.me + 1, view["pile"])
            if self._outlook(view, passed).chance(hand) > chance:
                return None
        return best

    def doubts(self, view: View, you: You, claim: ClaimView) -> bool:
        memory, weights = self.memory, self._weights
        lie, seat, rank = memory.suspicion(), claim["seat"], claim["rank"]
        if is_last_play(view, claim):
            first_place_open = all(each["place"] is None for each in view["seats"])
            return first_place_open or lie > 0.5
        if lie < LONG_SHOT or _is_lapped(view, you):
            return False
        hand = _ranks(you["hand"])
        as_is = self._outlook(view, Outcome(rank, seat + 1, view["pile"])).chance(hand)
        at_stake = own_stakes(view, you)
        pays, count = at_stake["caller_pays"], claim["count"]
        kept = _ranks(without(you["hand"], by_need(view, you["hand"], rank)[:pays]))
        caught = _caught(view, rank, seat, memory.me, at_stake["liar_takes"])
        right = self._outlook(view, caught).chance(kept)
        gain = right * weights.relish / (1 - right + right * weights.relish) - as_is
        if gain <= 0:
            return False
        beneath = share_of(at_stake["caller_takes"] - count, view["pile"] - count)
        laden = hand + memory.cards.likely(PILE, beneath) + rank * count
        cleared = _cleared(view, rank, seat, memory.me, at_stake["caller_takes"])
        loss = as_is - self._outlook(view, cleared).chance(laden)
        # A lie that somebody else will call needs no risk taken over it.
        others, left = memory.rivals(view, but=seat), view["seats"][seat]["cards"]
        left_to_me = 1 - memory.callers.risk(others, count, false=1, left=left)
        return weights.nerve * lie * left_to_me * gain > (1 - lie) * loss

    def _weigh_plays(self, view: View, you: You, rank: Rank) -> Iterator[tuple[float, Choice]]:
        memory, me = self.memory, self.memory.me
        callers, rivals = memory.callers, memory.rivals(view, but=me)
        caller = max(rivals, key=lambda seat: callers.hunches[seat].mean)
        through = self._outlook(view, Outcome(rank, me + 1, view["pile"] + USUAL_PLAY))
        beneath = pickup(view["rules"]["pickup"], view["pile"] + USUAL_PLAY, 1) - USUAL_PLAY
        caught, cleared = (each(view, rank, me, caller, beneath) for each in (_caught, _cleared))
        laden = _ranks(you["hand"]) + memory.cards.likely(PILE, share_of(beneath, view["pile"]))
        laden += memory.cards.likely(caller, caught.paid / view["seats"][caller]["cards"])
        if_caught = self._outlook(view, caught).chance(laden)
        holdings = [memory.cards.holding(seat, rank) for seat in rivals]
        for cards in self._plays(view, you, rank):
            rest = _ranks(without(you["hand"], cards))
            false = sum(not matches(card, rank) for card in cards)
            safe, if_called = 1 - callers.risk(rivals, len(cards), false, len(rest)), if_caught
            if false:
                proof = sum(memory.cards.disproves(holding, len(cards)) for holding in holdings)
                safe = (safe * (1 - min(1.0, proof) * callers.proof.mean)) ** self._weights.caution
            else:
                if_called = self._outlook(view, cleared).chance(rest)
            if_through = through.chance(rest) if rest else 1.0
            yield safe * if_through + (1 - safe) * if_called, Choice(rank, cards)

    def _plays(self, view: View, you: You, rank: Rank) -> Iterator[list[Card]]:
        """The plays worth weighing: true cards first, and then those that are needed last."""
        hand, limit, copies = you["hand"], most_cards(view, you), self.memory.cards.copies
        true = [card for card in hand if card[0] == rank][:limit]
        spare = by_need(view, [card for card in hand if not matches(card, rank)], rank)
        # Where a rank can come again soon, holding it back makes a lie hard to disprove.
        may_hold_back = bool(true) and not _is_fixed(view)
        starts: list[list[Card]] = [true, []] if may_hold_back else [true]
        for base in starts:
            cards = (base + spare)[:limit]
            sizes = [*range(max(1, len(base)), min(copies, len(cards)) + 1)]
            if self.memory.callers.proof.mean < ASLEEP and len(cards) > copies:
                sizes += [len(cards) - 1, len(cards)]
            yield from (cards[:size] for size in sizes)
        if JOKER in hand and len(true) < limit:
            yield [*true, JOKER]

    def _outlook(self, view: View, outcome: Outcome) -> Outlook:
        kind = FixedOrder if _is_fixed(view) else FreeOrder
        return kind(self.memory, view, self._weights, outcome)


def _caught(view: View, rank: Rank, liar: int, caller: int, taken: int) -> Outcome:
    leader = caller if view["rules"]["lead"] == "winner" else liar + 1
    paid = payment(view["rules"]["payback"], view["seats"][caller]["cards"])
    return Outcome(rank, leader, pile=0, taker=liar, taken=taken, payer=caller, paid=paid)


def _cleared(view: View, rank: Rank, accused: int, caller: int, taken: int) -> Outcome:
    leader = accused if view["rules"]["lead"] == "winner" else accused + 1
    return Outcome(rank, leader, pile=0, taker=caller, taken=taken)


def _is_fixed(view: View) -> bool:
    return view["rules"]["order"] in STEPS


def _is_lapped(view: View, you: You) -> bool:
    """Whether a cap on plays has put the race out of reach. Challenges then only drag it out."""
    cap: int = view["rules"]["max_cards"]
    fewest = min(seat["cards"] for seat in view["seats"] if seat["cards"])
    return 0 < cap * LAPPED < len(you["hand"]) - fewest


def _ranks(cards: Iterable[Card]) -> str:
    return "".join(card[0] for card in cards)
