"""What is worth a remark as a game begins and ends: the standings, the final and the winner."""

from collections.abc import Iterator

from ..views.shapes import PublicView
from .topics import Cue, croupier, member


def at_the_deal(view: PublicView, last_winner: int | None) -> Iterator[Cue]:
    for seat in view["seats"]:
        if seat["id"] == last_winner:
            yield croupier("rematch", name=seat["name"])
    yield croupier("deal")


def at_the_end(view: PublicView) -> Iterator[Cue]:
    if len(view["winners"]) == 1:
        seat = view["seats"][view["winners"][0]]
        if seat["who"]:
            yield member(seat["who"], seat["id"], "won")
        if seat["wins"] > 1:
            yield croupier("won_again", name=seat["name"])
        yield croupier("won", name=seat["name"])
