"""How many dishes a Showdown lays for each player, and how many pies put one out."""

from collections.abc import Sequence
from typing import NamedTuple

from .cards import by_lot
from .events import DishesLaid, Event, Player

CUSHION_DISHES = 2
DUEL_DISHES = 4
DUEL_PIES = 3
FOR_THE_TOP_THREE = (6, 4, 3)


class Setting(NamedTuple):
    dishes: tuple[int, ...]  # By seat.
    pies_to_lose: int = 1
    pies_had: tuple[int, ...] = ()
    bought: bool = False


def usual(players: Sequence[Player]) -> Setting:
    if len(players) == 2:
        return Setting(_with_cushions([DUEL_DISHES] * 2, players), DUEL_PIES)
    return one_pie_each(players)


def one_pie_each(players: Sequence[Player]) -> Setting:
    seats = len(players)
    dishes = 6 if seats <= 3 else 4 if seats <= 5 else 3 if seats <= 7 else 2
    return Setting(_with_cushions([dishes] * seats, players))


def bought(players: Sequence[Player], points: Sequence[int]) -> Setting:
    """For the final of a mixed match."""
    ahead = [sum(other > own for other in points) for own in points]
    if len(players) == 2:
        return usual(players)._replace(pies_had=tuple(ahead), bought=True)
    rest = 3 if len(players) <= 5 else 2
    dishes = [FOR_THE_TOP_THREE[each] if each < len(FOR_THE_TOP_THREE) else rest for each in ahead]
    return Setting(_with_cushions(dishes, players), bought=True)


def laid(setting: Setting, secret: str) -> DishesLaid:
    counts = enumerate(setting.dishes)
    pies = tuple(hide_a_pie(f"{secret} pie {seat}", dishes) for seat, dishes in counts)
    return DishesLaid(pies=pies, secret=secret, **setting._asdict())


def relaid(deal: Sequence[Event], setting: Setting) -> list[Event]:
    """A deal with these dishes in place of the usual ones. Any other game's is left as it is."""
    return [
        laid(setting, event.secret)
        if isinstance(event, DishesLaid) and _differs(event, setting)
        else event
        for event in deal
    ]


def _differs(event: DishesLaid, setting: Setting) -> bool:
    return setting != Setting(event.dishes, event.pies_to_lose, event.pies_had, event.bought)


def hide_a_pie(secret: str, dishes: int) -> int:
    return by_lot(secret, range(dishes))[0]


def _with_cushions(dishes: Sequence[int], players: Sequence[Player]) -> tuple[int, ...]:
    each_seat = zip(dishes, players, strict=True)
    return tuple(count + CUSHION_DISHES * player.cushion for count, player in each_seat)
