"""What a table does unprompted, and the one alarm that wakes it for the next thing.

The list is worked out from the state each time, so nothing on it can go stale.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from ..game import rules
from ..game.moves import Move
from ..game.state import Game
from ..guests import hosting, requests
from ..storage.database import NotSaved
from ..views.scene import Scene
from .bot_seats import BotSeats
from .clock import Cancel, Clock
from .decisions.change import Change
from .decisions.games import happening
from .timers import Timers

RETRY_S = 1.0
_CLOCK_SLACK_S = 1e-6

Chore = tuple[float, Callable[[], Change]]  # Seconds until it is due, and what it then changes.


class Agenda:
    def __init__(
        self,
        clock: Clock,
        timers: Timers,
        bots: BotSeats,
        commit: Callable[[Change], None],
        test_disk: Callable[[], None],
    ) -> None:
        self._clock = clock
        self._timers = timers
        self._bots = bots
        self._commit = commit
        self._test_disk = test_disk
        self._cancel_alarm: Cancel | None = None

    def plan(self, scene: Scene) -> None:
        """Call this after every change."""
        self.cancel()
        if scene.not_saving:
            self._cancel_alarm = self._clock.call_later(RETRY_S, self._test_disk)
        elif chore := self._next_chore(scene):
            self._cancel_alarm = self._clock.call_later(
                max(0, chore[0]), partial(self._wake, scene)
            )

    def cancel(self) -> None:
        if self._cancel_alarm:
            self._cancel_alarm()
            self._cancel_alarm = None

    def _wake(self, scene: Scene) -> None:
        chore = self._next_chore(scene)
        if chore is None or chore[0] > _CLOCK_SLACK_S:
            self.plan(scene)
            return
        with suppress(NotSaved):  # The table has then planned its next try.
            self._commit(chore[1]())

    def _next_chore(self, scene: Scene) -> Chore | None:
        return min(self._chores(scene), key=lambda chore: chore[0], default=None)

    def _chores(self, scene: Scene) -> Iterator[Chore]:
        room, game, timers = scene.room, scene.game, self._timers
        if room.requests and (pruned := requests.pruned(room, scene.online)) != room:
            yield 0, partial(Change, pruned)
        host_s = timers.host_passes_in_s()
        if host_s is not None and (heir := hosting.heir(room, scene.online)):
            yield host_s, partial(Change, replace(room, host=heir.id))
        if game is None or scene.paused_by:
            return
        elapsed_s = timers.elapsed_s()
        if (ends_s := timers.phase_ends_s(scene)) is not None:
            grace_s = rules.GRACE_S if game.phase == "challenge" else 0
            yield ends_s + grace_s - elapsed_s, partial(self._time_up, scene, game)
        for at_s, seat, move in self._bots.plans(game):
            yield at_s - elapsed_s, partial(_move, scene, game, seat, move)

    def _time_up(self, scene: Scene, game: Game) -> Change:
        if game.phase != "play":
            return happening(scene, rules.move_on(game))
        move = self._bots.stand_in(scene, game.to_play, self._timers.view(scene, version=0))
        return _move(scene, game, game.to_play, move)


def _move(scene: Scene, game: Game, seat: int, move: Move) -> Change:
    return happening(scene, rules.decide(game, seat, move))
