"""One live table, and the one way through it: decide, store, follow, publish, re-arm.

A command, an alarm, a screen coming or going and lost time all take that way, and nothing on it
yields.
"""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from random import Random

from msgspec.structs import replace

from ..game.events import Event
from ..game.refusal import Refusal
from ..game.state import Game
from ..guests.room import Person
from ..guests.seating import forecast
from ..storage.database import NotSaved
from ..storage.store import Entry, Store, StoredTable
from ..views.match import with_time_left
from ..views.public import public_view
from ..views.scene import Scene
from ..views.sections import EVERYTHING, Part, Sections
from .bot_seats import BotSeats
from .dealer import Dealer
from .decisions import upkeep
from .decisions.change import Caller, Change, Cue
from .game_log import GameLog
from .household import Household
from .memory import Memory, game_so_far
from .messages import Common
from .reactions import Reactions
from .screens import Screen, Screens
from .stand_in import NO_TIMERS
from .timing.agenda import Agenda
from .timing.clock import Alarm, Clock, Lapses

RETRY_S = 1.0

Decision = Callable[[Scene], Change]

log = logging.getLogger(__name__)


def carry_out(
    write: Callable[[list[Entry]], None], work: Sequence[tuple["Table", Decision]]
) -> None:
    """If this raises, nothing was stored. Once a change is stored, no later fault undoes it."""
    try:
        decided = [(table, *table.decide(decision)) for table, decision in work]
        try:
            write([table.entry(change) for table, change, _ in decided if change.is_stored])
        except NotSaved:
            for table, change, _ in decided:
                table.show(Change(cue="not_saved" if change.is_stored else None))
            raise
        for table, change, game in decided:
            table.take(change, game)
            table.show(change)
        if changed := [table for table, change, _ in decided if change.room]:
            changed[0].tell_other_tables(besides=changed)
    finally:
        for table, _ in work:
            table.rearm()


