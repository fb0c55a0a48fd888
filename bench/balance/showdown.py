"""Showdown on the pure rules, and ways to play it: a player who mixes, with one habit fixed."""

from collections.abc import Sequence
from functools import partial
from random import Random

from cheatparty.bots.bot import Strategy
from cheatparty.bots.hand import Choice
from cheatparty.bots.showdown import Steady
from cheatparty.bots.showdown.odds import hand_of
from cheatparty.game import dishes, rules
from cheatparty.game.events import Event, Player
from cheatparty.game.house_rules import HouseRules
from cheatparty.game.state import Game, advance, fold
from cheatparty.party.dealer import shuffling_dealer
from cheatparty.party.stand_in import as_move
from cheatparty.views.shapes import ClaimView, View, You

from ..pace.person import ShowdownPerson
from .game import Outcome, Sight, Style


def play(
    seated: Sequence[Style], house_rules: HouseRules, seed: str, points: Sequence[int] = ()
) -> Outcome:
    """With `points`, by seat, it is the final of a mixed match."""
    rng = Random(seed)
    people = [style.build(rng) for style in seated]
    players = [Player(each.name, "", bot=False, cushion=each.cushion) for each in seated]
    events = shuffling_dealer(rng)(house_rules, players, 1)
    game = fold(dishes.relaid(events, dishes.bought(players, points)) if points else events)
    while game.phase != "over":
        game = advance(game, _next(game, people))
    return Outcome(game.winners, game.turn, rounds=game.rounds.round)


def _next(game: Game, people: Sequence[Strategy]) -> list[Event]:
    """The table lifts the dishes, since all are alike."""
    seat = rules.awaited(game)
    if seat is None or game.phase == "forfeit":
        return rules.move_on(game)
    can = ["play" if game.phase == "play" else "challenge"]
    command = people[seat].act(_sight(game) | {"you": {"hand": game.hands[seat], "can": can}})
    return rules.decide(game, seat, as_move(command))


def _sight(game: Game) -> Sight:
    """The few fields of the public view that a style reads. None of them is secret."""
    play = None if game.phase == "play" else game.latest_play
    hands = enumerate(game.hands)
    return {
        "turn": game.turn,
        "ranks": game.ranks,
        "seats": [{"cards": len(hand), "place": game.place_of(seat)} for seat, hand in hands],
        "claim": play and {"seat": play.seat, "rank": play.rank, "count": len(play.cards)},
    }


class _NeverLies(Steady):
    """With no true card it calls. Only a round's first play can force it to lie."""

    def doubts(self, view: View, you: You, claim: ClaimView) -> bool:
        return not hand_of(view, you).true or super().doubts(view, you, claim)


class _AlwaysLies(Steady):
    def choose(self, view: View, you: You) -> Choice:
        hand = hand_of(view, you)
        return hand.play(0, 1) if hand.false else super().choose(view, you)


class _Blind(Steady):
    def __init__(self, rng: Random, *, calls: bool) -> None:
        super().__init__(rng)
        self._calls = calls

    def doubts(self, view: View, you: You, claim: ClaimView) -> bool:
        return self._calls


ORDINARY = Style("Ordinary", ShowdownPerson)
MIXES = Style("Mixes", Steady)
FIXED = (
    Style("Never lies", _NeverLies),
    Style("Always lies", _AlwaysLies),
    Style("Never calls", partial(_Blind, calls=False)),
    Style("Always calls", partial(_Blind, calls=True)),
)
