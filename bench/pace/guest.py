"""A phone at a real table, with a modelled person behind it."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial

from cheatparty.game import length
from tests.evening import Device, token_of

from .person import OrdinaryPerson, ShowdownPerson, answering_s, thinking_s


@dataclass
class Diary:
    """What the people at one table took over things, by turn and seat."""

    thinking_s: dict = field(default_factory=dict)
    calling_s: dict = field(default_factory=dict)
    calls: Counter = field(default_factory=Counter)  # "in time" or "late".


@dataclass
class _Thought:
    turn: int
    is_done: bool = False


class Guest(Device):
    def __init__(self, evening, name, rng, diary):
        self._clock, self._rng, self._diary = evening.clock, rng, diary
        self._by_game = {"shed": OrdinaryPerson(rng), "showdown": ShowdownPerson(rng)}
        self._moment = None
        self._thought = None
        super().__init__(evening.tables, token_of(name))

    @property
    def _person(self):
        return self._by_game[self.view["rules"]["game"]]

    def _receive(self, name, body):
        super()._receive(name, body)
        del self.views[:-1]
        view = self.view
        if view["you"] is None or (view["turn"], view["phase"]) == self._moment:
            return
        self._moment = view["turn"], view["phase"]
        if "challenge" in view["you"]["can"]:
            self._hear_claim(view)
        elif "lift" in view["you"]["can"]:
            self._clock.call_later(thinking_s(self._rng), partial(self._lift, view))
        elif view["phase"] in ("reveal", "over"):
            self._thought = None  # Everyone watches a reveal, and thinks afresh after it.
        elif view["phase"] == "play" and view["to_play"] == view["you"]["seat"]:
            self._take_turn(view["turn"])

    def _hear_claim(self, view):
        turn, seat = view["turn"], view["you"]["seat"]
        answer_s = answering_s(self._rng)
        if self._person.doubts(view, view["you"], view["claim"]):
            self._diary.calling_s[turn, seat] = answer_s
            self._clock.call_later(answer_s, partial(self._call, turn))
            return
        if self._rng.random() < length.LETS_IT_GO:
            self._clock.call_later(answer_s, partial(self.act, "allow", turn=turn))
        if view["next"] == seat:
            self._think(turn + 1)

    def _lift(self, view):
        """It is refused if they took so long that the table lifted one."""
        self.act(**self._person.act(view))

    def _call(self, turn):
        answer = self.act("challenge", turn=turn)
        if answer["ok"]:
            self._diary.calls["in time"] += 1
        elif "name" not in answer["details"]:  # Otherwise somebody else was quicker.
            self._diary.calls["late"] += 1

    def _take_turn(self, turn):
        if self._thought is None or self._thought.turn != turn:
            self._think(turn)
        elif self._thought.is_done:
            self._clock.call_later(0, partial(self._play, self._thought))

    def _think(self, turn):
        self._thought = _Thought(turn)
        seconds = self._diary.thinking_s[turn, self.view["you"]["seat"]] = thinking_s(self._rng)
        self._clock.call_later(seconds, partial(self._play, self._thought))

    def _play(self, thought):
        thought.is_done = True
        view, can = self.view, self.view["you"]["can"]
        if thought is not self._thought:
            return
        if "play_next" in can and view["turn"] + 1 == thought.turn:
            self._send("play_next", "pass_next", view["next_ranks"])
        elif "play" in can and view["turn"] == thought.turn:
            self._send("play", "pass", view["ranks"])

    def _send(self, play, pass_, ranks):
        view, you = self.view, self.view["you"]
        can = ["play", "pass"] if pass_ in you["can"] else ["play"]
        choice = self._person.choose({**view, "ranks": ranks}, {**you, "can": can})
        if choice:
            answer = self.act(play, turn=view["turn"], **choice._asdict())
        else:
            answer = self.act(pass_, turn=view["turn"])
        if not answer["ok"]:
            raise RuntimeError(f"The table refused a modelled person's move: {answer}")
