"""What is worth a remark as a game begins and ends: rivals, the standings and the winner."""

from collections.abc import Iterator

from ..views.shapes import PublicView
from .topics import Cue, croupier, says


def rivals(view: PublicView) -> Cue | None:
    """The household's oldest quarrel at this table. It is counted from finished games alone."""
    if (feud := view["house"]["feud"]) is None:
        return None
    name, other = feud["name"], feud["other"]
    cue = croupier("rivals", name=name, other=other, count=feud["count"], back=feud["back"])
    if any(seat["cushion"] and seat["name"] in (name, other) for seat in view["seats"]):
        return None
    ids = {seat["name"]: seat["id"] for seat in view["seats"]}
    return cue._replace(pair=(min(ids[name], ids[other]), max(ids[name], ids[other])))


def at_the_deal(view: PublicView, last_winner: int | None) -> Iterator[Cue]:
    match = view["match"]
    if match and match["final"]:
        yield croupier("final")
    yield from filter(None, [rivals(view)])
    if match and match["played"]:
        first, second = match["standings"][:2]
        topic = "level" if first["points"] == second["points"] else "leader"
        yield croupier(topic, name=first["name"], other=second["name"])
    for seat in view["seats"]:
        if seat["id"] == last_winner:
            yield croupier("rematch", name=seat["name"])
    if view["rules"]["payback"]:
        yield croupier("payback")
    if view["round"]:
        yield croupier("showdown")
    yield croupier("deal")


def at_the_end(view: PublicView) -> Iterator[Cue]:
    if view["match"] and view["match"]["over"]:
        # No line names the champion, since the podium has yet to.
        yield croupier("match_over")
    elif view["result"] and len(view["winners"]) == 1:
        seat = view["seats"][view["winners"][0]]
        # A winner's lines speak of an empty hand, or of the only clean face.
        if view["round"]:
            topic, was_cut_short = "clean", view["result"]["how"] != "out"
        else:
            topic, was_cut_short = "won", bool(seat["cards"])
        if was_cut_short:
            return
        if seat["pies"]:
            topic = "duel_won"
        else:
            yield from says(seat, topic)
        if seat["wins"] > 1:
            yield croupier("won_again", name=seat["name"])
        yield croupier(topic, name=seat["name"])
