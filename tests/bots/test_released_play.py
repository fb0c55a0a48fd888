"""Under the released rules, every level and the cast play as they did, seed for seed."""

import hashlib
import json
from functools import partial

import pytest

from cheatparty.bots.arena import play_game
from cheatparty.bots.cast import CAST
from cheatparty.bots.entrants import Entrant, enter
from cheatparty.bots.grudges import Grudges
from cheatparty.bots.persona import Persona
from cheatparty.game.house_rules import HouseRules, amend

TABLES = {
    "classic": ({"preset": "classic"}, 4),
    "british": ({"preset": "british"}, 3),
    "bluff": ({"preset": "bluff"}, 5),
    "crowded": ({"order": "down", "jokers": True, "passing": True}, 9),
}
# Digests of every answer given in two games, recorded at commit f302c2b.
RELEASED = {
    ("rookie", "classic"): "55a81ba7bfd9",
    ("rookie", "british"): "5ce267dda38d",
    ("rookie", "bluff"): "72768b4cf71a",
    ("rookie", "crowded"): "8391c2dd2fa1",
    ("steady", "classic"): "48da01e1ad12",
    ("steady", "british"): "144292148f69",
    ("steady", "bluff"): "dd705fcf0609",
    ("steady", "crowded"): "d88bb92eec5c",
    ("shark", "classic"): "6b2338337d46",
    ("shark", "british"): "d9422fffd2d2",
    ("shark", "bluff"): "8adb75d4f545",
    ("shark", "crowded"): "1c7c2362f79c",
    # These were recorded at 2c3cb7c.
    ("regular", "classic"): "e0aca43aa0e2",
    ("regular", "british"): "d878733fce6f",
    ("regular", "bluff"): "ac470b1b1e7a",
    ("regular", "crowded"): "e2f7f182a17e",
    ("brutus", "classic"): "36388ce3014a",
    ("bandit", "british"): "bdedec4815e5",
    ("truffle", "bluff"): "a0c726e6ac4f",
    ("pip", "classic"): "a34abc732626",
}


class Recorded:
    def __init__(self, level, answers, rng):
        member, self.answers = CAST.get(level), answers
        self.bot = Persona(member, rng, Grudges()) if member else enter(level).build(rng)

    def act(self, view):
        if command := self.bot.act(view):
            self.answers.append(command)
        return command


def digest(level, table):
    (changes, seats), answers = TABLES[table], []
    recorded = Entrant(level, partial(Recorded, level, answers))
    entrants = [recorded, *map(enter, ["jumpy", "padder", "rookie"] * 3)][:seats]
    for number in range(2):
        play_game(entrants, amend(HouseRules(), changes), 2026, number)
    return hashlib.sha256(json.dumps(answers, sort_keys=True).encode()).hexdigest()[:12]


@pytest.mark.parametrize(("level", "table"), RELEASED)
def test_a_released_level_gives_the_answers_that_it_always_gave(level, table):
    assert digest(level, table) == RELEASED[level, table]