class Table:
    def __init__(
        self,
        stored: StoredTable,
        *,
        store: Store,
        household: Household,
        clock: Clock,
        dealer: Dealer,
        rng: Random,
    ) -> None:
        """Raises if what was stored makes no sense."""
        self.screens = Screens()
        self.reactions = Reactions(clock, self.screens)
        self.version = stored.version
        self.watched_s = clock.now_s()
        self._store = store
        self.household = household
        self._clock = clock
        self._active_s = clock.now_s() - max(0, clock.date_s() - stored.active_at)
        self._lapses = Lapses(clock)
        self._alarm = Alarm(clock, self._wake)
        self._log = GameLog(stored.log)
        self._memory = Memory(stored.room.notes)
        self._bots = BotSeats(rng, self._memory.grudges)
        self._agenda = Agenda(
            clock, self.screens, self._alarm, self._bots, dealer, stored.active_at
        )
        self._not_saving = False
        self._is_behind = False  # A fault kept something from following, or from being shown.
        self._last_fault = ""

        room = upkeep.restarted(Scene(stored.room, stored.game))
        self.scene = Scene(room, stored.game, household=household)
        self._follow_scene(EVERYTHING, "restart")
        for past in game_so_far(self.scene, self.log):
            public = public_view(past)
            self._bots.show(past, public | {"remark": self._memory.follow(public)}, NO_TIMERS)
        self._sections = Sections(self.scene)
        self.unprompted(upkeep.stored_again)

    @property
    def log(self) -> list[Event]:
        return self._log.events

    @property
    def idle_s(self) -> float:
        """In running time, since a date can jump in the middle of a game, as on a Pi."""
        return self._clock.now_s() - self._active_s

    def run(self, decision: Decision) -> None:
        carry_out(self._store.write, [(self, decision)])

    def unprompted(self, decision: Decision) -> None:
        """For a change that nobody waits on, so that a failure has nobody to go to."""
        try:
            self.run(decision)
        except NotSaved:
            pass  # The screens have been told, and the alarm is set to try the disk again.
        except Exception as fault:
            self._fall_behind(fault)

    def attach(self, screen: Screen) -> None:
        self.heard_from(screen.caller, is_touch=False)
        self.screens.add(screen)
        self.unprompted(upkeep.cue("screens"))

    def detach(self, screen: Screen) -> None:
        self.screens.remove(screen)
        self.catch_up()
        self.watched_s = self._clock.now_s()
        self.unprompted(upkeep.cue("screens"))

    def heard_from(self, caller: Caller, *, is_touch: bool) -> None:
        """Call this before acting on anything that a client sends."""
        self.catch_up()
        if self._agenda.heard_from(self.scene, caller, is_touch=is_touch):
            self.unprompted(upkeep.cue(None))

    def catch_up(self) -> None:
        """After a freeze, a sleep or a fault, nobody has had the window that was open."""
        lapse_s = self._lapses.since_last_asked_s()
        if lapse_s or self._is_behind:
            self.unprompted(partial(upkeep.after_lost_time, lapse_s=lapse_s))

    def follow_the_household(self) -> None:
        self.unprompted(upkeep.cue("household"))

    def close(self) -> None:
        self._alarm.cancel()

    # The steps, in their order. Only `carry_out` takes them.

    def decide(self, decision: Decision) -> tuple[Change, Game | None]:
        """The change, and the game that it leads to."""
        if self._is_behind:  # Nothing is decided on a scene that is out of date.
            self._follow_scene(EVERYTHING, None)
        change = decision(self._now())
        if change.room:
            change = replace(change, room=self._memory.noted_in(change.room))
        return change, change.game_after(self.scene)

    def entry(self, change: Change) -> Entry:
        at = self._clock.date_s() - (self.idle_s if change.is_upkeep else 0)
        before, version = self.scene.room, self.version + 1
        ending = self._log.ended_by(change)
        return Entry(before, change.room, change.events, ending, version, at)

    def take(self, change: Change, game: Game | None) -> None:
        """Make what was stored the table's own. Nothing here can fail."""
        if change.is_stored:
            self.version += 1
            self.scene = replace(self.scene, room=change.room or self.scene.room, game=game)
            self._log.add(change, game)
            self._not_saving = False
            if not change.is_upkeep:
                self._active_s = self._clock.now_s()

    def show(self, change: Change) -> None:
        try:
            touched = self._follow(change)
            self._publish(touched, change.witness(self.scene.room) if touched == {"hand"} else None)
            self._is_behind = False
        except Exception as fault:
            self._fall_behind(fault)

    def tell_other_tables(self, besides: Sequence["Table"]) -> None:
        """Of a new champion or record."""
        try:
            self.household.share_news(besides)
        except Exception as fault:
            self._fall_behind(fault)

    def rearm(self) -> None:
        try:
            is_held_up = self._is_behind or self._not_saving
            self._alarm.set(RETRY_S if is_held_up else self._agenda.next_in_s(self._now()))
        except Exception as fault:
            self._fall_behind(fault)

    def _follow(self, change: Change) -> frozenset[Part]:
        """Returns all that the change touched, with what came of it."""
        self._not_saving |= change.cue == "not_saved"
        touched = EVERYTHING if self._is_behind else change.touches
        if touched == {"hand"}:  # A "Let it go" or a guess moves no timer, and seats nobody.
            self._log.follow(self.scene.game)
        else:
            touched = self._follow_scene(touched, change.cue)
        if touched - {"screens", "household"} and not change.is_stored:
            self.version += 1
        self._sections.follow(self.scene, touched, self._memory.follow)
        return touched

    def _follow_scene(self, touched: frozenset[Part], cue: Cue | None) -> frozenset[Part]:
        before, room = self.scene, self.scene.room
        online, devices = self.screens.presence(room.people)
        is_same_company = "room" not in touched and online == before.online
        self._log.follow(before.game)
        scene = replace(
            before,
            online=online,
            devices=devices,
            not_saving=self._not_saving,
            forecast=before.forecast if is_same_company else forecast(room, online),
            recap=self._log.recap,
            chronicle=self._log.chronicle,
            known=self.household.known_to(room) if "household" in touched else before.known,
        )
        timing = self._agenda.timers.setting
        self.scene = self._agenda.follow(scene, cue)
        if self.scene.situation != before.situation:
            touched |= {"situation"}
        return touched if self._agenda.timers.setting == timing else touched | {"timers"}

    def _publish(self, touched: frozenset[Part], witness: Person | None) -> None:
        if not touched:
            return
        scene, views, timers = self.scene, self._sections, self._agenda.timers
        time = timers.view(scene, self.version)
        readings = with_time_left(time, views.public["match"], scene.room, self._clock.date_s())
        self.screens.publish(views, Common(views.encoded, timers.setting, readings), witness)
        if witness is None:
            for bot, reaction in self._bots.show(scene, views.public, time):
                with suppress(Refusal):  # It is held to the same rate as anyone.
                    self.reactions.send(scene, bot, reaction)
                    self._log.note_face(scene.game, scene.room.hand_of(bot.id), reaction)

    def _wake(self) -> None:
        self.catch_up()
        if not self._is_behind:
            self.unprompted(upkeep.stored_again if self._not_saving else self._agenda.due)

    def _now(self) -> Scene:
        return replace(self.scene, date_s=self._clock.date_s())

    def _fall_behind(self, fault: Exception) -> None:
        self._is_behind = True
        self._alarm.set(RETRY_S)
        if repr(fault) != self._last_fault:  # It may come back every second.
            self._last_fault = repr(fault)
            log.error("Table %s had a fault, and tries again", self.scene.room.code, exc_info=fault)
