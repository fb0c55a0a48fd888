"""What a table remembers for its croupier and its cast, and how that outlives a restart."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ..bots.grudges import Grudges
from ..commentary.commentator import Commentator, moment_of
from ..game.events import Event
from ..game.state import apply, fold
from ..guests.room import Room
from ..presentation.notes import Notes
from ..views.scene import Scene
from ..views.shapes import PublicView, RemarkView


class Memory:
    """Fed public views only. It is stored with the room, so it costs no write of its own."""

    def __init__(self, notes: Notes) -> None:
        self.grudges = Grudges(notes.grudges)
        self._commentator = Commentator(notes.speech)
        self._noted_up_to = notes.moment
        self._moment: int | None = None

    def follow(self, view: PublicView) -> RemarkView | None:
        """Take the table's next view. Returns the remark that now stands."""
        moment = moment_of(view)
        if moment != self._moment:
            self._moment = moment
            if moment <= self._noted_up_to:
                self._commentator.recall(view)
            else:
                self._commentator.hear(view)
                self.grudges.see(view)
        if view["phase"] == "lobby":
            self._commentator.watch_the_lobby(view)
        in_match = view["match"] is not None and not view["match"]["over"]
        self._commentator.follow_match(running=in_match)
        if not in_match and view["phase"] in ("over", "lobby"):
            self.grudges.forgive()
        return self._commentator.remark

    def noted_in(self, room: Room) -> Room:
        notes = Notes(self._moment or 0, self._commentator.speech, self.grudges.held)
        return replace(room, notes=notes)


def game_so_far(scene: Scene, log: Sequence[Event]) -> Iterator[Scene]:
    """The start of each phase of the game in play. Each is paused, so that nobody may act on it."""
    if not scene.in_play:
        return
    game = fold(log[:1])
    for event in log[1:]:
        before, game = game, apply(game, event)
        if (game.turn, game.phase) != (before.turn, before.phase):
            yield replace(scene, game=game, paused_by="restart")
