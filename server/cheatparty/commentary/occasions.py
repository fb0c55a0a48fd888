"""What is worth a remark as a game begins and ends: the standings, the final and the winner."""

from collections.abc import Iterator

from ..views.shapes import PublicView
from .topics import Cue, croupier, member


def at_the_deal(view: PublicView, last_winner: int | None) -> Iterator[Cue]:
    match = view["match"]
    if match and match["final"]:
        yield croupier("final")
    if match and match["played"]:
        first, second = match["standings"][:2]
        topic = "level" if first["points"] == second["points"] else "leader"
        yield croupier(topic, name=first["name"], other=second["name"])
    for seat in view["seats"]:
        if seat["id"] == last_winner:
            yield croupier("rematch", name=seat["name"])
    if view["rules"]["payback"]:
        yield croupier("payback")
    yield croupier("deal")


def at_the_end(view: PublicView) -> Iterator[Cue]:
    if view["match"] and view["match"]["over"]:
        # No line names the champion, since the podium has yet to.
        yield croupier("match_over")
    elif len(view["winners"]) == 1:
        seat = view["seats"][view["winners"][0]]
        if seat["cards"]:
            return  # The game was cut short, and a winner's lines speak of an empty hand.
        if seat["who"]:
            yield member(seat["who"], seat["id"], "won")
        if seat["wins"] > 1:
            yield croupier("won_again", name=seat["name"])
        yield croupier("won", name=seat["name"])
