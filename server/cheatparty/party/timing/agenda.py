"""What a table does unprompted, and when.

The list is worked out from the state each time, so nothing on it can go stale.
"""

from collections.abc import Callable, Iterator
from functools import partial
from operator import itemgetter

from msgspec.structs import replace

from ...game import rules
from ...game.events import Allowed, Event
from ...game.state import Game
from ...guests import hosting
from ...guests.ballot import without_no
from ...views.scene import Scene, Waits
from ...views.shapes import PausedBy
from ..bot_seats import BotSeats
from ..dealer import Dealer
from ..decisions import deadline, starting
from ..decisions.change import Caller, Change, Chore, Cue
from ..decisions.follow_ups import follow_up
from ..decisions.games import change_for_events
from ..decisions.players import out_of_time
from ..screens import Screens
from .clock import Alarm, Clock
from .game_watch import GameWatch
from .host_watch import HostWatch
from .roll_call import RollCall
from .timers import Timers

_CLOCK_SLACK_S = 1e-6


class Agenda:
    def __init__(
        self,
        clock: Clock,
        screens: Screens,
        alarm: Alarm,
        bots: BotSeats,
        dealer: Dealer,
        active_at: float,
    ) -> None:
        self.timers = Timers(clock)
        self._host = HostWatch(clock)
        self._game = GameWatch(clock, active_at)
        self._roll_call = RollCall(clock, screens, partial(alarm.set, 0))
        self._bots = bots
        self._dealer = dealer

    def follow(self, scene: Scene, cue: Cue | None) -> Scene:
        """Set the clocks for a new scene. Returns it with `paused_by` and `waits` filled in."""
        pause = _paused_by(scene)
        has_stopped = bool(pause) or scene.not_saving or cue == "lost_time"
        is_interrupted = has_stopped or self.timers.is_new_phase(scene)
        self._roll_call.follow(scene, cue, is_interrupted=is_interrupted)
        if self._roll_call.is_unanswered:
            pause = "empty"
        if pause != scene.paused_by:
            scene = replace(scene, paused_by=pause)
        self.timers.follow(scene, cue)
        self._host.follow(scene)
        self._game.follow(scene, is_restart=cue == "restart")
        waits = self._waits(scene)
        return scene if waits == scene.waits else replace(scene, waits=waits)

    def heard_from(self, scene: Scene, caller: Caller, *, is_touch: bool) -> bool:
        """Take a sign of life. True if the scene must follow it."""
        if (person := scene.room.holder_of(caller.token_hash)) is None:
            return False
        is_host = is_touch and person.id == scene.room.host
        if is_host:
            self._host.heard_from_host(scene)
        return self._roll_call.heard_from(person) or (is_host and scene.ballot is not None)

    def next_in_s(self, scene: Scene) -> float | None:
        return min(map(itemgetter(0), self._chores(scene)), default=None)

    def due(self, scene: Scene) -> Change:
        in_s, decide = min(self._chores(scene), key=itemgetter(0), default=(0, Change))
        return decide() if _is_due(in_s) else Change()

    def _waits(self, scene: Scene) -> Waits:
        elapsed_s = self.timers.elapsed_s() + _CLOCK_SLACK_S
        reached = [
            slow for slow, at_s in self.timers.slow_from_s(scene).items() if at_s <= elapsed_s
        ]
        is_vote_open = _is_due(self._vote_opens_in_s(scene))
        self._host.follow_the_vote(
            scene.ballot_of(counts_the_silent=True) if is_vote_open else None
        )
        return Waits(
            slow=reached[0] if reached else None,
            vote=is_vote_open,
            is_vote_hurried=_is_due(self._host.silent_drop_out_in_s()),
            is_overrunning=_is_due(self._game.overruns_in_s(scene)),
            is_abandoned=_is_due(self._game.abandoned_in_s(scene)),
        )

    def _vote_opens_in_s(self, scene: Scene) -> float | None:
        return self._host.vote_opens_in_s(scene, self.timers.since_recap_s(scene))

    def _chores(self, scene: Scene) -> Iterator[Chore]:
        """An empty Change wakes the table, so that `follow` recomputes the waits."""
        room = scene.room
        yield from deadline.chores(scene)
        if room.lesson and scene.online:
            left_s = room.lesson.length_s - (self.timers.demo_shown_s() or 0)
            yield left_s, partial(starting.after_the_lesson, scene, self._dealer)
        if change := follow_up(scene, self._dealer):
            yield 0, change
        if (host_s := self._host.passes_on_in_s()) is not None:
            yield host_s, lambda: Change(hosting.passed_on(room, scene.online))
        waits = scene.waits or Waits()
        if not waits.vote and (vote_s := self._vote_opens_in_s(scene)) is not None:
            yield vote_s, Change
        if not waits.is_vote_hurried and (drop_s := self._host.silent_drop_out_in_s()) is not None:
            yield drop_s, Change
        for lapses_s, person_id in self._host.noes_lapse_in_s():
            yield lapses_s, partial(_without_no, scene, person_id)
        if not waits.is_abandoned and (still_s := self._game.abandoned_in_s(scene)) is not None:
            yield still_s, Change
        if self._roll_call.is_unanswered:
            yield from self._roll_call.chores(scene, 0)
        elif scene.game and scene.in_play and not scene.paused_by:
            yield from self._in_this_phase(scene, scene.game)
            yield from self._in_a_long_game(scene, scene.game, waits)

    def _in_a_long_game(self, scene: Scene, game: Game, waits: Waits) -> Iterator[Chore]:
        if not waits.is_overrunning and (long_s := self._game.overruns_in_s(scene)) is not None:
            yield long_s, Change
        last_s = self._game.last_orders_in_s(scene)
        if last_s is not None and (lap := rules.call_last_lap(game)):
            yield last_s, partial(Change, events=lap)

    def _in_this_phase(self, scene: Scene, game: Game) -> Iterator[Chore]:
        ends_s, elapsed_s = self.timers.phase_ends_s(scene), self.timers.elapsed_s()
        if ends_s is not None:
            yield from self._running_out(scene, game, ends_s - elapsed_s)
        for slow, at_s in self.timers.slow_from_s(scene).items():
            if scene.waits and scene.waits.slow == slow:
                break
            yield at_s - elapsed_s, Change
        for at_s, decide in self._bots.plans(scene, game, ends_s):
            yield at_s - elapsed_s, partial(_change_for, scene, decide)

    def _running_out(self, scene: Scene, game: Game, in_s: float) -> Iterator[Chore]:
        move_on = partial(_change_for, scene, partial(rules.move_on, game))
        if (seat := rules.awaited(game)) is not None:
            yield in_s, partial(out_of_time, scene, seat)
        elif game.phase != "challenge":
            yield in_s, move_on
        elif self._roll_call.holds_up(scene):
            yield from self._roll_call.chores(scene, in_s + rules.GRACE_S)
        else:
            yield in_s + rules.GRACE_S, move_on


def _is_due(in_s: float | None) -> bool:
    return in_s is not None and in_s <= _CLOCK_SLACK_S


def _change_for(scene: Scene, decide: Callable[[], list[Event]]) -> Change:
    """For what the table or a bot does."""

    def marked(event: Event) -> Event:
        is_held = isinstance(event, Allowed) and scene.room.seats[event.seat].is_held
        return replace(event, by_stand_in=True) if is_held else event

    return change_for_events(scene, list(map(marked, decide())))


def _without_no(scene: Scene, person_id: int) -> Change:
    return Change(without_no(scene.room, person_id))


def _paused_by(scene: Scene) -> PausedBy | None:
    room = scene.room
    if room.paused_by or not scene.in_play:
        return room.paused_by
    if any(each.id in scene.online for each in room.players):
        return None
    # A game that bots alone are playing carries on for as long as anybody watches it.
    return None if scene.online and all(each.played_by for each in room.seats) else "empty"
