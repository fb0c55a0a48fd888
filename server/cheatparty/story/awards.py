"""The awards: what earns each one, and how they are spread round the table."""

from collections import Counter
from collections.abc import Sequence

import msgspec

from ..game.events import Player
from .plays import Figures

AWARDS = 6  # A bigger table gets one for each seat.
MOST_PER_SEAT = 2
TEASING = frozenset(
    {"jumpy", "open_book", "collector", "unlucky", "trusting"}
)  # Never for a cushion.


class Award(msgspec.Struct, frozen=True):
    """`count` is the number that earned it, out of `of` where it is a share."""

    kind: str
    seat: int
    count: int
    of: int | None


class _Entry(msgspec.Struct, frozen=True):
    """A seat's case for one award. The highest merit wins it, and no merit wins nothing."""

    merit: float
    count: int
    of: int | None = None


def lies_missed(figures: Sequence[Figures]) -> list[int]:
    """For each seat of one game, the other seats' lies that got through."""
    lies_through = sum(own.lies_through for own in figures)
    return [lies_through - own.lies_through for own in figures]


def awards(
    figures: Sequence[Figures], players: Sequence[Player], missed: Sequence[int] = ()
) -> list[Award]:
    """Only a leader gets an award, and nobody gets a second while another could get a first.

    Figures from several games need `missed`, since not everyone was at each.
    """
    entries = list(map(_entries, figures, missed or lies_missed(figures)))
    given: dict[str, Award] = {}
    held: Counter[int] = Counter()
    for most in range(1, MOST_PER_SEAT + 1):
        for kind in entries[0]:
            rivals = [own[kind] for own in entries]
            open_to = [seat for seat in _leaders(rivals) if held[seat] < most]
            if kind in TEASING:
                open_to = [seat for seat in open_to if not players[seat].cushion]
            if open_to and kind not in given:
                seat = min(open_to, key=lambda seat: players[seat].bot)
                given[kind] = Award(kind, seat, rivals[seat].count, rivals[seat].of)
                held[seat] += 1
    return list(given.values())[: max(AWARDS, len(players))]


def _entries(own: Figures, missed: int) -> dict[str, _Entry]:
    """By kind, in the order that they are handed out."""
    chosen = own.lies - own.lies_forced
    return {
        "smoothest": _share(own.lies_through, own.lies),
        "spotless": _most(0 if own.escapes or own.pies else own.rounds, at_least=3),
        "charmed": _most(own.escapes, at_least=2),
        "baker": _most(own.pies_served, at_least=2),
        "avenger": _most(own.paid, at_least=2),
        "sharpest": _share(own.challenges_right, own.challenges),
        "brazen": _most(chosen, of=own.lies),
        "saint": _most(0 if own.lies else own.plays, at_least=2),
        "reluctant": _most(0 if chosen else own.lies, at_least=2),
        "jumpy": _habit(own.challenges - own.challenges_right, own.challenges),
        "open_book": _habit(own.lies_caught, own.lies),
        "smuggler": _most(own.smuggled, at_least=2),
        "collector": _most(own.picked_up, at_least=2),
        "unlucky": _most(0 if own.escapes else own.pies),
        "framed": _most(own.wrongly_accused),
        # In a game of rounds, most lies are not one's own to call.
        "trusting": _most(0 if own.challenges or own.rounds else missed, at_least=2),
    }


def _most(count: int, *, of: int | None = None, at_least: int = 1) -> _Entry:
    return _Entry(count if count >= at_least else 0, count, of)


def _habit(count: int, of: int) -> _Entry:
    """More often than not, so nobody is teased for what they would also be praised for."""
    return _most(count, of=of, at_least=of // 2 + 1)


def _share(count: int, of: int) -> _Entry:
    """Half or better. Everyone is charged one more miss, so that 7 of 8 beats 1 of 1."""
    return _Entry(count / (of + 1) if 2 * count >= of else 0, count, of)


def _leaders(rivals: Sequence[_Entry]) -> list[int]:
    top = max(entry.merit for entry in rivals)
    return [seat for seat, entry in enumerate(rivals) if top and entry.merit == top]
