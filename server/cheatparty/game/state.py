"""The state of one game, and how each event changes it. Nothing is decided here."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal

import msgspec
from msgspec.structs import replace

from .cards import Cards, Rank, in_order, matches, put, without
from .events import (
    Allowed,
    Challenged,
    Dealt,
    DishesLaid,
    DishesRenewed,
    Ended,
    Event,
    ForfeitBegan,
    Guessed,
    KnockedOut,
    LastLapCalled,
    Lifted,
    Passed,
    PileRetired,
    Played,
    PlayedAhead,
    Player,
    Readied,
    RoundDealt,
    TakenBack,
    TakenOver,
    TurnBegan,
    WentOut,
)
from .house_rules import HouseRules
from .showdown_state import ShowdownState

RECENT_TURNS = 4


class PastTurn(msgspec.Struct, frozen=True):
    """What everyone saw of a finished turn. With no rank, it was a pass."""

    turn: int
    seat: int
    rank: Rank | None = None
    count: int = 0
    challenger: int | None = None
    lie: bool | None = None  # Known only of a play that was challenged.
    taken: int = 0
    paid: int = 0
    swept: int = 0
    wrong: int | None = None  # The seat that lost the call.
    by_table: bool = False  # The table made the call for `challenger`.
    pie: bool | None = None  # What the lid hid, in a Showdown.


class Spotter(msgspec.Struct, frozen=True):
    """A watcher's record on the plays that were challenged."""

    name: str
    right: int = 0
    total: int = 0


def best_spotters(spotters: Iterable[Spotter]) -> list[Spotter]:
    """Most right, then fewest wrong. Ties share the crown."""
    scored = [((each.right, -each.total), each) for each in spotters if each.right]
    top = max((score for score, _ in scored), default=None)
    return [spotter for score, spotter in scored if score == top]


class Game(msgspec.Struct, frozen=True):
    id: str
    rules: HouseRules
    players: tuple[Player, ...]
    hands: tuple[Cards, ...]
    pickups: tuple[Cards, ...]  # What a challenge last gave each seat, until it next plays.
    phase: Literal["play", "challenge", "reveal", "forfeit", "over"] = "play"
    turn: int = 0
    to_play: int = 0
    ranks: tuple[Rank, ...] = ()
    pile: Cards = ()
    play_starts: tuple[int, ...] = ()  # Where in the pile each of its plays begins.
    retired: Cards = ()
    play: Played | None = None  # The latest, kept until the next one.
    challenge: Challenged | None = None  # Likewise.
    taken: int = 0  # How many of the pile's cards `challenge` gave its taker.
    allowed: tuple[int, ...] = ()
    allowed_by_stand_in: tuple[int, ...] = ()
    passed: tuple[int, ...] = ()
    out: tuple[int, ...] = ()
    guesses: dict[int, Guessed] = {}  # At `play`, by watcher.
    spotters: dict[int, Spotter] = {}
    ending: Ended | None = None
    ahead: PlayedAhead | Readied | None = None  # From a window until that seat has moved.
    last_lap: tuple[int, ...] | None = None  # The seats that are still owed their last turn.
    recent: tuple[PastTurn, ...] = ()
    turns_had: int = 0
    untaught: frozenset[int] = frozenset()  # The seats that a taught first lap has yet to reach.
    in_match: bool = False
    smuggled: dict[int, int] = {}  # By seat, the false cards in plays that nobody called...
    smuggled_told: dict[int, int] = {}  # ...and the same as of that seat's latest turn.
    showdown: ShowdownState | None = None

    @property
    def beat(self) -> object:
        """A key that changes whenever a new wait or countdown begins."""
        return (self.turn, self.phase, self.lifted)

    @property
    def is_telling_an_outcome(self) -> bool:
        return self.phase == "reveal" or self.lifted is not None

    @property
    def is_freshly_dealt(self) -> bool:
        return self.play is None or (self.showdown is not None and not self.pile)

    @property
    def loser(self) -> int:
        """Of the latest challenge."""
        if self.challenge is None:
            raise ValueError("Nothing has been challenged yet")
        return self.challenge.taker

    @property
    def rounds(self) -> ShowdownState:
        """`showdown`, for code that runs only in one."""
        if self.showdown is None:
            raise ValueError("This game is not a Showdown")
        return self.showdown

    @property
    def lifted(self) -> Lifted | None:
        return self.showdown.lifted if self.showdown else None

    @property
    def knocked_out(self) -> tuple[int, ...]:
        return self.showdown.knocked_out if self.showdown else ()

    @property
    def is_last_play(self) -> bool:
        """Whether the play that is open or being revealed has left its player with no cards."""
        return not self.hands[self.to_play]

    @property
    def was_last_play(self) -> bool:
        """Whether it emptied their hand when it was made, even if it has since been caught."""
        call = self.challenge if self.phase == "reveal" else None
        returned = self.taken + len(call.paid) if call and call.lie else 0
        return len(self.hands[self.to_play]) == returned

    @property
    def in_taught_lap(self) -> bool:
        return bool(self.untaught) and self.phase != "over"

    @property
    def latest_play(self) -> Played:
        if self.play is None:
            raise ValueError("Nothing has been played yet")
        return self.play

    @property
    def winners(self) -> tuple[int, ...]:
        return self.ending.places[0] if self.ending and self.ending.places else ()

    def lifting(self, dish: int) -> Lifted:
        return Lifted(self.turn, self.loser, dish, pie=dish == self.rounds.pie_under[self.loser])

    def place_of(self, seat: int) -> int | None:
        """From 1, or None until it is known."""
        if seat in self.knocked_out:
            return len(self.hands) - self.knocked_out.index(seat)
        ahead = 0
        for tied in self.ending.places if self.ending else [(each,) for each in self.out]:
            if seat in tied:
                return ahead + 1
            ahead += len(tied)
        return None


