"""One live table, and its only writer: decide, commit, apply, publish, and never yield between."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from random import Random

from msgspec.structs import replace

from ..game import rules, views
from ..game.events import Dealt, Event
from ..game.moves import Move
from ..game.recap import recap
from ..game.refusal import Refusal
from ..game.room import Person, Room
from ..game.state import Game, advance, fold
from ..game.view_types import PausedBy
from ..game.views import Scene
from . import commands, decisions, seat_requests, seating
from .bot_seats import BotSeats
from .clock import Allowance, Cancel, Clock
from .database import NotSaved
from .dealer import Dealer
from .decisions import Caller, Change
from .screens import Screen, Screens
from .store import Store, StoredTable
from .timers import Timers

RETRY_S = 1.0
REACTIONS_AT_ONCE = 3
REACTIONS_PER_S = 0.5
_CLOCK_SLACK_S = 1e-6

Chore = tuple[float, Callable[[], Change]]  # Seconds until it is due, and what it then changes.


class Table:
    def __init__(
        self, stored: StoredTable, *, store: Store, clock: Clock, dealer: Dealer, rng: Random
    ) -> None:
        self._store = store
        self._clock = clock
        self._dealer = dealer
        self._screens = Screens()
        self._bots = BotSeats(rng)
        self._timers = Timers(clock)
        self._reactions: dict[int, Allowance] = {}
        self._cancel_alarm: Cancel | None = None
        self.log = stored.log
        self.version = stored.version
        self.active_at = stored.active_at
        self.watched_at = clock.date_s()

        room, game = stored.room, stored.game
        if decisions.in_play(game):
            room = replace(room, paused_by=room.paused_by or "restart")
        self.scene = Scene(room, None)
        self._take(room, game)
        self._timers.recap_skipped = True
        self._announce()

    @property
    def is_watched(self) -> bool:
        return bool(self._screens)

    def attach(self, screen: Screen) -> None:
        self._screens.add(screen)
        self._presence_changed()

    def detach(self, screen: Screen) -> None:
        self._screens.remove(screen)
        self.watched_at = self._clock.date_s()
        self._presence_changed()

    def submit(self, caller: Caller, command: commands.AnyCommand) -> None:
        """Carry out a command, or raise a Refusal and change nothing."""
        match command:
            case commands.Ping():
                pass
            case commands.React():
                self._react(caller, command.reaction)
            case commands.SkipRecap():
                decisions.require_host(self.scene.room, caller)
                self._skip_recap()
            case _:
                self._commit(decisions.decide(self.scene, caller, command, self._dealer))

    def start_afresh(self) -> None:
        """An empty lobby. The house rules stay, and turns and ids still never repeat."""
        old = decisions.to_lobby(self.scene.room, self.scene.game)
        self._reactions.clear()
        self._commit(
            Change(Room(old.code, old.rules, last_turn=old.last_turn, last_id=old.last_id))
        )

    def forget_finished_game(self) -> None:
        room, game = self.scene.room, self.scene.game
        if game and not decisions.in_play(game):
            lobby = decisions.to_lobby(room, game)
            self._commit(Change(seat_requests.pruned(lobby, self.scene.online)))

    def close(self) -> None:
        self._set_alarm(None)

    def _commit(self, change: Change) -> None:
        before, room, events = self.scene, change.room, change.events
        room_changed = room is not before.room and room != before.room
        if not events and not room_changed:
            return
        game, earlier = self._outcome(change)
        now = self._clock.date_s()
        try:
            if room_changed:
                log = [*earlier, *events] if events and not decisions.in_play(game) else None
                self._store.save(room, events, self.version + 1, now, before.room.game, log)
            else:
                self._store.append(before.room, events, self.version + 1, now)
        except NotSaved:
            if not before.not_saving:
                self.scene = replace(before, not_saving=True)
                self.version += 1
                self._announce()
            raise
        self.version += 1
        self.active_at = now
        self.log = earlier
        self.log += events
        self._take(room if room_changed else before.room, game, not_saving=False)
        if not before.not_saving and (witness := views.sole_witness(room, events)):
            self._announce_to(witness)
        else:
            self._announce()

    def _outcome(self, change: Change) -> tuple[Game | None, list[Event]]:
        """The game after `change`, and the log that its events extend."""
        if change.events and isinstance(change.events[0], Dealt):
            return fold(change.events), []
        if change.room.game is None or self.scene.game is None:
            return None, []
        return advance(self.scene.game, change.events), self.log

    def _take(self, room: Room, game: Game | None, *, not_saving: bool = False) -> None:
        before = self.scene
        online = self._screens.online(room.people)
        story = None
        if game and game.ending:
            is_told = before.game is not None and before.game.ending is game.ending
            story = before.recap if is_told else recap(self.log)
        self.scene = Scene(
            room,
            game,
            online,
            _paused_by(room, online) if decisions.in_play(game) else None,
            not_saving,
            decisions.host_can(room, game),
            story,
        )
        if self._timers.follow(self.scene):
            self._bots.forget_intents()

    def _presence_changed(self) -> None:
        before = self.scene
        self._take(before.room, before.game, not_saving=before.not_saving)
        if self.scene.online != before.online:
            self._count_unstored_change()
        self._announce()

    def _count_unstored_change(self) -> None:
        self.version += 1
        with suppress(NotSaved):  # A full disk must not keep anyone from seeing their hand.
            self._store.note_version(self.scene.room.code, self.version)

    def _announce(self, *, again: bool = False) -> None:
        public = views.public_view(self.scene)
        time = self._timers.view(self.scene, self.version)
        self._screens.publish(self.scene, public, time, again=again)
        self._bots.show(self.scene, public, time)
        self._plan()

    def _announce_to(self, person: Person) -> None:
        self._screens.publish_to(person, self.scene, self._timers.view(self.scene, self.version))
        self._plan()

    def _react(self, caller: Caller, reaction: str) -> None:
        room = self.scene.room
        person = decisions.member(room, caller)
        self._reactions = {key: each for key, each in self._reactions.items() if room.person(key)}
        fresh = Allowance(self._clock, per_s=REACTIONS_PER_S, burst=REACTIONS_AT_ONCE)
        if not self._reactions.setdefault(person.id, fresh).spend():
            raise Refusal("too_fast", "That is a lot of reactions. Wait a moment.")
        body = {"seat": room.seat_of(person.id), "name": person.name, "reaction": reaction}
        self._screens.tell_tvs("reaction", body)

    def _skip_recap(self) -> None:
        if self.scene.recap is None:
            raise Refusal("no_game", "There is no recap to skip.")
        if not self._timers.recap_skipped:
            self._timers.recap_skipped = True
            self._count_unstored_change()
            self._announce(again=True)

    def _chores(self) -> Iterator[Chore]:
        """All that will happen unprompted. Worked out from the state, so nothing goes stale."""
        scene, timers = self.scene, self._timers
        room, game = scene.room, scene.game
        if room.requests and (pruned := seat_requests.pruned(room, scene.online)) != room:
            yield 0, partial(Change, pruned)
        host_s = timers.host_passes_in_s()
        if host_s is not None and (heir := seating.heir(room, scene.online)):
            yield host_s, partial(Change, replace(room, host=heir.id))
        if game is None or scene.paused_by:
            return
        elapsed_s = timers.elapsed_s()
        if (ends_s := timers.phase_ends_s(scene)) is not None:
            grace_s = rules.GRACE_S if game.phase == "challenge" else 0
            yield ends_s + grace_s - elapsed_s, partial(self._time_up, game)
        for at_s, seat, move in self._bots.plans(game):
            yield at_s - elapsed_s, partial(self._bot_move, game, seat, move)

    def _time_up(self, game: Game) -> Change:
        if game.phase != "play":
            return decisions.happening(self.scene, rules.move_on(game))
        time = self._timers.view(self.scene, self.version)
        move = self._bots.stand_in(self.scene, game.to_play, time)
        return self._bot_move(game, game.to_play, move)

    def _bot_move(self, game: Game, seat: int, move: Move) -> Change:
        return decisions.happening(self.scene, rules.decide(game, seat, move))

    def _next_chore(self) -> Chore | None:
        return min(self._chores(), key=lambda chore: chore[0], default=None)

    def _plan(self) -> None:
        chore = self._next_chore()
        self._set_alarm(chore[0] if chore else None)

    def _set_alarm(self, delay_s: float | None) -> None:
        if self._cancel_alarm:
            self._cancel_alarm()
            self._cancel_alarm = None
        if delay_s is not None:
            self._cancel_alarm = self._clock.call_later(max(0, delay_s), self._wake)

    def _wake(self) -> None:
        chore = self._next_chore()
        if chore is None or chore[0] > _CLOCK_SLACK_S:
            self._plan()
            return
        try:
            self._commit(chore[1]())
        except NotSaved:
            self._set_alarm(RETRY_S)


def _paused_by(room: Room, online: frozenset[int]) -> PausedBy | None:
    if room.paused_by:
        return room.paused_by
    players = [each.id for each in room.seats if each.token_hash and not each.leaving]
    # A game of bots alone carries on for as long as somebody watches it.
    is_attended = not online.isdisjoint(players) if players else bool(online)
    return None if is_attended else "empty"
