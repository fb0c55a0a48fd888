"""Follows a Showdown, and says what is worth a remark, the best first.

A verdict is spoken of as its forfeit begins, and a dish only once the next round has been dealt.
"""

from collections.abc import Iterator

from ..game.cards import matches
from ..game.variants.showdown import MOST_CARDS
from ..views.shapes import ClaimView, PublicView, RevealView, SeatView
from .streaks import Streaks
from .topics import Cue, croupier, says, unless_cushioned

NARROW = 2  # An escape that leaves this many dishes, or fewer.


class ShowdownCues:
    def __init__(self) -> None:
        self._verdict: list[Cue] = []
        self._loser: int | None = None
        self._losers_pies = 0  # As the forfeit began.
        self._streaks = Streaks()

    def follow(self, view: PublicView) -> list[Cue]:
        """Call this once for each phase of each turn."""
        claim, reveal, seats = view["claim"], view["reveal"], view["seats"]
        if claim and reveal:
            # Nobody gets the credit or the blame for a call that the table made.
            self._verdict = [] if view["table_calls"] else list(self._called(view, claim, reveal))
            return []
        if claim:
            is_big = claim["count"] == MOST_CARDS
            name = seats[claim["seat"]]["name"]
            return [croupier("big_claim", name=name, count=MOST_CARDS)] if is_big else []
        if view["forfeit"]:
            self._loser = view["forfeit"]["seat"]
            self._losers_pies = seats[self._loser]["pies"]
            return unless_cushioned(
                seats[self._loser], _before_the_lid(seats[self._loser], self._verdict)
            )
        loser, self._loser = self._loser, None
        if loser is not None:
            if seats[loser]["pies"] == self._losers_pies:
                return list(_spared(seats[loser]))
            return unless_cushioned(seats[loser], _pied(view, seats[loser]))
        if view["round"] == 1 and view["to_play"] is not None:
            return list(says(seats[view["to_play"]], "hello"))
        return []

    def _called(self, view: PublicView, claim: ClaimView, reveal: RevealView) -> Iterator[Cue]:
        seat, by = claim["seat"], reveal["challenger"]
        player, caller = view["seats"][seat], view["seats"][by]
        true = sum(matches(card, claim["rank"]) for card in reveal["cards"])
        if true == MOST_CARDS:
            yield croupier("honest", name=player["name"], other=caller["name"])
        if not reveal["lie"]:
            self._streaks.missed(by)
            return
        if self._streaks.caught(seat, by):
            yield from says(caller, "grudge", name=player["name"])
        if self._streaks.is_sharp(by):
            yield croupier("sharp", name=caller["name"])
        if not true and claim["count"] == MOST_CARDS:
            yield croupier("bold_lie", name=player["name"], count=MOST_CARDS)
        yield from says(caller, "catches", name=player["name"])


def _before_the_lid(loser: SeatView, verdict: list[Cue]) -> Iterator[Cue]:
    name, dishes = loser["name"], len(loser["dishes"])
    if dishes == 1:
        yield croupier("last_dish", name=name)
        return
    yield from verdict
    yield from says(loser, "dish")
    if dishes == 2:
        yield croupier("toss_up", name=name)
    else:
        yield croupier("odds", name=name, count=dishes)


def _spared(loser: SeatView) -> Iterator[Cue]:
    yield from says(loser, "spared")
    if len(loser["dishes"]) <= NARROW:
        yield croupier("spared", name=loser["name"])


def _pied(view: PublicView, loser: SeatView) -> Iterator[Cue]:
    yield from says(loser, "pied")
    if loser["place"] is None:
        yield croupier("fresh_dishes", name=loser["name"])
        return
    clean = [seat["name"] for seat in view["seats"] if seat["place"] is None]
    if len(clean) == 2:
        yield croupier("duel", name=clean[0], other=clean[1])
    yield croupier("pied", name=loser["name"])
