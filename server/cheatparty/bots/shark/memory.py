"""What the shark has seen of one game: it turns a run of views into counts and habits."""

from collections import Counter

from ...game.cards import Card, Rank, matches, without
from ...views.shapes import ClaimView, RevealView, View, You
from .callers import Callers
from .chances import Chances, certainly, exactly, fewer_than, given_at_least, less, normalised
from .liar import HOLDS_BACK, Claim, Liar
from .rate import Rate
from .whereabouts import PILE, RETIRED, WILD, Whereabouts

COINCIDENCE = 0.2  # That a pile holds one card more, or fewer, of a rank than its claims explain.


class Memory:
    """Starts from any view of a game, knowing only what that view shows."""

    def __init__(self, view: View, me: int, hand: list[Card]) -> None:
        self.me = me
        self._view, self._hand = view, hand
        rivals = [seat for seat in range(len(view["seats"])) if seat != me]
        self.liars = {seat: Liar() for seat in rivals}
        self.callers = Callers(rivals)
        self.challenged = Rate(0.7)  # The share of plays that someone challenges.
        self._open: tuple[Claim, Chances] | None = None
        self._new_pile()
        sizes, claim = _sizes(view), view["claim"]
        judging = claim if claim and view["phase"] == "challenge" and claim["seat"] != me else None
        if judging:
            sizes[judging["seat"]] += judging["count"]
            sizes[PILE] -= judging["count"]
        self.cards = Whereabouts(me, hand, sizes, view["decks"], jokers=view["rules"]["jokers"])
        if judging:
            self._claimed(view, judging, hand)

    def follows(self, view: View) -> bool:
        """Whether `view` repeats the last one's moment or comes straight after it."""
        last = self._view
        if view["game"] != last["game"]:
            return False
        if view["turn"] == last["turn"]:
            return (last["phase"], view["phase"]) != ("play", "reveal")
        same_hands = _hand_sizes(view) == _hand_sizes(last)
        return view["turn"] == last["turn"] + 1 and view["phase"] == "play" and same_hands

    def see(self, view: View, you: You) -> None:
        last, hand = self._view, you["hand"]
        if (view["turn"], view["phase"]) == (last["turn"], last["phase"]):
            return
        if view["reveal"]:
            self._revealed(view, view["reveal"], you)
        elif view["claim"]:
            self._claimed(view, view["claim"], hand)
        elif self._open:
            self._let_go(view, *self._open)
        elif last["phase"] == "play":
            self._passed(view, last)
        self._view, self._hand = view, hand

    def suspicion(self) -> float:
        """The chance that the open claim is a lie."""
        if self._open is None:
            return 0.0
        claim, holding = self._open
        return fewer_than(holding, claim.size)

    def rivals(self, view: View, *, but: int) -> list[int]:
        """The other seats that may challenge a play by seat `but`."""
        return [seat for seat in self.liars if seat != but and view["seats"][seat]["cards"]]

    def _new_pile(self) -> None:
        self._unseen: list[tuple[Claim, Chances]] = []  # The others' claims in it.
        self._seen: list[Card] = []  # The shark's own cards, and any that were turned over.
        self._liars_before = {seat: liar.snapshot() for seat, liar in self.liars.items()}

    def _proofs(self, claim: Claim) -> dict[int, float]:
        return {
            seat: self.cards.disproves(self.cards.holding(seat, claim.rank), claim.size)
            for seat in self.rivals(self._view, but=claim.seat)
        }

    def _claimed(self, view: View, shown: ClaimView, hand: list[Card]) -> None:
        seat, rank, size = shown["seat"], shown["rank"], shown["count"]
        left, rules = view["seats"][seat]["cards"], view["rules"]
        may_pass = rules["passing"] and view["pile"] > size
        full = not left or size == rules["max_cards"]
        forced = len(view["ranks"]) == 1 and not may_pass
        claim = Claim(seat, rank, size, left, full, forced)
        self.cards.mark_layer(view["pile"] - size)
        if seat == self.me:
            cards = without(self._hand, hand)
            self._seen += cards
            self.cards.move(cards, seat, PILE)
            self._open = claim, certainly(sum(matches(card, rank) for card in cards))
        else:
            self._open = claim, self.liars[seat].infer(claim, self.cards.holding(seat, rank))

    def _let_go(self, view: View, claim: Claim, holding: Chances) -> None:
        self._open = None
        self.challenged.update(0.0, 1.0)
        false = claim.size - _true_cards(claim, holding)
        self.callers.saw_quiet(claim, false, self._proofs(claim))
        if claim.seat != self.me:
            self.liars[claim.seat].learn(claim, holding)
            self._unseen.append((claim, holding))
            self.cards.revise(claim.seat, claim.rank, holding, played=claim.size)
            self.cards.slip(claim.seat, false / (false + claim.left) if claim.left else 1.0)
            self.cards.balance(_sizes(view))

    def _passed(self, view: View, last: View) -> None:
        seat = last["to_play"]
        if seat is not None and seat != self.me:
            self.liars[seat].bluffs.count(yes=0.0, no=1.0)
            for rank in last["ranks"]:
                holding = _kept_back(self.cards.holding(seat, rank), played=0)
                self.cards.revise(seat, rank, holding)
        if not view["pile"]:
            self.cards.sweep(RETIRED)
            self._new_pile()
        self.cards.balance(_sizes(view))

    def _revealed(self, view: View, reveal: RevealView, you: You) -> None:
        self.challenged.update(1.0, 0.0)
        sees_all = reveal["taker"] == self.me and not reveal["swept"]
        if sees_all:
            self.liars = self._liars_before  # The cards themselves replace what was guessed.
        if self._open:
            self._turned_over(*self._open, reveal)
        if reveal["taker"] == self.me:
            pile = without(you["hand"], [*self._hand, *you["got"]])
            self.cards.move(pile, PILE, self.me)
            if sees_all:
                self._go_through(Counter(card[0] for card in pile))
            else:
                self.cards.sweep(RETIRED)
        else:
            self.cards.retire_earliest(reveal["swept"])
            self.cards.sweep(reveal["taker"])
        self._paid(view, reveal, you)
        self.cards.balance(_sizes(view))
        self._open = None
        self._new_pile()

    def _paid(self, view: View, reveal: RevealView, you: You) -> None:
        caller, liar, paid = reveal["challenger"], reveal["taker"], reveal["paid"]
        if seen := you["gave"] or you["got"]:
            self.cards.move(seen, caller, liar)
        elif paid:
            self.cards.slip(caller, paid / (view["seats"][caller]["cards"] + paid), liar)

    def _turned_over(self, claim: Claim, holding: Chances, reveal: RevealView) -> None:
        seat, rank, caller = claim.seat, claim.rank, reveal["challenger"]
        true = [card for card in reveal["cards"] if matches(card, rank)]
        if seat != self.me:
            if reveal["lie"]:
                holding = certainly(len(true))
                after = _kept_back(self.cards.holding(seat, rank), played=len(true))
            else:
                holding = given_at_least(holding, claim.size)
                after = less(holding, claim.size)
            self.liars[seat].learn(claim, holding)
            self._seen += reveal["cards"]
            self.cards.move(reveal["cards"], seat, PILE)
            self.cards.revise(seat, rank, after)
        if caller != self.me:
            proofs = self._proofs(claim)
            unproved = self.callers.saw_call(claim, claim.size - len(true), proofs, caller)
            enough = self.cards.copies - claim.size + 1
            chances = enumerate(self.cards.holding(caller, rank))
            weights = [chance * (1.0 if held >= enough else unproved) for held, chance in chances]
            self.cards.revise(caller, rank, normalised(weights))

    def _go_through(self, pile: Counter[Rank]) -> None:
        """Hold a pile that the shark picked up against the claims that built it."""
        pile.subtract(card[0] for card in self._seen)
        expected = dict.fromkeys((claim.rank for claim, _ in self._unseen), 0.0)
        for claim, holding in self._unseen:
            expected[claim.rank] += _true_cards(claim, holding)
        for claim, holding in self._unseen:
            found = pile[claim.rank]
            its_own = found - (expected[claim.rank] - _true_cards(claim, holding))
            weights = []
            for held, chance in enumerate(holding):
                true = min(held, claim.size)
                fit = COINCIDENCE ** abs(its_own - true) if true <= found + pile[WILD] else 0.0
                weights.append(chance * fit)
            self.liars[claim.seat].learn(claim, normalised(weights))


def _kept_back(holding: Chances, *, played: int) -> Chances:
    """The true cards left to a seat that played so few, when few people hold any back."""
    some = [chance * HOLDS_BACK for chance in less(holding, played + 1)]
    return normalised([exactly(holding, played), *some])


def _true_cards(claim: Claim, holding: Chances) -> float:
    return min(claim.size, sum(p * min(held, claim.size) for held, p in enumerate(holding)))


def _hand_sizes(view: View) -> list[int]:
    return [seat["cards"] for seat in view["seats"]]


def _sizes(view: View) -> list[int]:
    return [*_hand_sizes(view), view["pile"], view["retired"]]
