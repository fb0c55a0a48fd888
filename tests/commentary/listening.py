"""What the TV was told to caption, and evenings of bots that give it plenty to talk about."""

from cheatparty.guests.room import CHARACTERS


def remarks(evening):
    """Each remark once, in order, with the view that brought it."""
    first = {}
    for view in evening.devices[None].views:
        if view["remark"]:
            first.setdefault(view["remark"]["id"], (view["remark"], view))
    return list(first.values())


def keys(evening):
    return [remark["key"] for remark, _ in remarks(evening)]


def said(evening):
    """The topic and values of the remark that stands."""
    remark = evening.view()["remark"]
    return remark and (remark["key"].rpartition(".")[0].removeprefix("remark."), remark["values"])


def seat_bots(evening, *cast, regulars=0):
    evening.join(CHARACTERS[0], watch=True).add_bots(regulars, "regular")
    for who in cast:
        evening.must(evening.host, "add_bot", who=who)
    return evening


def play_on(evening, seconds=float("inf")):
    """Until the game is over, or for that long."""
    end_s = evening.clock.now_s() + seconds
    while evening.view()["phase"] != "over" and evening.clock.now_s() < end_s:
        evening.wait(1)
    return evening
