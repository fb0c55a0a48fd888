"""Cheat itself: shed your hand. Its methods are the rules that another game may override."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from msgspec.structs import replace

from .. import stakes, turns
from ..cards import Card, in_order
from ..events import Challenged, Dealt, Ended, Event, TakenBack, TurnBegan, WentOut
from ..house_rules import MIN_SEATS
from ..places import Places, places
from ..state import Game, advance


class Shed:
    fewest_seats = MIN_SEATS
    fixed_rules: Mapping[str, object] = MappingProxyType({})
    is_for_cards = True  # A call costs cards, and a last play or a last lap can end the game.

    def deal(self, undealt: Dealt, deck: Sequence[Card], *, first: int, turn: int) -> list[Event]:
        """Deal a shuffled `deck` clockwise, starting with the seat that plays `first`."""
        seats = len(undealt.players)
        hands = tuple(in_order(deck[(seat - first) % seats :: seats]) for seat in range(seats))
        ranks = turns.claimable(undealt.rules, None, empty_pile=True)
        return [replace(undealt, hands=hands), TurnBegan(turn, first, ranks)]

    def why_cannot_call(self, game: Game, seat: int) -> str | None:
        """Why this opponent may not answer the open play. See `legality.REASONS`."""
        return "already_out" if seat in game.out else None

    def table_calls(self, game: Game) -> bool:
        """Whether the table itself calls the play that is open, or has called it."""
        return False

    def awaited(self, game: Game) -> int | None:
        """The seat whose move the table waits for, with no countdown."""
        return game.to_play if game.phase == "play" else None

    def phase_s(self, game: Game) -> float | None:
        """The countdown, before any play made ahead cuts it short."""
        if game.phase == "challenge":
            return game.rules.challenge_s * (2 if game.is_last_play or game.in_taught_lap else 1)
        return game.rules.reveal_s if game.phase == "reveal" else None

    def next_to_play(self, game: Game) -> int | None:
        return None if turns.is_last_turn(game) else turns.next_to_play(game)

    def settle(self, game: Game, caller: int) -> Challenged:
        return stakes.settle(game, caller)

    def move_on(self, game: Game) -> list[Event]:
        """The countdown is over, or nobody is left to answer."""
        events: list[Event] = []
        if game.is_last_play:
            events.append(WentOut(game.to_play))
            game = advance(game, events)
            if game.rules.ending == "first" or len(game.hands) - len(game.out) <= 2:
                return [*events, Ended("out", self.places(game))]
        if turns.is_last_turn(game):
            return [*events, Ended("time", self.places(game))]
        return [*events, TurnBegan(game.turn + 1, turns.next_to_play(game), turns.next_ranks(game))]

    def cut_short(self, game: Game) -> list[Event]:
        """What becomes of the turn in hand when the game is ended early."""
        if game.phase == "challenge":
            return [TakenBack()]
        return [WentOut(game.to_play)] if game.phase == "reveal" and game.is_last_play else []

    def places(self, game: Game) -> Places:
        """If the game ended now."""
        return places(game)
