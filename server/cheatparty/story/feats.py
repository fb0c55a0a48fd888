"""The best things that one seat did in a game. Match awards and house records are made of these."""

from .chronicle import Story
from .plays import PlayRecord

# The least that counts as a house record.
WORTHY = {"best_lie": 3, "smuggled": 6, "right_calls": 4, "comeback": 12, "biggest_pickup": 12}
SETBACK = 4  # A comeback is from at least this many cards more than the deal.


def best_lie(story: Story, seat: int | None = None) -> PlayRecord | None:
    """The boldest lie that got through: that seat's, or else anyone's."""
    lies = (play for play in story.plays if play.got_through and seat in (None, play.seat))
    return max(lies, key=lambda play: play.boldness, default=None)


def biggest_pickup(story: Story, seat: int) -> int:
    """0 for someone with a cushion, who is never teased."""
    if story.game.players[seat].cushion:
        return 0
    return max((play.pile for play in story.plays if play.taker == seat), default=0)


def comeback(story: Story, seat: int) -> int:
    """The most cards that it held, if that was a setback and it still went out first."""
    if seat not in story.game.out[:1]:
        return 0
    most_held = max(play.hand_sizes[seat] for play in story.plays)
    return most_held if most_held >= len(story.dealt.hands[seat]) + SETBACK else 0
