"""What is so at one moment of an evening, from the games' events and never from a view."""

import math
from functools import cached_property
from typing import NamedTuple

from cheatparty.game import rules
from cheatparty.game.events import Challenged, Ended, Played, WentOut
from cheatparty.game.moves import Challenge
from cheatparty.game.state import apply, fold


class Call(NamedTuple):
    """What a call did to the hands."""

    caller: int
    wrong: int
    lie: bool
    gained: int  # By whoever was wrong, in all...
    paid: int  # ...and of those, from the caller's hand.

    @classmethod
    def of(cls, before, event):
        after = apply(before, event)
        change = [len(now) - len(then) for now, then in zip(after.hands, before.hands, strict=True)]
        paid = -change[event.challenger] if event.lie else 0
        return cls(event.challenger, event.taker, event.lie, change[event.taker], paid)


class Standing(NamedTuple):
    place: int
    points: int
    merit: tuple  # The lowest is the best.


class Facts:
    """`results` has each finished game's log, and the ids of those who were dealt in."""

    def __init__(self, scene, log, results):
        self.scene, self.log, self.results = scene, log, results

    @cached_property
    def game(self):
        return fold(self.log) if self.log and self.scene.game else None

    @property
    def is_showdown(self):
        return self.log[0].rules.game == "showdown"

    def latest(self, kind):
        """Where in the log the latest such event is."""
        return max(at for at, event in enumerate(self.log) if isinstance(event, kind))

    @cached_property
    def calls(self):
        """Those that have been made."""
        calls, game = [], fold(self.log[:1])
        for event in self.log[1:]:
            if isinstance(event, Challenged):
                calls.append(Call.of(game, event))
            game = apply(game, event)
        return calls

    @cached_property
    def possible_calls(self):
        """By seat: what would come of their calling the latest play, as soon as it was made."""
        game = fold(self.log[: self.latest(Played) + 1])
        callers = rules.undecided(game)
        events = {seat: rules.decide(game, seat, Challenge(game.turn))[0] for seat in callers}
        return {seat: Call.of(game, event) for seat, event in events.items()}

    @property
    def ending(self):
        return next((event for event in self.log if isinstance(event, Ended)), None)

    @property
    def places(self):
        """By seat."""
        return _places(self.log)

    @property
    def winners(self):
        """During a game, whoever has gone out first."""
        if self.ending:
            return [seat for seat, place in self.places.items() if place == 1]
        return _first_out(self.log)

    @property
    def was_played_out(self):
        return bool(_first_out(self.log))

    def standings(self, starts):
        """By id, for those who began on these points."""
        points, wins = dict(starts), dict.fromkeys(starts, 0)
        places, finalists = {each: [] for each in starts}, set()
        for played in self.scene.room.match.rounds:
            log, ids = self.results[played.game]
            counted = {finish.id for finish in played.finishes}
            by_seat = _places(log)
            by_id = {ids[seat]: place for seat, place in by_seat.items() if ids[seat] in counted}
            for each in starts:
                place = by_id.get(each, math.inf)
                places[each].insert(0, place)
                wins[each] += place == 1
                beaten = sum(other > place for other in by_seat.values())
                bonus = 2 * (each in by_id and ids.index(each) in _first_out(log))
                points[each] += (beaten + bonus) * (2 if played.doubled else 1)
            if played.is_decisive:
                finalists = {each for each in by_id if by_id[each] == min(by_id.values())}
        merits = {
            each: (each not in finalists, -points[each], -wins[each], places[each])
            for each in starts
        }
        return {
            each: Standing(1 + sum(other < merit for other in merits.values()), points[each], merit)
            for each, merit in merits.items()
        }


def _places(log):
    tiers = next((event.places for event in log if isinstance(event, Ended)), ())
    return {seat: 1 + sum(map(len, tiers[:at])) for at, tied in enumerate(tiers) for seat in tied}


def _first_out(log):
    return [event.seat for event in log if isinstance(event, WentOut)][:1]
