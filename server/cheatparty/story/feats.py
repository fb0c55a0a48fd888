"""The best things that one seat did in a game. Match awards and house records are made of these."""

from typing import NamedTuple

from ..game.cards import Cards, Rank
from .chronicle import Story

# The least that counts as a house record.
WORTHY = {"best_lie": 3, "smuggled": 6, "right_calls": 4, "comeback": 12, "biggest_pickup": 12}


class Lie(NamedTuple):
    false_cards: int
    cards: Cards
    rank: Rank


def best_lie(story: Story, seat: int) -> Lie | None:
    """Of its lies that got through, the one with most false cards."""
    lies = (play for play in story.plays if play.seat == seat and play.got_through)
    best = max(lies, key=lambda play: play.false_cards, default=None)
    return Lie(best.false_cards, best.cards, best.rank) if best else None


def biggest_pickup(story: Story, seat: int) -> int:
    """0 for someone with a cushion, who is never teased."""
    if story.game.players[seat].cushion:
        return 0
    return max((play.pile for play in story.plays if play.taker == seat), default=0)


def comeback(story: Story, seat: int) -> int:
    """The most cards that it held, if that was more than its deal and it still went out first."""
    if seat not in story.game.out[:1]:
        return 0
    most_held = max(play.hand_sizes[seat] for play in story.plays)
    return most_held if most_held > len(story.dealt.hands[seat]) else 0