def fold(log: Sequence[Event]) -> Game:
    """The game that a log, from its deal on, leads to."""
    dealt = log[0]
    if not isinstance(dealt, Dealt):
        raise ValueError("A game's log starts with its deal")
    game = Game(dealt.game, dealt.rules, dealt.players, dealt.hands, ((),) * len(dealt.hands))
    untaught = frozenset(range(len(dealt.hands)) if dealt.taught else ())
    return advance(replace(game, untaught=untaught, in_match=dealt.in_match), log[1:])


def advance(game: Game, events: Iterable[Event]) -> Game:
    for event in events:
        game = apply(game, event)
    return game


def apply(game: Game, event: Event) -> Game:  # noqa: C901 - one flat case for each event
    match event:
        case Allowed():
            return _allowed(game, event)
        case Played():
            return _played(game, event)
        case TurnBegan():
            return _turn_began(game, event)
        case PlayedAhead() | Readied():
            return replace(game, ahead=event)
        case LastLapCalled():
            return replace(game, last_lap=event.seats)
        case Challenged():
            return _challenged(game, event)
        case Passed():
            return _passed(game, event)
        case Guessed():
            return replace(game, guesses=game.guesses | {event.watcher: event})
        case PileRetired():
            retired = game.retired + game.pile
            return replace(game, pile=(), play_starts=(), retired=retired, passed=())
        case TakenBack():
            return _taken_back(game)
        case (
            DishesLaid() | DishesRenewed() | ForfeitBegan() | Lifted() | KnockedOut() | RoundDealt()
        ):
            return _in_a_showdown(game, event)
        case TakenOver():
            return replace(game, players=put(game.players, event.seat, event.player))
        case WentOut():
            return replace(game, out=(*game.out, event.seat))
        case Ended():
            showdown = game.showdown and replace(game.showdown, lifted=None)
            return replace(game, phase="over", ending=event, ahead=None, showdown=showdown)
        case Dealt():
            raise ValueError("A game is dealt once")


def _in_a_showdown(
    game: Game, event: DishesLaid | DishesRenewed | ForfeitBegan | Lifted | KnockedOut | RoundDealt
) -> Game:
    match event:
        case DishesLaid():
            return replace(game, showdown=ShowdownState.at_the_deal(event))
        case DishesRenewed():
            return replace(game, showdown=game.rounds.with_renewed(event))
        case ForfeitBegan():
            return replace(game, phase="forfeit")
        case Lifted():
            return replace(game, showdown=game.rounds.with_lifted(event))
        case KnockedOut(seat=seat):
            hands, retired = put(game.hands, seat, ()), game.retired + game.hands[seat]
            showdown = game.rounds.with_knocked_out(seat)
            return replace(game, hands=hands, retired=retired, showdown=showdown)
        case RoundDealt():
            showdown = replace(game.rounds, round=game.rounds.round + 1, lifted=None)
            return replace(game, hands=event.hands, retired=(), showdown=showdown)


