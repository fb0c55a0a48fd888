"""How long the table has gone without its host, and how long a vote has waited."""

from collections.abc import Iterator

from ...guests import hosting
from ...guests.ballot import Ballot
from ...views.scene import Scene
from .clock import Clock, Stopwatch

HOST_AWAY_S = 30
HOST_SILENT_S = 30
NOT_YET_LASTS_S = 60


class HostWatch:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._host: int | None = None
        self._away = Stopwatch(clock)
        self._silent = Stopwatch(clock)
        self._voting = Stopwatch(clock)
        self._has_heir = False
        self._silent_voters_have_s: int | None = None
        self._said_not_yet_at_s: dict[int, float] = {}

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
        said_at_s, now_s = self._said_not_yet_at_s, self._clock.now_s()
        self._said_not_yet_at_s = {each: said_at_s.get(each, now_s) for each in room.noes}

    def heard_from_host(self, scene: Scene) -> None:
        self._silent.reset()
        self.follow(scene)

    def passes_on_in_s(self) -> float | None:
        return HOST_AWAY_S - self._away.elapsed_s() if self._has_heir else None

    def follow_the_vote(self, ballot: Ballot | None) -> None:
        have_s = ballot.silent_have_s if ballot else None
        if have_s != self._silent_voters_have_s:
            self._voting.reset()
        self._silent_voters_have_s = have_s
        self._voting.set_running(have_s is not None)

    def silent_drop_out_in_s(self) -> float | None:
        have_s = self._silent_voters_have_s
        return None if have_s is None else have_s - self._voting.elapsed_s()

    def noes_lapse_in_s(self) -> Iterator[tuple[float, int]]:
        """With the id of whoever said each."""
        for person_id, said_at_s in self._said_not_yet_at_s.items():
            yield said_at_s + NOT_YET_LASTS_S - self._clock.now_s(), person_id

    def vote_opens_in_s(self, scene: Scene, since_recap_s: float) -> float | None:
        """A host who is watching the recap is not silent, so the count begins at its end."""
        if not _waits_for_host(scene) or not (scene.in_play or scene.forecast.can_deal):
            return None
        return HOST_SILENT_S - min(self._silent.elapsed_s(), since_recap_s)


def _waits_for_host(scene: Scene) -> bool:
    if scene.in_play:
        return scene.room.paused_by is not None
    return scene.room.lesson is None
