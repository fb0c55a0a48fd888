"""A member of the cast at play: its level's bot, with grudges and a face."""

import random

from ..game.cards import Card, is_lie, without
from ..guests.room import Reaction
from ..views.shapes import ClaimView, View, You
from .bot import Bot, Command
from .cast import Member
from .grudges import Grudges
from .levels import LEVELS, regular

SHOWS_FEELINGS = 0.5


class Persona:
    def __init__(self, member: Member, rng: random.Random, grudges: Grudges) -> None:
        self._style, self._rng, self._grudges = member.style, rng, grudges
        # Its face has dice of its own, so that what it shows can never change what it does.
        self._face = random.Random(rng.getrandbits(64))
        habits = member.style.habits
        self._bot: Bot = regular(rng, habits) if habits else LEVELS[member.level](rng)
        self._last: View | None = None

    def act(self, view: View) -> Command | None:
        command, claim, you = self._bot.act(view), view["claim"], view["you"]
        if you and claim and command and command["do"] == "allow":
            grudges = self._grudges.count(you["id"], view["seats"][claim["seat"]]["id"])
            if self._rng.random() < grudges * self._style.temper:
                return {**command, "do": "challenge"}
        return command

    def react(self, view: View) -> Reaction | None:
        """Take the seat's next view. Returns the reaction to send with it, if any."""
        last, self._last = self._last, view
        if view["paused"] or last is None or last["you"] is None or view["you"] is None:
            return None
        if (last["phase"], view["phase"]) == ("play", "challenge") and view["claim"]:
            played = without(last["you"]["hand"], view["you"]["hand"])
            return self._tell(view["claim"], played) if played else None
        # Only once the reveal is over, since a face would give its verdict away.
        if last["phase"] == "reveal" and view["phase"] in ("play", "forfeit"):
            return self._feeling(last, last["you"])
        # Likewise only once a lid is up, and the next round dealt.
        if (forfeit := last["forfeit"]) and view["phase"] == "play":
            seat = view["you"]["seat"]
            if forfeit["seat"] == seat:
                return self._style.sore if view["seats"][seat]["place"] else self._style.glad
        return None

    def _tell(self, claim: ClaimView, played: tuple[Card, ...]) -> Reaction | None:
        tell = self._style.tell
        if tell is None:
            return None
        chance = tell.if_lying if is_lie(played, claim["rank"]) else tell.if_honest
        return tell.reaction if self._face.random() < chance else None

    def _feeling(self, view: View, you: You) -> Reaction | None:
        claim, reveal = view["claim"], view["reveal"]
        if not claim or not reveal or you["seat"] not in (claim["seat"], reveal["challenger"]):
            return None
        if self._face.random() >= SHOWS_FEELINGS:
            return None
        return self._style.sore if reveal["taker"] == you["seat"] else self._style.glad
