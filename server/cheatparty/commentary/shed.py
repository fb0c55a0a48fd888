"""Follows a game of shedding cards, and says what is worth a remark, the best first."""

from collections import Counter
from collections.abc import Iterator

from ..game.cards import Rank, matches, matching_cards
from ..views.shapes import ClaimView, PublicView, RevealView
from .seen_cards import SeenCards
from .streaks import STREAK, Streaks
from .topics import Cue, croupier, says, unless_cushioned

BIG_CLAIM = 3  # Cards, for each deck.
HUGE_PILE = 18
BIG_PICKUP = 16
BIG_SWEEP = 8
QUIET_PLAYS = 8
FEUD = 4  # Calls between two people, with at least one each way.
BURIED = 6  # Cards more than anyone else. To lead after that is a comeback.


class ShedCues:
    def __init__(self) -> None:
        self._seen = SeenCards()
        self._open: ClaimView | None = None
        self._pile_claims: Counter[Rank] = Counter()
        self._plays_since_call = 0
        # These go by seat.
        self._calls: Counter[tuple[int, int]] = Counter()  # Caller, then accused.
        self._times_caught: Counter[int] = Counter()
        self._streaks = Streaks()
        self._buried: set[int] = set()

    def follow(self, view: PublicView) -> list[Cue]:
        """Call this once for each phase of each turn."""
        claim, reveal = view["claim"], view["reveal"]
        if claim and reveal:
            return self._revealed(view, claim, reveal)
        if claim:
            return self._claimed(view, claim)
        let_go, self._open = self._open, None
        cues = list(self._between_plays(view, let_go))
        if not view["pile"]:
            self._pile_claims.clear()
        return cues

    def _claimed(self, view: PublicView, claim: ClaimView) -> list[Cue]:
        self._open = claim
        self._seen.claimed(claim)
        self._pile_claims[claim["rank"]] += claim["count"]
        self._plays_since_call += 1
        player = view["seats"][claim["seat"]]
        if not player["cards"]:
            return [croupier("last_play", name=player["name"])]
        cues = []
        # A claim that nobody could make gets no hint while it can still be called.
        if BIG_CLAIM * view["decks"] <= claim["count"] <= _copies(view):
            cues.append(croupier("big_claim", name=player["name"], count=claim["count"]))
        # Said as the pile grows, since the figure is then true for longest.
        if _least_at_stake(view) >= HUGE_PILE:
            cues.append(croupier("huge_pile", count=view["pile"]))
        return cues

    def _between_plays(self, view: PublicView, let_go: ClaimView | None) -> Iterator[Cue]:
        if let_go:
            yield from self._went_by(view, let_go)
        if self._plays_since_call >= QUIET_PLAYS:
            yield croupier("quiet")
        if view["to_play"] is not None and not self._calls:
            yield from says(view["seats"][view["to_play"]], "hello")

    def _went_by(self, view: PublicView, claim: ClaimView) -> Iterator[Cue]:
        seat, rank = claim["seat"], claim["rank"]
        name, cards = view["seats"][seat]["name"], view["seats"][seat]["cards"]
        is_impossible = claim["count"] + self._seen.out_of_reach(claim) > _copies(view)
        if is_impossible and not view["seats"][seat]["cushion"]:
            yield croupier("impossible", name=name)
        if cards == 1:
            yield croupier("last_card", name=name)
        if seat in self._buried and cards < min(_other_hands(view, seat)):
            self._buried.remove(seat)
            yield croupier("comeback", name=name)
        if self._pile_claims[rank] > _copies(view) + 1:
            yield croupier("crowded", count=self._pile_claims[rank], rank=rank)

    def _revealed(self, view: PublicView, claim: ClaimView, reveal: RevealView) -> list[Cue]:
        accused, caller, taker = claim["seat"], reveal["challenger"], reveal["taker"]
        self._open = None
        self._seen.revealed(reveal)
        self._plays_since_call = 0
        self._calls[caller, accused] += 1
        if view["seats"][taker]["cards"] >= max(_other_hands(view, taker)) + BURIED:
            self._buried.add(taker)
        if reveal["lie"]:
            verdict = list(self._caught(view, claim, reveal))
        else:
            verdict = list(self._cleared(view, claim, caller))
        feud = self._feud(view, caller, accused)
        cues = [*_pickup(view, reveal), *verdict, *feud, *_payback(view, reveal)]
        return unless_cushioned(view["seats"][taker], cues)

    def _caught(self, view: PublicView, claim: ClaimView, reveal: RevealView) -> Iterator[Cue]:
        seat, by = claim["seat"], reveal["challenger"]
        liar, caller = view["seats"][seat], view["seats"][by]
        self._times_caught[seat] += 1
        is_revenge = self._streaks.caught(seat, by)
        if view["last_play"]:
            yield croupier("foiled", name=liar["name"], other=caller["name"])
        if reveal["paid"] and caller["cards"] == 1:
            yield croupier("last_card", name=caller["name"])
        if is_revenge:
            yield from says(caller, "grudge", name=liar["name"])
            yield croupier("revenge", name=caller["name"], other=liar["name"])
        if self._streaks.is_sharp(by):
            yield croupier("sharp", name=caller["name"])
        all_false = not any(matches(card, claim["rank"]) for card in reveal["cards"])
        if all_false and claim["count"] >= BIG_CLAIM:
            yield croupier("bold_lie", name=liar["name"], count=claim["count"])
        yield from says(liar, "caught", name=caller["name"])
        yield from says(caller, "catches", name=liar["name"])
        if self._times_caught[seat] >= STREAK:
            yield croupier("caught_again", name=liar["name"])

    def _cleared(self, view: PublicView, claim: ClaimView, by: int) -> Iterator[Cue]:
        player, caller = view["seats"][claim["seat"]], view["seats"][by]
        self._streaks.missed(by)
        yield from says(caller, "wrong")
        if self._streaks.is_misfiring(by):
            yield croupier("misfire", name=caller["name"])
        if claim["count"] >= BIG_CLAIM:
            yield croupier("honest", name=player["name"], other=caller["name"])

    def _feud(self, view: PublicView, caller: int, accused: int) -> Iterator[Cue]:
        there, back = self._calls[caller, accused], self._calls[accused, caller]
        if back and there + back >= FEUD:
            seats = view["seats"]
            yield croupier("feud", name=seats[caller]["name"], other=seats[accused]["name"])


