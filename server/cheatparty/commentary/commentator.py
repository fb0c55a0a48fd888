"""Decides when to speak, which is seldom."""

from ..presentation.notes import Speech
from ..views.shapes import Phase, PublicView, RemarkView
from . import occasions
from .script import Script
from .shed import ShedCues
from .showdown import ShowdownCues
from .topics import Cue, croupier

REMARK_STANDS_TURNS = 3  # After that, a screen that connects is not shown it.
PAIRS_REMEMBERED = 66  # All that twelve people make. Ids are new each evening.

_PHASES: tuple[Phase, ...] = ("play", "challenge", "reveal", "forfeit", "over", "lobby")


def moment_of(view: PublicView) -> int:
    """A number for this phase of this turn. Turns never repeat, so it rises across restarts."""
    return view["turn"] * len(_PHASES) + _PHASES.index(view["phase"])


class Commentator:
    """The same views, after the same speech so far, always give the same remarks."""

    def __init__(self, speech: Speech) -> None:
        self.remark: RemarkView | None = None
        self._script = Script(speech.spent)
        self._spoke_at = speech.spoke_at
        self._topics_at = dict(speech.topics_at)
        self._last_winner = speech.last_winner
        self._last_id = speech.last_id
        self._rivals = speech.rivals
        self._game: str | None = None
        self._cues: ShedCues | ShowdownCues = ShedCues()
        self._last_lap = self._final = False
        self._about = "people"
        self._pile = 0  # As it was when `remark` was made.

    @property
    def speech(self) -> Speech:
        said = (self._script.spent, self._spoke_at, dict(self._topics_at))
        return Speech(*said, self._last_winner, self._last_id, self._rivals)

    def follow_match(self, *, running: bool) -> None:
        self._script.follow_match(running=running)

    def recall(self, view: PublicView) -> None:
        """Take a phase that was already commented on, before a restart."""
        self._follow(view)

    def hear(self, view: PublicView) -> None:
        """Take the first view of each new phase."""
        if not self._stands(view):
            self.remark = None
        if view["phase"] in ("over", "lobby"):
            self._topics_at.clear()
        for cue in self._follow(view):
            if self._is_time_for(cue, view) and self._say(cue, view):
                return

    def watch_the_lobby(self, view: PublicView) -> None:
        """Take every view of a lobby, where people sit down and get up."""
        cue = occasions.rivals(view)
        if self.remark and (cue is None or cue.values != self.remark["values"]):
            self.remark = None
        if cue and not view["demo"]:
            self._say(cue, view)

    def _stands(self, view: PublicView) -> bool:
        """Whether the latest remark is still true in a new phase, and not in the way of it."""
        has_the_floor = view["phase"] not in ("play", "challenge") or view["last_play"]
        is_old = view["game"] != self._game or view["turn"] > self._spoke_at + REMARK_STANDS_TURNS
        if has_the_floor or is_old or self._about == "claim":
            return False
        return self._about != "pile" or view["pile"] == self._pile

    def _follow(self, view: PublicView) -> list[Cue]:
        is_deal, self._game = view["game"] != self._game, view["game"]
        was_last_lap, self._last_lap = self._last_lap, view["last_lap"]
        was_final, self._final = self._final, bool(view["match"] and view["match"]["final"])
        if view["phase"] == "lobby":
            return []
        if view["phase"] == "over":
            winners = [view["seats"][seat]["id"] for seat in view["winners"]]
            self._last_winner = winners[0] if len(winners) == 1 else None
            return list(occasions.at_the_end(view))
        if is_deal:
            self._cues = ShowdownCues() if view["round"] else ShedCues()
            return [] if view["taught"] else list(occasions.at_the_deal(view, self._last_winner))
        cues = self._cues.follow(view)
        if view["last_lap"] and not was_last_lap:
            return [croupier("last_lap"), *cues]
        if self._final and not was_final:
            return [croupier("final"), *cues]
        return [] if view["taught"] else cues  # Learners have enough to read.

    def _is_time_for(self, cue: Cue, view: PublicView) -> bool:
        if cue.topic.about == "pile" and view["ready"] and not view["claim"]:
            return False  # The play that is waiting would outdate it at once.
        turn, said_at = view["turn"], self._topics_at.get(cue.stem)
        is_resting = said_at is not None and turn - said_at < cue.topic.rests_turns
        return not is_resting and turn - self._spoke_at >= cue.topic.after_turns

    def _say(self, cue: Cue, view: PublicView) -> bool:
        """False if the topic has run out of lines, or this pair has been told."""
        if cue.pair in self._rivals:
            return False
        key = self._script.take(cue.keys, seed=f"{view['game']}/{view['turn']}")
        if key is None:
            return False
        self._spoke_at, self._about, self._pile = view["turn"], cue.topic.about, view["pile"]
        if view["phase"] != "over":
            self._topics_at[cue.stem] = view["turn"]
        if cue.pair:
            self._rivals = (*self._rivals, cue.pair)[-PAIRS_REMEMBERED:]
        self._last_id = max(moment_of(view), self._last_id + 1)
        self.remark = {
            "id": self._last_id,
            "key": key,
            "speaker": cue.speaker,
            "values": cue.values,
        }
        return True
