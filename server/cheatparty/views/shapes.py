"""The shape of a view, as docs/interface.md describes it field by field.

tools/generate.py writes the pages' types from these. `Annotated[plain, Struct]` marks plain JSON
values that have the shape of that struct.
"""

from typing import Annotated, Any, Literal, TypedDict

from ..game.cards import Card, Rank
from ..game.events import How
from ..game.house_rules import HouseRules, Variant
from ..game.state import PastTurn
from ..guests.room import Reaction, SetAside
from ..guests.standing import Standing
from ..household.member import RecordKind
from ..match.record import AwardKind
from ..match.standings import Decider

Phase = Literal["lobby", "play", "challenge", "reveal", "forfeit", "over"]
PausedBy = Literal["host", "restart", "empty"]
Slow = Literal["nudge", "overdue"]
PlacedBy = Literal[
    "out",  # They played their last card.
    "cards",
    "cards_before_call",  # In a match, the pickup for a wrong call on the last play is left out.
    "last_in",  # Of a Showdown, as are the rest.
    "pied",
    "fewest_faults",  # It was ended early: by pies, and then by rounds lost.
]
Control = Literal["resume", "last_orders", "afresh"]
NextDeal = Literal["in", "waiting", "watching", "gone"]


class SeatView(TypedDict):
    id: int
    name: str
    character: str
    cards: int
    online: bool
    bot: bool
    level: str | None
    who: str | None
    held: bool
    host: bool
    wins: int
    place: int | None
    standing: Standing
    ready: bool
    shared: bool
    cushion: bool
    dishes: list[int]  # Those that are still covered.
    pies: int  # Had in this Showdown. One counts once its forfeit is over.


class ClaimView(TypedDict):
    seat: int
    rank: Rank
    count: int


class StakesView(TypedDict):
    liar_takes: int
    caller_pays: int
    caller_takes: int


class SeatStakesView(StakesView):
    seat: int


class ShowdownView(TypedDict):
    """What is fixed at a Showdown's deal."""

    dishes: list[int]  # By seat as dealt, how many were laid.
    pies_to_lose: int
    bought: bool  # With points: it is a mixed match's final, and its winner is the champion.
    handout_ms: int  # The first turn's opening, while the dishes are handed out. Then 0.


class LessonView(TypedDict):
    ms: int
    differs: list[str] | None  # The only house rules to show. Null is the whole demonstration.
    then_deal: bool


class RevealView(TypedDict):
    challenger: int
    right: int  # The seat that the cards bore out. `taker` is the one that was wrong.
    cards: list[Card]
    lie: bool
    taker: int
    taken: int
    paid: int
    swept: int


class ForfeitView(TypedDict):
    seat: int
    dish: int | None
    pie: bool | None


class FinisherView(TypedDict):
    id: int
    name: str
    character: str
    bot: bool
    cards: int
    place: int | None
    seat: int | None
    placed_by: PlacedBy | None  # Null if the game had no result.
    cards_counted: int  # The hand that placed them. See `cards_before_call`.
    pies: int
    rounds_lost: int


class ScoreView(TypedDict):
    id: int
    name: str
    character: str
    bot: bool
    wins: int


class LastPlayView(TypedDict):
    seat: int | None
    player: int
    rank: Rank
    cards: list[Card]
    lie: bool


class SpotterView(TypedDict):
    name: str
    right: int
    total: int


class ResultView(TypedDict):
    how: How
    game: Variant
    preset: str | None
    last_play: LastPlayView | None
    spotters: list[SpotterView]
    recap: Any
    players: list[FinisherView]
    counted: bool
    has_replay: bool


class GuessesView(TypedDict):
    turn: int
    lie: int
    truth: int


class RequestView(TypedDict):
    id: int
    seat: int | None
    player: int
    name: str
    character: str
    unattended: bool


class WatcherView(TypedDict):
    id: int
    name: str
    online: bool
    wants_seat: bool
    standing: Standing


class VotesView(TypedDict):
    to: Literal["start", "resume"]
    count: int
    needed: int


class AheadView(TypedDict):
    cards: list[Card]
    rank: Rank | None


class RemarkView(TypedDict):
    id: int
    key: str
    speaker: int | None
    values: dict[str, str | int]


class ShowView(TypedDict):
    tv: bool
    on_phones: bool
    unseen: bool
    muted: bool
    music: int
    voice: bool


class GainedView(TypedDict):
    ahead_of: int
    out_first: bool  # The two points for a win...
    showdown: bool  # ...which in a Showdown are for being the last one in.
    doubled: bool
    points: int


class HonourView(TypedDict):
    kind: str
    count: int
    of: int | None


class MatchStandingView(TypedDict):
    id: int
    name: str
    points: int
    character: str
    bot: bool
    place: int
    wins: int
    here: bool
    start: int
    before: int
    place_before: int
    gained: GainedView | None
    line: HonourView | None
    ahead_by: Decider | None  # Of the next row. Null if they share a place, or it is the last.
    dishes: int | None  # What their points buy, while a mixed match's final is next...
    pies: int  # ...and in a duel, how many pies down they start.


