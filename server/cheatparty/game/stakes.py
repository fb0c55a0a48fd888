"""What a challenge costs: how much of the pile is picked up, and what a right caller hands over."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from .cards import JOKER, RANKS, Card, Cards, by_lot, in_order, is_lie
from .events import Challenged
from .state import Game, apply
from .turns import STEPS, next_to_play, ranks_to_come

CUSHION = 3  # The most that a cushioned player picks up.


class Stakes(NamedTuple):
    liar_takes: int  # From the pile, after a right call...
    caller_pays: int  # ...and from the caller's hand as well.
    caller_takes: int  # From the pile, after a wrong one.


def pickup(limit: int, pile: int, played: int) -> int:
    """How many of a pile's cards are picked up. A `limit` of 0 is none."""
    return min(pile, max(limit, played)) if limit else pile


def payment(payback: int, held: int) -> int:
    """How many cards a right caller hands over. Nobody goes out by calling."""
    return min(payback, held - 1)


def taken_by(game: Game, seat: int, pile: int) -> int:
    """How many that seat would pick up, of a pile that has the latest play on top."""
    limit = game.rules.pickup
    if game.players[seat].cushion:
        limit = min(limit or CUSHION, CUSHION)
    return pickup(limit, pile, len(game.latest_play.cards))


def stakes(game: Game, caller: int) -> Stakes:
    """Of the open play, if that seat were to challenge it."""
    return _stakes(game, caller, len(game.pile), len(game.hands[caller]))


def highest_stakes(game: Game) -> Stakes:
    """Of the open play: the most that any caller stands to hand over, and to take."""
    if not game.rules.payback and not any(player.cushion for player in game.players):
        taken = taken_by(game, game.to_play, len(game.pile))
        return Stakes(taken, 0, taken)
    callers = (seat for seat, hand in enumerate(game.hands) if hand and seat != game.to_play)
    return Stakes(*map(max, zip(*(stakes(game, seat) for seat in callers), strict=True)))


def stakes_taken_up(game: Game, call: Challenged) -> Stakes:
    """Of the play that is being revealed, as they stood for its caller. They tell no verdict."""
    held = len(game.hands[call.challenger]) + (len(call.paid) if call.lie else -game.taken)
    return _stakes(game, call.challenger, game.taken + len(call.swept), held)


def is_ordinary_caller(game: Game, seat: int) -> bool:
    """Whether nothing about this seat lowers its stakes."""
    return not game.players[seat].cushion and len(game.hands[seat]) > game.rules.payback


def settle(game: Game, caller: int) -> Challenged:
    """The whole outcome of a challenge to the open play."""
    play, at_stake = game.latest_play, stakes(game, caller)
    if not is_lie(play.cards, play.rank):
        return Challenged(game.turn, caller, False, caller, _swept(game, at_stake.caller_takes))
    swept = _swept(game, at_stake.liar_takes)
    unpaid = Challenged(game.turn, caller, True, play.seat, swept)
    if not at_stake.caller_pays:
        return unpaid
    paid = _least_needed(apply(game, unpaid), caller)[: at_stake.caller_pays]
    return Challenged(game.turn, caller, True, play.seat, swept, in_order(paid))


def _stakes(game: Game, caller: int, pile: int, held: int) -> Stakes:
    return Stakes(
        liar_takes=taken_by(game, game.to_play, pile),
        caller_pays=payment(game.rules.payback, held),
        caller_takes=taken_by(game, caller, pile),
    )


def _swept(game: Game, taken: int) -> Cards:
    """The pile's earliest cards. Where the cut falls inside a play, lots part that play."""
    cut = len(game.pile) - taken
    if not cut:
        return ()
    start = max((each for each in game.play_starts if each <= cut), default=0)
    end = min(each for each in game.play_starts if each >= cut)
    return (*game.pile[:start], *_by_lot(game, game.pile[start:end])[: cut - start])


def _least_needed(game: Game, seat: int) -> list[Card]:
    """That seat's hand, sorted from the card that it needs least. Jokers come last."""
    hand = game.hands[seat]
    if game.rules.order in STEPS:
        ranks = ranks_to_come(game, seat, next_to_play(game), len(RANKS))[::-1]
    else:
        held = Counter(card[0] for card in hand)
        ranks = sorted(_by_lot(game, list(held)), key=held.__getitem__)
    return sorted(hand, key=lambda card: len(RANKS) + 1 if card == JOKER else ranks.index(card[0]))


def _by_lot(game: Game, items: Sequence[str]) -> list[str]:
    """A shuffle, for the choices that the rules leave open.

    A fixed order, such as highest first, would tell the taker something of the cards left behind.
    These lots are drawn from all the hands, which nobody knows.
    """
    return by_lot(" ".join([str(game.turn), *map("".join, game.hands)]), items)
