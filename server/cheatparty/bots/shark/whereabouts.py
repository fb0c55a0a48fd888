"""Card counting: for each card, the chance that it is in each hand, in the pile or retired.

Suits never matter, so the copies of a rank are interchangeable slots. News about a rank is
pinned on the slots that fit it best, which keeps "two sevens are in the pile" sharp where four
cards at one half each would blur it.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from operator import add, mul, sub

from ...game.cards import JOKER, JOKERS_PER_DECK, RANKS, SUITS, Card, Rank
from .chances import Chances, at_least, certainly

PILE, RETIRED = -2, -1  # Places, after the seats.
WILD: Rank = JOKER[0]
DOUBT = 1e-6  # Every belief about another hand can be revised.
NEGLIGIBLE = 1e-4


class Whereabouts:
    def __init__(
        self, me: int, hand: Sequence[Card], sizes: Sequence[int], decks: int, *, jokers: bool
    ) -> None:
        """`sizes` counts the cards of each seat, then of the pile, then those retired."""
        self._me = me
        copies = len(SUITS) * decks
        plain = copies * len(RANKS)
        self.total = total = plain + (JOKERS_PER_DECK * decks if jokers else 0)
        self._slots = {rank: range(i * copies, (i + 1) * copies) for i, rank in enumerate(RANKS)}
        self._slots[WILD] = range(plain, total)
        self._matching = {rank: [*self._slots[rank], *self._slots[WILD]] for rank in RANKS}
        self.copies = copies + total - plain  # Of cards that match any one claim.
        # `_at[place][slot]` is a chance. At first any card may be anywhere but in this hand.
        self._at = [[0.0 if place == me else 1.0] * total for place in range(len(sizes))]
        self._layers: list[tuple[int, list[float]]] = []  # The pile, as each play found it.
        self.move(hand, PILE, me)
        self.balance(sizes)

    def holding(self, seat: int, rank: Rank, *, of_pile: float = 0.0) -> Chances:
        """The chance that a seat holds 0, 1, 2... cards that match `rank`.

        `of_pile` is the share of the pile that it is supposed to have picked up.
        """
        held, pile = self._at[seat], self._at[PILE]
        chances = certainly(0)
        for slot in self._matching[rank]:
            here = held[slot] + of_pile * pile[slot]
            if here > NEGLIGIBLE:
                away, carried = max(0.0, 1 - here), 0.0
                for count, chance in enumerate(chances):
                    chances[count] = chance * away + carried
                    carried = chance * here
                chances.append(carried)
        return chances

    def disproves(self, holding: Chances, size: int) -> float:
        """The chance that a hand like `holding` leaves too few cards for a claim of `size`."""
        return at_least(holding, self.copies - size + 1)

    def outline(self, seat: int, *, of_pile: float) -> dict[Rank, tuple[float, float]]:
        """For each rank, how many the seat is expected to hold, and the chance of none."""
        held = [h + of_pile * p for h, p in zip(self._at[seat], self._at[PILE], strict=True)]
        outline = {}
        for rank in RANKS:
            mean, none = 0.0, 1.0
            for slot in self._slots[rank]:
                mean += held[slot]
                none *= 1 - held[slot]
            outline[rank] = (mean, none)
        return outline

    def likely(self, place: int, share: float) -> str:
        """The ranks of that share of a pile or a hand, typical of what is known."""
        chances = self._at[place]
        means = (share * sum(chances[slots.start : slots.stop]) for slots in self._slots.values())
        # Rounding the running total, and not each rank, keeps their number right.
        totals = [0, *map(round, accumulate(means))]
        counts = (after - before for before, after in pairwise(totals))
        return "".join(rank * count for rank, count in zip(self._slots, counts, strict=True))

    def move(self, cards: Iterable[Card], source: int, target: int) -> None:
        """Cards that were seen to go from one place to another."""
        mine = self._at[self._me]
        for rank, count in Counter(card[0] for card in cards).items():
            slots = [slot for slot in self._slots[rank] if source == self._me or not mine[slot]]
            for slot in sorted(slots, key=self._at[source].__getitem__, reverse=True)[:count]:
                for place in self._at:
                    place[slot] = 0.0
                self._at[target][slot] = 1.0

    def revise(self, seat: int, rank: Rank, holding: Chances, played: int = 0) -> None:
        """The seat held `holding` of the rank, of which up to `played` went onto the pile."""
        held, mine = self._at[seat], self._at[self._me]
        slots = [slot for slot in self._matching[rank] if not mine[slot]]
        slots.sort(key=held.__getitem__, reverse=True)
        for index, slot in enumerate(slots):
            here = min(1.0, at_least(holding, index + 1))
            held[slot] = 0.0
            scale = (1 - here) / (sum(place[slot] for place in self._at) + DOUBT**2)
            for place in self._at:
                place[slot] *= scale
            self._at[PILE if index < played else seat][slot] += here

    def slip(self, seat: int, share: float, target: int = PILE) -> None:
        """That share of a hand went unseen onto the pile, or to another seat."""
        held = self._at[seat]
        self._at[target] = [p + share * h for p, h in zip(self._at[target], held, strict=True)]
        self._at[seat] = [(1 - share) * h for h in held]

    def mark_layer(self, size: int) -> None:
        """A play is about to cover the pile, which holds `size` cards."""
        under = self._layers if size else []
        self._layers = [*under, (size, list(self._at[PILE]))]

    def retire_earliest(self, count: int) -> None:
        """That many cards, all from under the latest play, left the game unseen."""
        pile = self._at[PILE]
        layers = [(0, [0.0] * len(pile)), *self._layers]
        for (low, under), (high, over) in pairwise(layers):
            if low < count <= high:
                part = (count - low) / (high - low)
                chances = zip(pile, under, over, strict=True)
                gone = [min(now, a + part * (b - a)) for now, a, b in chances]
                self._at[RETIRED] = list(map(add, self._at[RETIRED], gone))
                self._at[PILE] = list(map(sub, pile, gone))

    def sweep(self, target: int) -> None:
        """The pile went unseen to another seat, or out of the game."""
        self._at[target] = list(map(add, self._at[target], self._at[PILE]))
        self._at[PILE] = [0.0] * len(self._at[PILE])

    def balance(self, sizes: Sequence[int]) -> None:
        """Scale each place towards its known size, and then each card to be in one place."""
        mine = self._at[self._me]
        scaled = {}
        for place, chances in enumerate(self._at):
            if place != self._me:
                scale = sizes[place] / (sum(chances) + DOUBT * len(chances))
                scaled[place] = [(chance + DOUBT) * scale for chance in chances]
        totals = map(sum, zip(*scaled.values(), strict=True))
        shares = [0.0 if held else 1 / total for held, total in zip(mine, totals, strict=True)]
        for place, chances in scaled.items():
            self._at[place] = list(map(mul, chances, shares))
