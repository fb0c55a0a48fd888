"""Bots against each other on the real rules and views, with no clock, repeatable by seed."""

import math
import random
from collections.abc import Sequence

import msgspec

from ..game import rules
from ..game.cards import new_deck
from ..game.events import Event, Player
from ..game.house_rules import HouseRules
from ..game.moves import Challenge, Lift, Move
from ..game.refusal import Refusal
from ..game.state import Game, advance, fold
from ..guests.room import CHARACTERS, Person, Room
from ..views.private import private_view
from ..views.public import public_view
from ..views.scene import Scene
from ..views.shapes import TimeView, View
from .bot import Bot
from .entrants import BotError, Entrant, describe

MAX_PLAYS = 1000
Z_95 = 1.96


def play_game(
    entrants: Sequence[Entrant], house_rules: HouseRules, seed: int, number: int
) -> int | None:
    """Game `number` of a run: the index of the entrant who won, or None if it never ended."""
    shift = number % len(entrants)
    seated = [*entrants[shift:], *entrants[:shift]]
    game = ArenaGame(seated, house_rules, seed, number).play()
    if game.ending is None:
        return None
    winning_seat = game.ending.places[0][0]
    return (winning_seat + shift) % len(entrants)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate, which stays honest near 0 and 1."""
    middle = wins + Z_95**2 / 2
    spread = Z_95 * math.sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    total = games + Z_95**2
    return max(0.0, (middle - spread) / total), min(1.0, (middle + spread) / total)


class ArenaGame:
    """One game, with the entrants in the order that they sit."""

    def __init__(
        self, seated: Sequence[Entrant], house_rules: HouseRules, seed: int, number: int
    ) -> None:
        self._seated = seated
        self._number = number
        self._seed = f"{seed}/{number}"
        self._rng = random.Random(self._seed)
        self._version = 0
        people = tuple(
            Person(seat + 1, CHARACTERS[seat].title(), CHARACTERS[seat], level=entrant.name)
            for seat, entrant in enumerate(seated)
        )
        self._room = Room(
            "MAIN",
            house_rules,
            people,
            game=f"{number:06x}",
            games_dealt=number + 1,
            dealt=tuple(person.id for person in people),
        )
        self._bots = [self._build(seat) for seat in range(len(seated))]

    def play(self, max_plays: int = MAX_PLAYS) -> Game:
        """The game as it ended, or as it stood after `max_plays` plays."""
        game = self._deal()
        plays = 0
        while True:
            if game.phase == "play" and plays == max_plays:
                return game
            answers = self._show(game)
            if game.phase == "over":
                return game
            game = advance(game, self._outcome(game, answers))
            if game.phase == "challenge":
                plays += 1

    def _deal(self) -> Game:
        house_rules, people = self._room.rules, self._room.seats
        deck = new_deck(house_rules.decks_for(len(people)), jokers=house_rules.jokers)
        self._rng.shuffle(deck)
        players = [Player(person.name, person.character, bot=True) for person in people]
        first = self._rng.randrange(len(people))
        return fold(
            rules.deal(str(self._room.game), house_rules, players, deck, first=first, turn=1)
        )

    def _build(self, seat: int) -> Bot:
        try:
            return self._seated[seat].build(random.Random(f"{self._seed}/{seat}"))
        except (Exception, SystemExit) as error:
            raise self._fault(seat, f"could not be built: {describe(error)}") from error

    def _show(self, game: Game) -> dict[int, tuple[Move, list[Event]]]:
        """Give every seat its view. Returns each seat's move, with what would come of it."""
        self._version += 1
        answers = {}
        for seat, view in enumerate(seat_views(Scene(self._room, game), self._version)):
            try:
                command = self._bots[seat].act(view)
            except (Exception, SystemExit) as error:
                raise self._fault(seat, f"raised {describe(error)}", game) from error
            if command is not None:
                answers[seat] = self._judge(game, seat, command)
        return answers

    def _judge(self, game: Game, seat: int, command: object) -> tuple[Move, list[Event]]:
        try:
            move: Move = msgspec.convert(command, Move)
            return move, rules.decide(game, seat, move)
        except (msgspec.ValidationError, Refusal) as error:
            raise self._fault(seat, f"made an illegal move, {command!r}: {error}", game) from None

    def _outcome(self, game: Game, answers: dict[int, tuple[Move, list[Event]]]) -> list[Event]:
        if game.phase == "play":
            if game.to_play not in answers:
                raise self._fault(game.to_play, "did nothing on its turn.", game)
            _, events = answers[game.to_play]
            return events
        # Silence in a window lets the play go, as it does when the bar runs out at a table.
        acts = [events for move, events in answers.values() if isinstance(move, Challenge | Lift)]
        return self._rng.choice(acts) if acts else rules.move_on(game)

    def _fault(self, seat: int, cause: str, game: Game | None = None) -> BotError:
        turn = f", turn {game.turn}" if game else ""
        where = f"game {self._number + 1}{turn}, seat {seat}"
        return BotError(f"{self._seated[seat].name} ({where}) {' '.join(cause.split())}")


def seat_views(scene: Scene, version: int) -> list[View]:
    """What each seat's phone would show as the scene begins, with any timer still full."""
    public, timer_ms = public_view(scene), _timer_ms(scene.game) if scene.game else None
    time: TimeView = {
        "version": version,
        "ms_left": timer_ms,
        "ms_total": timer_ms,
        "recap_ms_left": None,
        "phase_ms": 0,
        "demo_ms": None,
    }
    return [{**public, **private_view(scene, person), **time} for person in scene.room.seats]


def _timer_ms(game: Game) -> int | None:
    phase_s = rules.phase_s(game)
    return None if phase_s is None else round(phase_s * 1000)
