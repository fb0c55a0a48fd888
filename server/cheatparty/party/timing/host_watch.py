"""How long the table has gone without its host, and how long a vote has waited."""

from ...guests import hosting
from ...guests.ballot import Ballot
from ...views.scene import Scene
from .clock import Clock, Stopwatch

HOST_AWAY_S = 30
HOST_SILENT_S = 30
VOTERS_SILENT_S = 10


class HostWatch:
    def __init__(self, clock: Clock) -> None:
        self._host: int | None = None
        self._away = Stopwatch(clock)
        self._silent = Stopwatch(clock)
        self._voting = Stopwatch(clock)
        self._has_heir = self._is_hurrying = False

    def follow(self, scene: Scene) -> None:
        room = scene.room
        is_new, is_away = room.host != self._host, room.host not in scene.online
        self._host = room.host
        self._has_heir = is_away and hosting.heir(room, scene.online) is not None
        if is_new or not is_away:
            self._away.reset()
        if is_new or not _waits_for_host(scene):
            self._silent.reset()
        # When the Wi-Fi or the server was gone for everyone, the host was no more away than they.
        self._away.set_running(self._has_heir)
        self._silent.set_running(_waits_for_host(scene))

    def heard_from_host(self, scene: Scene) -> None:
        self._silent.reset()
        self.follow(scene)

    def passes_on_in_s(self) -> float | None:
        return HOST_AWAY_S - self._away.elapsed_s() if self._has_heir else None

    def follow_the_vote(self, ballot: Ballot | None) -> None:
        self._is_hurrying = ballot is not None and ballot.hurries_the_silent
        if not self._is_hurrying:
            self._voting.reset()
        self._voting.set_running(self._is_hurrying)

    def silent_drop_out_in_s(self) -> float | None:
        return VOTERS_SILENT_S - self._voting.elapsed_s() if self._is_hurrying else None

    def vote_opens_in_s(self, scene: Scene, recap_left_s: float) -> float | None:
        if not _waits_for_host(scene) or not (scene.in_play or scene.forecast.can_deal):
            return None
        return max(HOST_SILENT_S - self._silent.elapsed_s(), recap_left_s)


def _waits_for_host(scene: Scene) -> bool:
    if scene.in_play:
        return scene.room.paused_by is not None
    return scene.room.demo != "showing"
