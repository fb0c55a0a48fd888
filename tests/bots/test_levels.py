"""What holds for every bot: legal play under any rules, and from any moment."""

import copy
import random
from functools import partial

import pytest

from cheatparty.bots.arena import play_game
from cheatparty.bots.entrants import BUILT_IN, Entrant, enter
from cheatparty.bots.levels import LEVELS
from cheatparty.game.house_rules import MAX_SEATS, MIN_SEATS, PRESETS, HouseRules, amend


def random_rules(rng):
    return HouseRules(
        order=rng.choice(["up", "down", "near", "same"]),
        lead=rng.choice(["next", "winner"]),
        max_cards=rng.choice([0, 0, 1, 2, 4, 8]),
        passing=rng.random() < 0.5,
        jokers=rng.random() < 0.5,
        decks=rng.choice(["auto", 1, 2]),
        ending=rng.choice(["first", "places"]),
        payback=rng.choice([0, 1, 2, 3]),
        pickup=rng.choice([0, 3, 6]),
    )


def wins(names, preset, games):
    entrants, rules = [enter(name) for name in names], amend(HouseRules(), {"preset": preset})
    return [play_game(entrants, rules, 7, number) for number in range(games)]


class Interrupted:
    """A bot as a party treats it: replaced in mid-game, paused, and shown a view twice."""

    def __init__(self, level, rng):
        self.level, self.rng, self.bot = level, rng, level(rng)

    def act(self, view):
        if self.rng.random() < 0.03:
            self.bot = self.level(self.rng)
        if not view["you"]["can"] and self.rng.random() < 0.03:
            return None  # It never gets this view.
        if self.rng.random() > 0.1:
            return self.answer(view)
        before = copy.deepcopy(view)
        assert self.bot.act({**view, "paused": True, "you": {**view["you"], "can": []}}) is None
        self.answer(view)
        assert view == before
        return self.answer(view)

    def answer(self, view):
        command = self.bot.act(view)
        assert (command is not None) == bool(view["you"]["can"])
        return command


@pytest.mark.parametrize("seed", range(16))
def test_interrupted_bots_play_any_house_rules_legally_to_the_end(seed):
    rng = random.Random(seed)
    others = [name for name in BUILT_IN if name != "shark"]
    seats = rng.choice([MIN_SEATS, 4, 5, 6, MAX_SEATS])
    names = ["shark", *rng.choices(others, k=seats - 1)]
    entrants = [Entrant(name, partial(Interrupted, BUILT_IN[name])) for name in names]
    rules = random_rules(rng)
    winner = play_game(entrants, rules, seed, 0)  # An illegal move raises.
    # Thirty-five cards each, or one card a play, can outlast the arena's thousand plays.
    assert winner is not None or (seats, rules.decks) == (MIN_SEATS, 2) or rules.max_cards == 1


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("level", LEVELS)
def test_a_table_of_one_level_finishes_its_games(level, preset):
    assert None not in wins([level] * 4, preset, games=2)
