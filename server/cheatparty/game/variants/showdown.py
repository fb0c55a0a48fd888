"""Showdown: five cards, one rank, and a custard pie for whoever is wrong once too often."""

from collections.abc import Sequence
from hashlib import sha256
from types import MappingProxyType

from msgspec.structs import replace

from .. import dishes, turns
from ..cards import JOKER, Card, Cards, Rank, by_lot, in_order, is_lie
from ..events import (
    Challenged,
    Dealt,
    DishesRenewed,
    Ended,
    Event,
    ForfeitBegan,
    KnockedOut,
    RoundDealt,
    TakenBack,
    TurnBegan,
    WentOut,
)
from ..house_rules import packs_for
from ..places import Places, ranked
from ..state import Game, advance
from .shed import Shed

HAND = 5
MOST_CARDS = 3
RANKS: tuple[Rank, ...] = ("A", "K", "Q")
PACK: Cards = (*(rank + suit for rank in RANKS for suit in "SHDCSH"), JOKER, JOKER)
LIFT_WITHIN_S = 8
LID_S = 2  # A lid takes this much longer to come up than a play does to turn over.
TABLES_CALL_S = 2.5  # For the room to read a claim that must be called.


class Showdown(Shed):
    fewest_seats = 2
    is_for_cards = False
    # A bot that knows only the house rules then plays it legally.
    fixed_rules = MappingProxyType(
        {"order": "same", "lead": "next", "max_cards": MOST_CARDS, "passing": False}
        | {"jokers": True, "decks": "auto", "ending": "first", "payback": 0, "pickup": 0}
    )

    def deal(self, undealt: Dealt, deck: Sequence[Card], *, first: int, turn: int) -> list[Event]:
        """Only `deck`'s order is used: its hash seeds every round's shuffle and every pie."""
        secret, seats = sha256(" ".join(deck).encode()).hexdigest(), len(undealt.players)
        hands, rank = _round(f"{secret} {turn}", [True] * seats)
        laid = dishes.laid(dishes.usual(undealt.players), secret)
        return [replace(undealt, hands=hands), laid, TurnBegan(turn, first, (rank,))]

    def why_cannot_call(self, game: Game, seat: int) -> str | None:
        if seat != turns.next_to_play(game):
            return "not_your_call"
        return "table_calls" if self.table_calls(game) else None

    def table_calls(self, game: Game) -> bool:
        return sum(map(bool, game.hands)) == 1

    def awaited(self, game: Game) -> int | None:
        if game.phase == "challenge" and not self.table_calls(game):
            return turns.next_to_play(game)
        return super().awaited(game)

    def phase_s(self, game: Game) -> float | None:
        reveal_s = game.rules.reveal_s
        if game.phase == "challenge":
            return min(TABLES_CALL_S, reveal_s) if self.table_calls(game) else None
        if game.phase == "forfeit":
            return (reveal_s + LID_S if reveal_s else 0) if game.lifted else LIFT_WITHIN_S
        return super().phase_s(game)

    def next_to_play(self, game: Game) -> int | None:
        """None after a call, when it would give away the verdict or the pie."""
        return turns.next_to_play(game) if game.phase in ("play", "challenge") else None

    def settle(self, game: Game, caller: int) -> Challenged:
        play = game.latest_play
        lie = is_lie(play.cards, play.rank)
        wrong, by_table = play.seat if lie else caller, self.table_calls(game)
        return Challenged(game.turn, caller, lie, wrong, swept=game.pile, by_table=by_table)

    def move_on(self, game: Game) -> list[Event]:
        if game.phase == "challenge":
            following = turns.next_to_play(game)
            if self.table_calls(game):
                return [self.settle(game, following)]
            return [TurnBegan(game.turn + 1, following, game.ranks)]
        if game.phase == "reveal":
            return [ForfeitBegan(game.turn, game.loser)]
        if game.lifted is None:  # No dish is likelier than another.
            return [game.lifting(game.rounds.dishes[game.loser][0])]
        settled = _after_the_lid(game)
        return [*settled, *self._after_a_round(advance(game, settled))]

    def cut_short(self, game: Game) -> list[Event]:
        return [TakenBack()] if game.phase == "challenge" else _after_the_lid(game)

    def places(self, game: Game) -> Places:
        """Those still in come first: by fewest pies, and then by how seldom they were wrong."""
        faults = list(zip(game.rounds.pies, game.rounds.rounds_lost, strict=True))
        clean = ranked(game.knocked_out, faults)[len(game.knocked_out) :]
        return (*clean, *((seat,) for seat in reversed(game.knocked_out)))

    def _after_a_round(self, game: Game) -> list[Event]:
        if game.out:
            return [Ended("out", self.places(game))]
        is_in = [seat not in game.knocked_out for seat in range(len(game.hands))]
        hands, rank = _round(f"{game.rounds.laid.secret} {game.turn + 1}", is_in)
        dealt = RoundDealt(hands)
        leader = turns.first_due(advance(game, [dealt]), game.loser)
        return [dealt, TurnBegan(game.turn + 1, leader, (rank,))]


def _after_the_lid(game: Game) -> list[Event]:
    """A last pie knocks its finder out, which may leave a winner. Any other brings new dishes."""
    if game.lifted is None or not game.lifted.pie:
        return []
    seat, laid = game.lifted.seat, game.rounds.laid
    if not game.rounds.is_on_last_pie(seat):
        pie = dishes.hide_a_pie(f"{laid.secret} new pie {game.turn}", laid.dishes[seat])
        return [DishesRenewed(seat, laid.dishes[seat], pie)]
    pied = KnockedOut(seat)
    others = [each for each in game.rounds.still_in if each != seat]
    return [pied, WentOut(others[0])] if len(others) == 1 else [pied]


def _round(secret: str, is_in: Sequence[bool]) -> tuple[tuple[Cards, ...], Rank]:
    deck = iter(by_lot(secret, PACK * packs_for(sum(is_in))))
    hands = tuple(in_order(next(deck) for _ in range(HAND * plays)) for plays in is_in)
    return hands, by_lot(f"{secret} rank", RANKS)[0]
