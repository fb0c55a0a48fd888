"""What a table does unprompted, and the one alarm that wakes it for the next thing.

The list is worked out from the state each time, so nothing on it can go stale.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Protocol

from msgspec.structs import replace

from ...game import rules
from ...game.events import Event
from ...game.state import Game
from ...guests import hosting
from ...storage.database import NotSaved
from ...views.scene import Scene, Waits
from ..bot_seats import BotSeats
from ..dealer import Dealer
from ..decisions.change import Change
from ..decisions.follow_ups import follow_up
from ..decisions.games import happening
from ..decisions.players import stood_in_for
from . import match_clock
from .clock import Cancel, Clock
from .host_watch import HostWatch
from .roll_call import PATIENCE_S, RollCall
from .timers import DEMO_S, Timers

RETRY_S = 1.0
# An alarm this late was held up, and so may a challenge have been. That is read first.
LATE_S = 0.1
_CLOCK_SLACK_S = 1e-6

Chore = tuple[float, Callable[[], object]]  # Seconds until it is due, and what to do then.


class Desk(Protocol):
    """What the agenda needs of its table."""

    scene: Scene

    def commit(self, change: Change) -> None: ...
    def refresh(self) -> None: ...
    def notice_lost_time(self) -> None: ...
    def test_disk(self) -> None: ...


class Agenda:
    def __init__(
        self, desk: Desk, clock: Clock, bots: BotSeats, roll_call: RollCall, dealer: Dealer
    ) -> None:
        self.timers = Timers(clock)
        self.host = HostWatch(clock)
        self._desk = desk
        self._clock = clock
        self._bots = bots
        self._roll_call = roll_call
        self._dealer = dealer
        self._cancel_alarm: Cancel | None = None

    def follow(self, scene: Scene) -> Waits:
        """Set the clocks for a new scene, and say what their time has opened."""
        is_new_phase = self.timers.follow(scene)
        if is_new_phase:
            self._bots.forget_intents()
        if is_new_phase or (scene.paused_by and self._roll_call.state != "unanswered"):
            self._roll_call.reset()
        self.host.follow(scene)
        elapsed_s = self.timers.elapsed_s() + _CLOCK_SLACK_S
        reached = [
            slow for slow, at_s in self.timers.slow_from_s(scene).items() if at_s <= elapsed_s
        ]
        vote_s = self.host.vote_opens_in_s(scene)
        return Waits(
            reached[0] if reached else None, vote_s is not None and vote_s <= _CLOCK_SLACK_S
        )

    def plan(self) -> None:
        """Call this after every change."""
        if self._desk.scene.not_saving:
            self._set_alarm(RETRY_S, self._desk.test_disk)
        elif chore := self._next_chore():
            delay_s = max(0, chore[0])
            self._set_alarm(delay_s, partial(self._ring, self._clock.now_s() + delay_s))
        else:
            self.cancel()

    def cancel(self) -> None:
        if self._cancel_alarm:
            self._cancel_alarm()
            self._cancel_alarm = None

    def _set_alarm(self, delay_s: float, callback: Callable[[], None]) -> None:
        self.cancel()
        self._cancel_alarm = self._clock.call_later(delay_s, callback)

    def _ring(self, due_s: float) -> None:
        if self._clock.now_s() - due_s > LATE_S:
            self._set_alarm(LATE_S, self._wake)
        else:
            self._wake()

    def _wake(self) -> None:
        self._desk.notice_lost_time()
        chore = self._next_chore()
        if chore is None or chore[0] > _CLOCK_SLACK_S:
            self.plan()
            return
        with suppress(NotSaved):  # The table has then planned its next try.
            chore[1]()

    def _next_chore(self) -> Chore | None:
        return min(self._chores(self._desk.scene), key=lambda chore: chore[0], default=None)

    def _chores(self, scene: Scene) -> Iterator[Chore]:
        for in_s, decide in match_clock.due(scene, self._clock.date_s()):
            yield in_s, partial(self._commit, decide)
        if (shown_s := self.timers.demo_shown_s()) is not None:
            taken = replace(scene.room, demo="taken")
            yield DEMO_S - shown_s, partial(self._desk.commit, Change(taken))
        if change := follow_up(scene, self._dealer):
            yield 0, partial(self._commit, change)
        if (host_s := self.host.passes_on_in_s()) is not None:
            yield (
                host_s,
                lambda: self._desk.commit(Change(hosting.passed_on(scene.room, scene.online))),
            )
        if scene.ballot is None and (vote_s := self.host.vote_opens_in_s(scene)) is not None:
            yield vote_s, self._desk.refresh
        if scene.game and scene.in_play and not scene.paused_by:
            elapsed_s = self.timers.elapsed_s()
            for at_s, action in self._in_this_phase(scene, scene.game):
                yield at_s - elapsed_s, action

    def _in_this_phase(self, scene: Scene, game: Game) -> Iterator[Chore]:
        """These are timed from the start of the phase."""
        ends_s = self.timers.phase_ends_s(scene)
        if ends_s is not None:
            yield self._running_out(scene, game, ends_s)
        for slow, at_s in self.timers.slow_from_s(scene).items():
            if scene.waits and scene.waits.slow == slow:
                break
            yield at_s, self._desk.refresh
        for at_s, decide in self._bots.plans(scene, game, ends_s):
            yield at_s, partial(self._happen, decide)

    def _running_out(self, scene: Scene, game: Game, ends_s: float) -> Chore:
        if game.phase == "play":
            return ends_s, partial(self._commit, partial(stood_in_for, scene, game))
        move_on = partial(self._happen, partial(rules.move_on, game))
        if game.phase == "reveal":
            return ends_s, move_on
        closes_s, roll_call = ends_s + rules.GRACE_S, self._roll_call
        if roll_call.state == "answered" or not roll_call.is_needed(scene):
            return closes_s, move_on
        if roll_call.state == "asked":
            return closes_s + PATIENCE_S, roll_call.give_up
        return closes_s, partial(roll_call.ask, scene)

    def _commit(self, decide: Callable[[], Change]) -> None:
        self._desk.commit(decide())

    def _happen(self, decide: Callable[[], list[Event]]) -> None:
        self._desk.commit(happening(self._desk.scene, decide()))
