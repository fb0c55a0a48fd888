"""One game on the pure rules, with no table, clock or whole views, so that thousands are cheap."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple

import msgspec

from cheatparty.bots.bot import Strategy
from cheatparty.game import rules, stakes
from cheatparty.game.events import Event, Player
from cheatparty.game.house_rules import HouseRules
from cheatparty.game.moves import Challenge, Pass, Play
from cheatparty.game.state import Game, advance, fold
from cheatparty.party.dealer import shuffling_dealer

MOST_TURNS = 4000
Sight = dict[str, Any]


class Style(NamedTuple):
    name: str
    build: Callable[[Random], Strategy]
    is_quick: bool = False  # Its call beats any other. Otherwise chance says who was first.
    cushion: bool = False


class Outcome(NamedTuple):
    winners: tuple[int, ...]  # Nobody, if the game was stopped.
    turns: int
    most_held: int = 0  # By anyone.
    rounds: int = 0


def play(seated: Sequence[Style], house_rules: HouseRules, seed: str) -> Outcome:
    return _Sitting(seated, house_rules, seed).play()


class _Sitting:
    def __init__(self, seated: Sequence[Style], house_rules: HouseRules, seed: str) -> None:
        self._rng = Random(seed)
        self._people = [style.build(self._rng) for style in seated]
        self._quick = [seat for seat, style in enumerate(seated) if style.is_quick]
        self._others = [seat for seat, style in enumerate(seated) if not style.is_quick]
        players = [Player(each.name, "", bot=False, cushion=each.cushion) for each in seated]
        self._dealt = fold(shuffling_dealer(self._rng)(house_rules, players, 1))
        self._setting = {
            "rules": msgspec.structs.asdict(house_rules),
            "decks": house_rules.decks_for(len(seated)),
        }

    def play(self) -> Outcome:
        game = self._dealt
        most_held = max(map(len, game.hands))
        while game.phase != "over" and game.turn < MOST_TURNS:
            game = advance(game, self._next(game))
            if game.phase == "reveal":
                most_held = max(most_held, *map(len, game.hands))
        return Outcome(game.winners, game.turn, most_held)

    def _next(self, game: Game) -> list[Event]:
        if game.phase == "play":
            return self._turn(game, game.to_play)
        caller = self._first_to_call(game) if game.phase == "challenge" else None
        if caller is None:
            return rules.move_on(game)
        return rules.decide(game, caller, Challenge(game.turn))

    def _turn(self, game: Game, seat: int) -> list[Event]:
        you = {"hand": list(game.hands[seat]), "can": rules.can(game, seat)}
        choice = self._people[seat].choose(self._sight(game), you)
        move = Play(game.turn, tuple(choice.cards), choice.rank) if choice else Pass(game.turn)
        return rules.decide(game, seat, move)

    def _first_to_call(self, game: Game) -> int | None:
        play, sight = game.latest_play, self._sight(game)
        claim = {"seat": play.seat, "rank": play.rank, "count": len(play.cards)}
        sight["stakes"] = stakes.highest_stakes(game)._asdict()
        self._rng.shuffle(self._others)
        for seat in self._quick + self._others:
            if game.hands[seat] and seat != play.seat:
                is_ordinary = stakes.is_ordinary_caller(game, seat)
                own = None if is_ordinary else stakes.stakes(game, seat)._asdict()
                you = {"hand": game.hands[seat], "stakes": own}
                if self._people[seat].doubts(sight, you, claim):
                    return seat
        return None

    def _sight(self, game: Game) -> Sight:
        """The few fields of the public view that a style reads. None of them is secret."""
        places = {seat: place for place, seat in enumerate(game.out, start=1)}
        hands = enumerate(game.hands)
        return {
            **self._setting,
            "seats": [{"cards": len(hand), "place": places.get(seat)} for seat, hand in hands],
            "ranks": game.ranks,
            "pile": len(game.pile),
            "retired": len(game.retired),
        }
