"""Cards, written as a rank and a suit ("7H"), and the ranks that can be claimed."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")

Card = str
Rank = str
Cards = tuple[Card, ...]

RANKS: tuple[Rank, ...] = tuple("A23456789TJQK")
SUITS = "SHDC"
JOKER: Card = "XX"
JOKERS_PER_DECK = 2

_PLAIN_CARDS = [rank + suit for rank in RANKS for suit in SUITS]
_ORDER = {card: index for index, card in enumerate([*_PLAIN_CARDS, JOKER])}


def new_deck(decks: int, *, jokers: bool) -> list[Card]:
    return (_PLAIN_CARDS + [JOKER] * (JOKERS_PER_DECK if jokers else 0)) * decks


def matching_cards(decks: int, *, jokers: bool) -> int:
    """How many cards in the whole game match any one claim."""
    return (len(SUITS) + (JOKERS_PER_DECK if jokers else 0)) * decks


def in_order(cards: Iterable[Card]) -> Cards:
    """Aces first, jokers last."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def matches(card: Card, rank: Rank) -> bool:
    return card[0] == rank or card == JOKER


def is_lie(cards: Iterable[Card], rank: Rank) -> bool:
    return not all(matches(card, rank) for card in cards)


def false_last(cards: Iterable[Card], rank: Rank) -> Cards:
    """The order in which a play is turned over, so that it keeps its suspense."""
    return tuple(sorted(cards, key=lambda card: not matches(card, rank)))


def step(rank: Rank, by: int) -> Rank:
    """The rank `by` places further up, where aces follow kings."""
    return RANKS[(RANKS.index(rank) + by) % len(RANKS)]


def by_lot(secret: str, items: Sequence[T]) -> list[T]:
    """A shuffle that follows from a secret, so that the rules stay pure."""
    lots = [sha256(f"{secret}/{index}".encode()).digest() for index in range(len(items))]
    return [items[index] for index in sorted(range(len(items)), key=lots.__getitem__)]


def without(hand: Iterable[Card], cards: Iterable[Card]) -> Cards:
    """`hand` less one copy of each of `cards`. ValueError if it lacks one."""
    kept = list(hand)
    for card in cards:
        kept.remove(card)
    return tuple(kept)


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy of `items` with one replaced, such as one seat's hand."""
    return (*items[:index], item, *items[index + 1 :])