class MatchAwardView(TypedDict):
    kind: AwardKind
    name: str
    character: str | None
    other: str | None
    other_character: str | None
    count: int
    of: int | None
    rank: Rank | None
    cards: list[Card]  # Of the best lie.


class MatchView(TypedDict):
    games: int | None
    minutes: int | None
    played: int
    ms_left: int | None
    final: bool
    over: bool
    mix: bool
    picker: int | None
    choices: list[str]
    picked: str | None
    standings: list[MatchStandingView]
    decisive_final: bool  # Its winner is the champion.
    hopefuls: list[int]  # While the final is next, the ids of those who can still win or share.
    leaders: list[int]
    champions: list[int]
    awards: list[MatchAwardView]


class FaceView(TypedDict):
    name: str
    character: str


class MemberFaceView(FaceView):
    id: str


class BrokenView(TypedDict):
    name: str
    count: int


class HouseRecordView(FaceView):
    kind: RecordKind
    count: int
    broke: BrokenView | None


class WinnerView(FaceView):
    wins: int


class EveningView(TypedDict):
    ended: int
    games: int
    winners: list[WinnerView]


class FeudView(TypedDict):
    name: str
    other: str
    count: int
    back: int


class HouseView(TypedDict):
    champion: FaceView | None
    crowned: int | None
    champions: list[MemberFaceView]
    crowns: list[int]
    records: list[HouseRecordView]
    last_evening: EveningView | None
    feud: FeudView | None


class GameView(TypedDict):
    phase: Phase
    turn: int
    to_play: int | None
    next: int | None
    ranks: list[Rank]
    pile: int
    retired: int
    passed: list[int]
    claim: ClaimView | None
    stakes: StakesView | None
    lower_stakes: list[SeatStakesView]  # For callers with a cushion, or too few cards to pay.
    reveal: RevealView | None
    forfeit: ForfeitView | None
    round: int | None
    showdown: ShowdownView | None
    awaited: int | None
    table_calls: bool
    guesses: GuessesView | None
    next_ranks: list[Rank]
    ready: bool
    recent: list[Annotated[dict[str, Any], PastTurn]]
    last_play: bool
    last_lap: bool
    taught: bool
    winners: list[int]
    result: ResultView | None


class SeatsView(TypedDict):
    seats: list[SeatView]


class MatchSection(TypedDict):
    match: MatchView | None


class TableView(TypedDict):
    table: str
    game: str | None
    game_number: int
    paused: bool
    paused_by: PausedBy | None
    not_saving: bool
    rules: Annotated[dict[str, Any], HouseRules]
    preset: str | None
    decks: int
    places_free: int
    host: str | None
    watchers: list[WatcherView]
    requests: list[RequestView]
    score: list[ScoreView]
    next_players: int
    fewest_players: int
    estimate_s: int
    estimates_s: dict[str, int]
    range_s: list[int]  # Eight such games in ten last from the first to the second.
    ranges_s: dict[str, list[int]]
    overrunning: bool  # The game has run half as long again as its estimate.
    abandoned: bool  # Anyone may send `afresh`.
    waiting_for: list[int]  # In an `empty` pause, the ids of those whose phones would end it.
    ending_ms: int  # What `recap_ms_left` counts down from.
    pace: str | None
    slow: Slow | None
    votes: VotesView | None
    ayes: list[int]
    not_yet: list[int]
    show: ShowView
    demo: bool
    lesson: LessonView | None
    ask_young: list[int]  # The ids of newcomers, until their first deal.
    offer_cast: list[str]  # For someone alone: `start` with this `cast`.
    offer_payback: bool
    house: HouseView
    locked: bool
    set_aside: SetAside | None


class PublicView(GameView, TableView, SeatsView, MatchSection):
    remark: RemarkView | None


class HandView(TypedDict):
    """The fields of `you` that come from the game in hand."""

    hand: list[Card]
    picked_up: list[Card]
    gave: list[Card]
    got: list[Card]
    stakes: StakesView | None
    smuggled: int
    coming: list[Rank]
    can: list[str]
    allowed: bool
    ahead: AheadView | None
    guess: bool | None
    spotted: SpotterView | None
    controls: list[Control]  # Which of these commands would work now.


class PersonView(TypedDict):
    id: int
    name: str
    character: str
    member: str | None
    has_played: bool
    seat: int | None
    host: bool
    held: bool
    wants_seat: bool
    standing: Standing
    next_deal: NextDeal
    dealt: int | None
    can: list[str]
    voted: bool
    host_from: str | None
    speaker: bool
    beginner: bool  # They have a cushion, or have never finished this game.
    dozing: bool  # A bot has their seat, and any command takes it back and counts.
    heirs: list[int]  # For the host, the ids for which `make_host` would work.
    approves: list[int]


class You(PersonView, HandView):
    pass


class PrivateView(TypedDict):
    you: You | None
    asking: int | None
    removed: bool
    moved: bool


class TimeView(TypedDict):
    version: int
    ms_left: int | None
    ms_total: int | None
    recap_ms_left: int | None
    phase_ms: int
    demo_ms: int | None


class View(PublicView, PrivateView, TimeView):
    pass


class ReactionView(TypedDict):
    seat: int | None
    name: str
    reaction: Reaction
