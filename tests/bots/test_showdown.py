"""The bots in a Showdown. A rigged round is of queens, and every pie is under dish 0."""

from contextlib import closing
from random import Random

import pytest

from cheatparty.bots.arena import play_game
from cheatparty.bots.cast import CAST
from cheatparty.bots.entrants import BUILT_IN, Entrant, enter
from cheatparty.bots.levels import LEVELS
from cheatparty.bots.visitor import Visitor
from cheatparty.game.events import Challenged, Played
from cheatparty.game.house_rules import HouseRules, amend
from tests.evening import Evening

from .test_arena import documented_bot
from .test_cast import add, reactions
from .test_levels import Interrupted

SHOWDOWN = amend(HouseRules(), {"preset": "showdown"})


def duel(evening):
    return evening.join("Ann").rules(preset="showdown")


@pytest.mark.parametrize(("seed", "seats"), list(enumerate([2, 2, 3, 5, 9])))
def test_interrupted_bots_play_it_legally_to_the_end(seed, seats):
    names = ["shark", *Random(seed).choices(list(BUILT_IN), k=seats - 1)]
    entrants = [Entrant(name, lambda rng, n=name: Interrupted(BUILT_IN[n], rng)) for name in names]
    assert play_game(entrants, SHOWDOWN, seed, 0) is not None  # An illegal move raises.


@pytest.mark.parametrize("level", [each for each in LEVELS if each != "rookie"])
def test_a_bot_calls_when_playing_on_is_sure_to_lose(evening, level):
    duel(evening).add_bots(1, level).deal("QS QH QD AS AH", "KS").play("QS").wait(5)
    assert evening.view()["reveal"]["challenger"] == 1


def test_the_cast_keep_their_tells():
    def gasps(hand):
        for seed in range(20):
            with closing(Evening(seed=seed)) as evening:
                add(duel(evening), "pip").deal("AS AH", hand, first=1).wait(6)
                yield ("Pip", CAST["pip"].style.tell.reaction) in reactions(evening)

    assert sum(gasps("KS KH KD")) > 10 > 4 > sum(gasps("QS QH QD"))


def test_no_face_is_pulled_while_a_lid_is_coming_up(evening):
    add(duel(evening), "minerva").add_bots(1).deal("QS QH", "KS", "KH", first=1).wait(6)
    while evening.view()["phase"] != "forfeit":
        if "challenge" in evening.view("Ann")["you"]["can"]:
            evening.challenge("Ann")
        evening.wait(0.25)
    loser, before = evening.view()["forfeit"]["seat"], len(reactions(evening))
    while evening.view()["phase"] == "forfeit":
        assert len(reactions(evening)) == before
        evening.wait(0.05)
    assert (loser, len(reactions(evening))) == (1, before + 1)


class Mute:
    """It plays when it must, and has nothing to say to a claim or a dish."""

    def __init__(self, rng):
        self.bot = LEVELS["steady"](rng)

    def act(self, view):
        return self.bot.act(view) if "play" in view["you"]["can"] else None


@pytest.mark.parametrize("which", ["documented", "mute"])
def test_a_visiting_bot_plays_it_out_at_a_live_table_and_is_never_stood_in_for(
    evening, tmp_path, which
):
    entrant = enter(documented_bot(tmp_path)) if which == "documented" else Entrant(which, Mute)
    visitor = Visitor(entrant, "Ann")
    duel(evening).add_bots(1, "regular").deal()
    while evening.view()["phase"] != "over":
        answers = visitor.answers(evening.view("Ann"))
        for command, _ in answers:
            evening.must("Ann", **command)
        assert not evening.view()["slow"]
        evening.wait(0.5)
    log = evening.log_of(evening.view()["game"])
    assert any(isinstance(each, Played) and each.seat == 0 for each in log)
    assert any(isinstance(each, Challenged) for each in log)
    assert evening.view()["result"]["how"] == "out"