def _allowed(game: Game, event: Allowed) -> Game:
    if event.by_stand_in:
        game = replace(game, allowed_by_stand_in=(*game.allowed_by_stand_in, event.seat))
    return replace(game, allowed=(*game.allowed, event.seat))


def _played(game: Game, play: Played) -> Game:
    return replace(
        game,
        phase="challenge",
        hands=put(game.hands, play.seat, without(game.hands[play.seat], play.cards)),
        pickups=put(game.pickups, play.seat, ()),
        pile=game.pile + play.cards,
        play_starts=(*game.play_starts, len(game.pile)),
        play=play,
        allowed=(),
        allowed_by_stand_in=(),
        passed=(),
        guesses={},
        ahead=None,
        last_lap=_after_last_turn(game, play.seat),
    )


def _passed(game: Game, passed: Passed) -> Game:
    return replace(
        _with_past_turn(game, PastTurn(passed.turn, passed.seat)),
        passed=(*game.passed, passed.seat),
        ahead=None,
        last_lap=_after_last_turn(game, passed.seat),
    )


def _turn_began(game: Game, began: TurnBegan) -> Game:
    if game.phase != "play":
        play = game.latest_play
        past = PastTurn(play.turn, play.seat, play.rank, len(play.cards))
        if game.phase != "challenge" and (call := game.challenge):
            moved = {"taken": game.taken, "paid": len(call.paid), "swept": len(call.swept)}
            past = replace(past, challenger=call.challenger, lie=call.lie, **moved)
            pie = game.showdown.last_was_pie if game.showdown else None
            past = replace(past, wrong=call.taker, by_table=call.by_table, pie=pie)
        elif false := sum(not matches(card, play.rank) for card in play.cards):
            total = game.smuggled.get(play.seat, 0) + false
            game = replace(game, smuggled=game.smuggled | {play.seat: total})
        game = _with_past_turn(game, past)
    told = game.smuggled_told | {began.seat: game.smuggled.get(began.seat, 0)}
    return replace(
        game,
        phase="play",
        turn=began.turn,
        to_play=began.seat,
        ranks=began.ranks,
        smuggled_told=told,
    )


def _with_past_turn(game: Game, past: PastTurn) -> Game:
    recent = (*game.recent, past)[-RECENT_TURNS:]
    return replace(
        game, recent=recent, turns_had=game.turns_had + 1, untaught=game.untaught - {past.seat}
    )


def _after_last_turn(game: Game, seat: int) -> tuple[int, ...] | None:
    if game.last_lap is None:
        return None
    return tuple(each for each in game.last_lap if each != seat)


def _challenged(game: Game, challenge: Challenged) -> Game:
    spotters = dict(game.spotters)
    for watcher, guess in game.guesses.items():
        before = spotters.get(watcher, Spotter(guess.name))
        right = before.right + (guess.lie == challenge.lie)
        spotters[watcher] = Spotter(guess.name, right, before.total + 1)
    if challenge.paid:
        game = _handed_over(game, challenge.challenger, challenge.paid)
    if game.showdown:
        game = _round_lost(game, challenge)
    taker, taken = challenge.taker, without(game.pile, challenge.swept)
    return replace(
        game,
        phase="reveal",
        hands=put(game.hands, taker, in_order(game.hands[taker] + taken + challenge.paid)),
        # Sorted, because the pile's order would tell the taker who played what.
        pickups=put(game.pickups, taker, in_order(taken + challenge.paid)),
        pile=(),
        play_starts=(),
        retired=game.retired + challenge.swept,
        challenge=challenge,
        taken=len(taken),
        spotters=spotters,
        ahead=None,
    )


def _round_lost(game: Game, call: Challenged) -> Game:
    """A call counts as the caller's turn in a taught lap, since they may never get to play."""
    showdown = game.rounds.with_round_lost(call.taker)
    return replace(game, showdown=showdown, untaught=game.untaught - {call.challenger})


def _handed_over(game: Game, seat: int, cards: Cards) -> Game:
    hand = without(game.hands[seat], cards)
    pickup = tuple((Counter(game.pickups[seat]) & Counter(hand)).elements())
    return replace(game, hands=put(game.hands, seat, hand), pickups=put(game.pickups, seat, pickup))


def _taken_back(game: Game) -> Game:
    play = game.latest_play
    hands = put(game.hands, play.seat, in_order(game.hands[play.seat] + play.cards))
    pile = game.pile[: -len(play.cards)]
    return replace(game, hands=hands, pile=pile, play_starts=game.play_starts[:-1])
