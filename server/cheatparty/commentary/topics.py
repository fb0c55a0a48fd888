"""What there are lines about. The lines are in the catalogue commentary.json."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from ..views.shapes import SeatView

# The turns of silence that a remark must follow. The smaller the news, the longer it waits.
AT_ONCE, NEWS, ASIDE, FILLER = 0, 3, 7, 10


class Topic(NamedTuple):
    lines: int
    after_turns: int
    # A remark lapses when its claim or forfeit closes, or when its pile changes.
    about: Literal["claim", "pile", "people"] = "people"
    rests_turns: int = 25  # Before it is raised again.


CROUPIER = {
    "deal": Topic(6, AT_ONCE),
    "payback": Topic(3, AT_ONCE),
    "rematch": Topic(4, AT_ONCE),
    "rivals": Topic(5, AT_ONCE),
    "big_claim": Topic(6, ASIDE, "claim"),
    "huge_pile": Topic(7, NEWS, "pile"),
    "quiet": Topic(6, FILLER),
    "last_card": Topic(7, NEWS),
    "last_play": Topic(6, ASIDE, "claim"),
    "foiled": Topic(6, NEWS),
    "big_pickup": Topic(7, AT_ONCE),
    "one_card": Topic(3, FILLER),
    "paid": Topic(6, NEWS),
    "paid_one": Topic(2, NEWS),
    "swept": Topic(3, ASIDE),
    "caught_again": Topic(5, ASIDE),
    "sharp": Topic(5, NEWS),
    "misfire": Topic(5, ASIDE),
    "honest": Topic(4, ASIDE),
    "bold_lie": Topic(4, NEWS),
    "feud": Topic(6, ASIDE),
    "revenge": Topic(4, ASIDE),
    "impossible": Topic(5, NEWS),
    "crowded": Topic(3, ASIDE, "pile"),
    "comeback": Topic(4, NEWS),
    "won": Topic(5, AT_ONCE),
    "won_again": Topic(3, AT_ONCE),
    "leader": Topic(4, AT_ONCE),
    "level": Topic(3, AT_ONCE),
    "final": Topic(3, AT_ONCE),
    "match_over": Topic(3, AT_ONCE),
    "last_lap": Topic(2, AT_ONCE),
    "showdown": Topic(3, AT_ONCE),
    "odds": Topic(4, NEWS, "claim"),
    "toss_up": Topic(3, NEWS, "claim"),
    "last_dish": Topic(3, AT_ONCE, "claim"),
    "spared": Topic(4, AT_ONCE),
    "pied": Topic(6, AT_ONCE, rests_turns=0),
    "fresh_dishes": Topic(3, AT_ONCE, rests_turns=0),
    "duel": Topic(3, AT_ONCE),
    "duel_won": Topic(2, AT_ONCE),
    "clean": Topic(4, AT_ONCE),
}
# Every member of the cast has its own lines on each of these.
CAST = {
    "hello": Topic(1, NEWS),
    "caught": Topic(2, ASIDE),
    "catches": Topic(2, ASIDE),
    "wrong": Topic(1, ASIDE),
    "grudge": Topic(1, NEWS),
    "won": Topic(1, AT_ONCE),
    "dish": Topic(1, NEWS, "claim"),
    "spared": Topic(1, AT_ONCE),
    "pied": Topic(1, AT_ONCE),
    "clean": Topic(1, AT_ONCE),
}

_PRAISE = frozenset({"remark.sharp", "remark.last_card", "remark.duel"})  # Of someone else.


class Cue(NamedTuple):
    """Something that could be remarked on."""

    stem: str  # Its lines' keys, less their numbers.
    topic: Topic
    speaker: int | None
    values: dict[str, str | int]
    pair: tuple[int, int] | None = None  # The ids of two people, of whom it is said only once.

    @property
    def keys(self) -> list[str]:
        return [f"{self.stem}.{number + 1}" for number in range(self.topic.lines)]


def croupier(topic: str, **values: str | int) -> Cue:
    return Cue(f"remark.{topic}", CROUPIER[topic], None, values)


def member(who: str, speaker: int, topic: str, **values: str | int) -> Cue:
    return Cue(f"cast.{who}.{topic}", CAST[topic], speaker, values)


def says(seat: SeatView, topic: str, **values: str) -> Iterator[Cue]:
    """That seat's own line, if it is one of the cast."""
    if seat["who"]:
        yield member(seat["who"], seat["id"], topic, **values)


def unless_cushioned(loser: SeatView, cues: Iterable[Cue]) -> list[Cue]:
    """Of the cues about a call or a pie, those that may be said. A cushion is never teased."""
    return [cue for cue in cues if not loser["cushion"] or cue.stem in _PRAISE]
