"""One live table, and its only writer: decide, commit, apply, publish, and never yield between."""

from contextlib import suppress
from random import Random

from msgspec.structs import replace

from ..game.events import Event
from ..game.refusal import Refusal
from ..guests.room import Person, Room
from ..guests.seating import forecast
from ..storage.database import NotSaved
from ..storage.store import Store, StoredTable
from ..views.private import sole_witness
from ..views.public import public_view
from ..views.scene import Scene
from ..views.shapes import PausedBy, PublicView
from . import commands
from .bot_seats import BotSeats
from .dealer import Dealer
from .decisions.change import Caller, Change, member, require_host
from .decisions.deciding import decide
from .decisions.games import to_lobby
from .game_log import GameLog
from .memory import Memory, game_so_far
from .reactions import Reactions
from .screens import Screen, Screens
from .stand_in import NO_TIMERS
from .timing import match_clock
from .timing.agenda import Agenda
from .timing.clock import Clock, Lapses
from .timing.roll_call import RollCall


class Table:
    def __init__(
        self, stored: StoredTable, *, store: Store, clock: Clock, dealer: Dealer, rng: Random
    ) -> None:
        self._store = store
        self._clock = clock
        self._dealer = dealer
        self._memory = Memory(stored.room.notes)
        self._bots = BotSeats(rng, self._memory.grudges)
        self._screens = Screens(clock)
        self._roll_call = RollCall(self._screens, self.refresh)
        self._agenda = Agenda(self, clock, self._bots, self._roll_call, dealer)
        self._timers = self._agenda.timers
        self._lapses = Lapses(clock)
        self._reactions = Reactions(clock, self._screens)
        self._log = GameLog(stored.log, stored.game)
        self.version = stored.version
        self._active_s = clock.now_s() - max(0, clock.date_s() - stored.active_at)
        self.watched_s = clock.now_s()

        self.scene = Scene(Room(stored.room.code), None)
        self._take(_restarted(Scene(stored.room, stored.game)))
        self._timers.pick_up_after_restart(self.scene)
        self._retell_game()
        self._count_unstored_change()
        self._announce()

    @property
    def log(self) -> list[Event]:
        return self._log.events

    @property
    def is_watched(self) -> bool:
        return bool(self._screens)

    @property
    def idle_s(self) -> float:
        """In running time, since a date can jump in the middle of a game, as on a Pi."""
        return self._clock.now_s() - self._active_s

    def attach(self, screen: Screen) -> None:
        self._screens.add(screen)
        self.heard_from(screen.caller, is_touch=False)
        self.refresh()

    def detach(self, screen: Screen) -> None:
        self._screens.remove(screen)
        self.watched_s = self._clock.now_s()
        self.refresh()

    def heard_from(self, caller: Caller, *, is_touch: bool) -> None:
        """Call this before acting on anything that a client sends."""
        self.notice_lost_time()
        scene = self.scene
        if (person := scene.room.holder_of(caller.token_hash)) is None:
            return
        if self._roll_call.state == "unanswered" and person in scene.room.players:
            self._roll_call.reset()
            self.refresh()
        if is_touch and person.id == scene.room.host:
            self._agenda.host.heard_from_host(scene)
            if scene.ballot:
                self.refresh()

    def notice_lost_time(self) -> None:
        """After a freeze or a sleep, nobody has had the window that was open."""
        if lapse_s := self._lapses.since_last_asked_s():
            with suppress(NotSaved):
                self._store.note_active(self.scene.room.code, self._clock.date_s() - self.idle_s)
            self._timers.start_window_again(self.scene)
            self._roll_call.reset()
            with suppress(NotSaved):
                self.commit(Change(match_clock.after_a_lapse(self.scene.room, lapse_s)))
            self._take(self.scene.room, not_saving=self.scene.not_saving)
            self._count_unstored_change()
            self._announce(again=True)

    def refresh(self) -> None:
        """Show whatever has changed without being stored: who is here, and what time has opened."""
        before = self.scene
        self._take(before.room, not_saving=before.not_saving)
        if self.scene != before:
            self._count_unstored_change()
        self._announce()

    def decide(self, caller: Caller, command: commands.StoredCommand) -> Change:
        """What a command would change, or a Refusal."""
        return decide(self.scene, caller, command, self._dealer)

    def signal(self, caller: Caller, command: commands.Signal) -> None:
        """Carry out a command whose effect is not stored."""
        match command:
            case commands.Ping():
                return
            case commands.React():
                self._reactions.send(self.scene, member(self.scene.room, caller), command.reaction)
            case commands.SkipRecap():
                require_host(self.scene.room, caller)
                self._skip_recap()
        with suppress(NotSaved):
            self.commit(self.decide(caller, commands.Here()))

    def start_afresh(self) -> None:
        """An empty lobby. The house rules stay, and turns and ids still never repeat."""
        old = to_lobby(self.scene)
        self._active_s = self._clock.now_s()
        self.commit(Change(Room(old.code, old.rules, last_turn=old.last_turn, last_id=old.last_id)))

    def forget_finished_game(self) -> None:
        """It stays on the screens, but no longer on the disk."""
        if not self.scene.in_play:
            self.commit(Change(replace(self.scene.room, game=None)))

    def close(self) -> None:
        self._agenda.cancel()

    def commit(self, change: Change) -> None:
        if change.room != self.scene.room:
            change = replace(change, room=self._memory.noted_in(change.room))
        if change.events or change.room != self.scene.room:
            change = match_clock.stamped(change, self._clock.date_s())
            self.write(change)
            self.apply(change)

    def write(self, change: Change) -> None:
        """The first half of a commit. Nothing shows until `apply`."""
        before, version, now = self.scene.room, self.version + 1, self._clock.date_s()
        try:
            if change.events and change.room is before:
                self._store.append(before, change.events, version, now)
            else:
                self._store.save(
                    change.room, change.events, version, now, before.game, change.story
                )
        except NotSaved:
            if not self.scene.not_saving:
                self._set_not_saving(True)
            raise

    def apply(self, change: Change) -> None:
        before, room, events = self.scene, change.room, change.events
        self.version += 1
        self._active_s = self._clock.now_s()
        self._log.follow(change)
        self._take(room)
        only_events = room is before.room and not before.not_saving
        if only_events and (witness := sole_witness(room, events)):
            self._announce_to(witness)
        else:
            self._announce()

    def test_disk(self) -> None:
        try:
            self._store.note_version(self.scene.room.code, self.version + 1)
        except NotSaved:
            self._agenda.plan()
        else:
            self._set_not_saving(False)

    def _set_not_saving(self, not_saving: bool) -> None:
        self.version += 1
        self._take(self.scene.room, not_saving=not_saving)
        self._announce()

    def _take(self, room: Room, *, not_saving: bool = False) -> None:
        before, game = self.scene, self._log.game
        online, devices = self._screens.presence(room.people)
        same_people = room is before.room and online == before.online
        scene = Scene(
            room,
            game,
            online,
            not_saving=not_saving,
            forecast=before.forecast if same_people else forecast(room, online),
            recap=self._log.recap,
            chronicle=self._log.chronicle,
            devices=devices,
        )
        is_unanswered = self._roll_call.state == "unanswered" and game is before.game
        scene = replace(scene, paused_by=_paused_by(scene, is_unanswered=is_unanswered))
        self.scene = replace(scene, waits=self._agenda.follow(scene))

    def _count_unstored_change(self) -> None:
        self.version += 1
        with suppress(NotSaved):  # A full disk must not keep anyone from seeing their hand.
            self._store.note_version(self.scene.room.code, self.version)

    def _retell_game(self) -> None:
        """After a restart, the bots and the croupier catch up with what they had seen."""
        for past in game_so_far(self.scene, self.log):
            self._bots.show(past, self._public_view(past), NO_TIMERS)

    def _public_view(self, scene: Scene) -> PublicView:
        public = public_view(scene)
        public["remark"] = self._memory.follow(public)
        return public

    def _announce(self, *, again: bool = False) -> None:
        public = self._public_view(self.scene)
        time = self._timers.view(self.scene, self.version)
        self._screens.publish(self.scene, public, time, again=again)
        for bot, reaction in self._bots.show(self.scene, public, time):
            with suppress(Refusal):  # It is held to the same rate as anyone.
                self._reactions.send(self.scene, bot, reaction)
        self._agenda.plan()

    def _announce_to(self, person: Person) -> None:
        self._screens.publish_to(person, self.scene, self._timers.view(self.scene, self.version))
        self._agenda.plan()

    def _skip_recap(self) -> None:
        if self.scene.game is None or self.scene.in_play:
            raise Refusal("no_game", "There is no recap to skip.")
        if not self._timers.recap_skipped:
            self._timers.recap_skipped = True
            self._count_unstored_change()
            self._announce(again=True)


def _restarted(stored: Scene) -> Room:
    if stored.game is None:
        return to_lobby(stored)
    if stored.in_play:
        return replace(stored.room, paused_by=stored.room.paused_by or "restart")
    return stored.room


def _paused_by(scene: Scene, *, is_unanswered: bool) -> PausedBy | None:
    room = scene.room
    if room.paused_by or not scene.in_play:
        return room.paused_by
    # A game that bots alone are playing carries on for as long as anybody watches it.
    if all(each.played_by for each in room.seats):
        return None if scene.online else "empty"
    is_attended = any(each.id in scene.online for each in room.players) and not is_unanswered
    return None if is_attended else "empty"
