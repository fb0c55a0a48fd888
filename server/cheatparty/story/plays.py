"""What a finished game's log says about each play and each player, hidden cards included."""

from collections.abc import Iterable, Iterator, Sequence
from operator import add

import msgspec
from msgspec.structs import astuple, replace

from ..game import rules, stakes
from ..game.cards import Cards, Rank, false_last, matches
from ..game.events import (
    Allowed,
    Challenged,
    Dealt,
    Ended,
    Event,
    Guessed,
    Lifted,
    Played,
    PlayedAhead,
    Readied,
    TakenBack,
)
from ..game.state import Game, apply, fold
from ..game.variants import variant

_ASIDES = frozenset({Allowed, Guessed, PlayedAhead, Readied})
PIE = 12  # For drama, a certain pie counts as a pile of this many cards.


class PlayRecord(msgspec.Struct, frozen=True):
    """One play, and what came of it."""

    number: int  # Counts the game's plays from 1.
    turn: int
    seat: int
    rank: Rank
    cards: Cards  # False cards last, as in a reveal.
    false_cards: int
    lie: bool  # For a challenged play, the verdict given at the table.
    forced: bool  # No true play and no pass was open to the player.
    last: bool  # It emptied the hand, in a game that is won that way.
    pile: int  # At stake, its own cards included: what was taken, or what a liar would have.
    hand_sizes: tuple[int, ...]  # Everyone's, after any pickup.
    challenger: int | None = None
    taker: int | None = None
    paid: int = 0  # Cards that the challenger handed over.
    swept: int = 0  # Cards of the pile that nobody had to take.
    cut_short: bool = False  # The host ended the game while it could still be challenged.
    # These are for a game of rounds and forfeits.
    round: int = 0
    still_in: tuple[int, ...] = ()
    by_table: bool = False  # The table made the challenger's call.
    dishes: int = 0  # At stake: the covered dishes of whoever was wrong, or else of the player.
    pie: bool | None = None  # Whether the dish that was lifted hid one.
    is_knockout: bool = False  # That pie put its finder out.
    taker_has_cushion: bool = False

    @property
    def stake(self) -> int:
        return PIE // self.dishes if self.dishes else self.pile

    @property
    def boldness(self) -> tuple[int, ...]:
        """Ranks lies that got through, so that the recap, the match and the house pick the same."""
        return (self.false_cards, not self.forced, self.stake, -self.number)

    @property
    def accuser(self) -> int | None:
        """The challenger, if it was their own choice."""
        return None if self.by_table else self.challenger

    @property
    def was_right(self) -> int | None:
        """The seat that a challenge bore out."""
        return self.challenger if self.lie or self.challenger is None else self.seat

    @property
    def got_through(self) -> bool:
        return self.lie and self.challenger is None and not self.cut_short

    @property
    def caught(self) -> bool:
        return self.lie and self.challenger is not None

    @property
    def wrongly_accused(self) -> bool:
        return not self.lie and self.accuser is not None


class Figures(msgspec.Struct, frozen=True):
    """One seat's game in numbers."""

    plays: int = 0
    lies: int = 0
    lies_forced: int = 0
    lies_through: int = 0
    lies_caught: int = 0
    smuggled: int = 0  # False cards in the lies that got through.
    challenges: int = 0
    challenges_right: int = 0
    wrongly_accused: int = 0
    picked_up: int = 0
    paid: int = 0  # Cards handed to the liars that this seat caught.
    rounds: int = 0
    escapes: int = 0  # Dishes lifted that hid nothing.
    pies: int = 0
    pies_served: int = 0  # To others, by being right.

    def __add__(self, other: "Figures") -> "Figures":
        return Figures(*map(add, astuple(self), astuple(other)))


def deal_of(log: Sequence[Event]) -> Dealt:
    if not isinstance(log[0], Dealt):
        raise ValueError("A game's log starts with its deal")
    return log[0]


def plays(log: Sequence[Event]) -> list[PlayRecord]:
    records: list[PlayRecord] = []
    for change in changes(fold(log[:1]), bare(log[1:])):
        note(records, *change)
    return records


