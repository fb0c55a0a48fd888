"""The cast: the named bots that a host can seat. Their words are in commentary.json.

They wear the faces that people are given last, so that they seldom have to give one up.
"""

from typing import NamedTuple

from ..guests.room import Reaction
from .regular import Habits


class Tell(NamedTuple):
    """A reaction sent with a play, and its chance with a lie and with the truth."""

    reaction: Reaction
    if_lying: float
    if_honest: float


class Style(NamedTuple):
    tell: Tell | None
    temper: float  # The added chance of calling someone, for each grudge against them.
    glad: Reaction  # After a call that went its way...
    sore: Reaction  # ...and one that did not. Neither is ever its tell.
    habits: Habits | None = None  # Of a `regular`.


class Member(NamedTuple):
    who: str
    name: str
    character: str
    level: str
    style: Style


_PIP = Style(Tell("gasp", 0.8, 0.05), temper=0.02, glad="clap", sore="cry")
_LULU = Style(Tell("clap", 0.7, 0.1), temper=0.04, glad="laugh", sore="gasp")
_BRUTUS = Style(
    Tell("suspicious", 0.6, 0.1),
    temper=0.1,
    glad="laugh",
    sore="gasp",
    habits=Habits(slips=0.1, plans=0.5, hunch=0.7),
)
_BANDIT = Style(
    Tell("angel", 0.55, 0.1),
    temper=0.06,
    glad="laugh",
    sore="suspicious",
    habits=Habits(slips=0.35, plans=0.8, hunch=0.3),
)
_TRUFFLE = Style(
    Tell("laugh", 0.6, 0.1),
    temper=0.04,
    glad="clap",
    sore="cry",
    habits=Habits(slips=0.55, plans=0.25, hunch=0.35),
)
_MINERVA = Style(None, temper=0.02, glad="angel", sore="suspicious")
# Finn gasps as Pip does, but mostly over the truth, to draw a call.
_FINN = Style(Tell("gasp", 0.1, 0.35), temper=0.02, glad="laugh", sore="clap")

CAST = {
    member.who: member
    for member in (
        Member("pip", "Pip", "mouse", "rookie", _PIP),
        Member("lulu", "Lulu", "frog", "rookie", _LULU),
        Member("brutus", "Brutus", "bull", "regular", _BRUTUS),
        Member("bandit", "Bandit", "raccoon", "regular", _BANDIT),
        Member("truffle", "Truffle", "pig", "regular", _TRUFFLE),
        Member("minerva", "Minerva", "owl", "steady", _MINERVA),
        Member("finn", "Finn", "shark", "shark", _FINN),
    )
}
