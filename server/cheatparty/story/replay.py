"""A finished game with every card face up, as /games/ID.json serves it.

docs/recap.md describes it, and tools/generate.py writes the page's types from these.
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Literal

import msgspec

from ..game.cards import Cards, Rank, without
from ..game.events import (
    Challenged,
    DishesLaid,
    DishesRenewed,
    Event,
    How,
    KnockedOut,
    Lifted,
    Passed,
    PileRetired,
    Played,
    Player,
    TakenBack,
    TurnBegan,
    WentOut,
)
from ..game.house_rules import HouseRules, preset_of
from ..game.state import Game, fold
from .plays import PlayRecord, changes, deal_of, note

Place = int | Literal["pile", "retired"]


class Move(msgspec.Struct, rename={"source": "from"}):
    cards: Cards
    source: Place
    to: Place


class _Step(msgspec.Struct, tag_field="is"):
    """Each says which cards it moves, so that following a game takes no knowledge of the rules."""


class PlayStep(_Step, tag="play"):
    seat: int
    play: int
    forced: bool
    move: Move
    through: bool = False


class ChallengeStep(_Step, tag="challenge"):
    seat: int
    play: int
    move: Move
    by_table: bool


class PayStep(_Step, tag="pay"):
    """A right caller hands the liar cards of their own."""

    seat: int
    play: int
    move: Move


class SweepStep(_Step, tag="sweep"):
    """What a capped pickup left of the pile leaves the game."""

    move: Move


class TakeBackStep(_Step, tag="take_back"):
    seat: int
    play: int
    move: Move


class RetireStep(_Step, tag="retire"):
    move: Move


class PassStep(_Step, tag="pass"):
    seat: int


class OutStep(_Step, tag="out"):
    seat: int


class RoundStep(_Step, tag="round"):
    """Every card is gathered in, and these are the new hands. `seat` leads."""

    round: int
    rank: Rank
    seat: int
    hands: tuple[Cards, ...]


class LiftStep(_Step, tag="lift"):
    seat: int
    dish: int
    pie: bool
    dishes: tuple[int, ...]  # Those that there were to choose from.


class NewDishesStep(_Step, tag="new_dishes"):
    """In a duel, after a pie that was not that seat's last."""

    seat: int
    dishes: int
    pie: int  # The one that hides the next.


class KnockOutStep(_Step, tag="knock_out"):
    seat: int
    place: int


Step = (
    PlayStep
    | ChallengeStep
    | PayStep
    | SweepStep
    | TakeBackStep
    | RetireStep
    | PassStep
    | OutStep
    | RoundStep
    | LiftStep
    | NewDishesStep
    | KnockOutStep
)


class Play(msgspec.Struct):
    turn: int
    seat: int
    rank: Rank
    cards: Cards
    lie: bool
    challenger: int | None


class Replay(msgspec.Struct):
    id: str
    rules: HouseRules
    preset: str | None
    players: tuple[Player, ...]
    hands: tuple[Cards, ...]
    plays: list[Play]
    steps: list[Step]
    how: How
    places: tuple[tuple[int, ...], ...]
    winners: tuple[int, ...]
    dishes: tuple[int, ...]  # By seat, in a Showdown: how many were laid...
    pies: tuple[int, ...]  # ...which hid the first pie...
    pies_had: tuple[int, ...]  # ...and how many pies they started down.
    pies_to_lose: int


def replay_json(log: Iterable[Event]) -> bytes:
    events = iter(log)
    dealt = deal_of(list(islice(events, 1)))
    game = fold([dealt])
    records: list[PlayRecord] = []
    steps: list[Step] = []
    laid = DishesLaid((), (), "")
    for before, event, game in changes(fold([dealt]), events):
        laid = event if isinstance(event, DishesLaid) else laid
        note(records, before, event, game)
        steps += _steps(before, event, records)
        steps += _steps_of_a_round(before, event, game)
    if game.ending is None:
        raise ValueError("A game's cards stay hidden until it has ended")
    for step in steps:
        if isinstance(step, PlayStep):  # What became of a play is known only from later events.
            step.through = records[step.play].got_through
    whole = Replay(
        id=dealt.game,
        rules=dealt.rules,
        preset=preset_of(dealt.rules),
        players=game.players,
        hands=dealt.hands,
        plays=[_play(record) for record in records],
        steps=steps,
        how=game.ending.how,
        places=game.ending.places,
        winners=game.winners,
        dishes=laid.dishes,
        pies=laid.pies,
        pies_had=laid.pies_had or (0,) * len(laid.dishes),
        pies_to_lose=laid.pies_to_lose,
    )
    return msgspec.json.encode(whole)


def _play(play: PlayRecord) -> Play:
    return Play(play.turn, play.seat, play.rank, play.cards, play.lie, play.challenger)


def _steps(before: Game, event: Event, records: list[PlayRecord]) -> Iterator[Step]:
    index = len(records) - 1
    match event:
        case Played(seat=seat):
            play = records[index]
            yield PlayStep(seat, index, play.forced, Move(play.cards, seat, "pile"))
        case Challenged():
            yield from _settling(before, event, index)
        case TakenBack():
            play = records[index]
            yield TakeBackStep(play.seat, index, Move(play.cards, "pile", play.seat))
        case PileRetired():
            yield RetireStep(Move(before.pile, "pile", "retired"))
        case Passed(seat=seat):
            yield PassStep(seat)
        case WentOut(seat=seat) if not before.showdown:
            yield OutStep(seat)


def _steps_of_a_round(before: Game, event: Event, after: Game) -> Iterator[Step]:
    match event:
        case TurnBegan(seat=seat, ranks=[rank]) if after.showdown and after.is_freshly_dealt:
            yield RoundStep(after.rounds.round, rank, seat, after.hands)
        case Lifted(seat=seat):
            yield LiftStep(seat, event.dish, event.pie, before.rounds.dishes[seat])
        case DishesRenewed():
            yield NewDishesStep(event.seat, event.dishes, event.pie)
        case KnockedOut(seat=seat):
            yield KnockOutStep(seat, len(before.rounds.still_in))


def _settling(before: Game, call: Challenged, play: int) -> Iterator[Step]:
    caller, taken = call.challenger, without(before.pile, call.swept)
    yield ChallengeStep(caller, play, Move(taken, "pile", call.taker), call.by_table)
    if call.paid:
        yield PayStep(caller, play, Move(call.paid, caller, call.taker))
    if call.swept and not before.showdown:  # A round's cards lie there until the next is dealt.
        yield SweepStep(Move(call.swept, "pile", "retired"))