def bare(events: Iterable[Event]) -> list[Event]:
    """Without the events that move no card and no turn, which are most of a log."""
    return [event for event in events if type(event) not in _ASIDES]


def note(records: list[PlayRecord], before: Game, event: Event, after: Game) -> None:
    """Bring `records` up to date with one event."""
    match event:
        case Played():
            records.append(_record(len(records) + 1, event, before, after))
        case Challenged():
            records[-1] = replace(
                records[-1],
                challenger=event.challenger,
                lie=event.lie,
                taker=event.taker,
                pile=after.taken,
                paid=len(event.paid),
                swept=len(event.swept),
                hand_sizes=_hand_sizes(after),
                by_table=event.by_table,
                taker_has_cushion=after.players[event.taker].cushion,
                dishes=_covered(after, event.taker),
            )
        case Lifted():
            is_knockout = event.pie and before.rounds.is_on_last_pie(event.seat)
            records[-1] = replace(records[-1], pie=event.pie, is_knockout=is_knockout)
        case TakenBack():
            records[-1] = replace(records[-1], hand_sizes=_hand_sizes(after))
        case Ended(how="host") if before.phase == "challenge":
            records[-1] = replace(records[-1], cut_short=True)


def changes(before: Game, events: Iterable[Event]) -> Iterator[tuple[Game, Event, Game]]:
    """Each event, between the game before it and the game after it."""
    for event in events:
        after = apply(before, event)
        yield before, event, after
        before = after


def figures(log: Sequence[Event]) -> list[Figures]:
    """By seat."""
    counted = [Figures()] * len(deal_of(log).players)
    for play in plays(log):
        count_in(counted, play)
    return counted


def count_in(by_seat: list[Figures], play: PlayRecord) -> None:
    """Add a settled play to the figures of the seats that had a part in it."""
    by_seat[play.seat] += Figures(
        plays=1,
        lies=play.lie,
        lies_forced=play.forced,
        lies_through=play.got_through,
        lies_caught=play.caught,
        smuggled=play.false_cards if play.got_through else 0,
        wrongly_accused=play.wrongly_accused,
    )
    if play.accuser is not None:
        by_seat[play.accuser] += Figures(challenges=1, challenges_right=play.lie, paid=play.paid)
    if play.taker is not None and play.was_right is not None:
        pies, escapes = int(play.pie is True), int(play.pie is False)
        by_seat[play.taker] += Figures(picked_up=play.pile, escapes=escapes, pies=pies)
        by_seat[play.was_right] += Figures(pies_served=pies)
        for seat in play.still_in:
            by_seat[seat] += Figures(rounds=1)


def _record(number: int, play: Played, before: Game, after: Game) -> PlayRecord:
    false = [card for card in play.cards if not matches(card, play.rank)]
    is_for_cards = variant(after.rules).is_for_cards
    return PlayRecord(
        number=number,
        turn=play.turn,
        seat=play.seat,
        rank=play.rank,
        cards=false_last(play.cards, play.rank),
        false_cards=len(false),
        lie=bool(false),
        forced=not _could_be_honest(before, play.seat),
        last=is_for_cards and not after.hands[play.seat],
        pile=stakes.taken_by(after, play.seat, len(after.pile)) if is_for_cards else 0,
        hand_sizes=_hand_sizes(after),
        round=after.showdown.round if after.showdown else 0,
        still_in=tuple(after.showdown.still_in if after.showdown else ()),
        dishes=_covered(after, play.seat),
    )


def _could_be_honest(game: Game, seat: int) -> bool:
    holds_one = any(matches(card, rank) for card in game.hands[seat] for rank in game.ranks)
    return holds_one or "pass" in rules.can(game, seat)


def _covered(game: Game, seat: int) -> int:
    return len(game.showdown.dishes[seat]) if game.showdown else 0


def _hand_sizes(game: Game) -> tuple[int, ...]:
    return tuple(len(hand) for hand in game.hands)