def _pickup(view: PublicView, reveal: RevealView) -> Iterator[Cue]:
    name = view["seats"][reveal["taker"]]["name"]
    if reveal["taken"] >= BIG_PICKUP:
        yield croupier("big_pickup", name=name, count=reveal["taken"])
    elif reveal["taken"] + reveal["paid"] == 1:
        yield croupier("one_card", name=name)


def _payback(view: PublicView, reveal: RevealView) -> Iterator[Cue]:
    taker, caller = view["seats"][reveal["taker"]], view["seats"][reveal["challenger"]]
    if reveal["paid"]:
        topic = "paid" if reveal["paid"] > 1 else "paid_one"
        yield croupier(topic, name=caller["name"], other=taker["name"])
    if reveal["swept"] >= BIG_SWEEP:
        yield croupier("swept", name=taker["name"])


def _least_at_stake(view: PublicView) -> int:
    """A tall pile is no threat where only its top can be picked up."""
    stakes = view["stakes"]
    return min(stakes["liar_takes"], stakes["caller_takes"]) if stakes else 0


def _other_hands(view: PublicView, seat: int) -> list[int]:
    return [each["cards"] for other, each in enumerate(view["seats"]) if other != seat]


def _copies(view: PublicView) -> int:
    return matching_cards(view["decks"], jokers=view["rules"]["jokers"])
