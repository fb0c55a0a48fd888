"""The cast at a table: their faces, their tells, their grudges, and their memory of a game."""

from collections import Counter
from contextlib import closing
from random import Random

import pytest

from cheatparty.bots.cast import CAST
from cheatparty.bots.grudges import MOST, Grudges
from cheatparty.bots.levels import LEVELS
from cheatparty.bots.persona import Persona
from cheatparty.presentation.notes import Grudge
from tests.commentary.listening import play_on, seat_bots
from tests.evening import Evening

from .sitting import Sitting


def add(evening, who):
    return evening.must(evening.host, "add_bot", who=who)


def seats(evening, *fields):
    return [tuple(seat[field] for field in fields) for seat in evening.view()["seats"]]


def reactions(evening):
    return [(each["name"], each["reaction"]) for each in evening.devices[None].reactions]


def test_each_of_the_cast_sits_down_with_its_own_name_face_and_level(evening):
    evening.join("Ann").add_bots(4)  # The last of them is a monkey, and a fifth would be a shark.
    for who in CAST:
        add(evening, who)
    assert seats(evening, "who", "name", "character", "level")[5:] == [
        member[:4] for member in CAST.values()
    ]
    assert len(set(seats(evening, "character"))) == 12
    assert len(CAST) >= 6


def test_a_plain_bot_gives_up_a_face_to_its_owner_who_then_keeps_it(evening):
    add(evening.join("Ann").add_bots(5), "finn")
    assert seats(evening, "character")[5:] == [("owl",), ("shark",)]
    assert evening.error("Ann", "character", character="shark") == "character_taken"


def test_a_guest_who_came_first_keeps_a_name_and_a_face(evening):
    add(evening.join("Finn").must("Finn", "character", character="shark"), "finn")
    assert seats(evening, "name", "character") == [("Finn", "shark"), ("Finn II", "fox")]


def test_a_second_tap_does_not_seat_a_twin(evening):
    assert add(evening.join("Ann"), "pip").error("Ann", "add_bot", who="pip") == "cast_seated"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"who": "hal"}, "one of pip, lulu"), ({"who": "pip", "level": "shark"}, "level rookie")],
)
def test_a_bad_choice_of_bot_is_explained(evening, fields, cause):
    assert cause in evening.join("Ann").act("Ann", "add_bot", **fields)["message"]


def tells(who, hand, tries=60):
    """How often the bot's first play, which has to be this one card, comes with a reaction."""
    sent = Counter()
    for seed in range(tries):
        with closing(Evening(seed=seed)) as evening:
            add(evening.join("Ann", "Bob"), who).deal("2S", "3S", hand, first=2).wait(4)
            sent.update(reaction for _, reaction in reactions(evening))
    assert set(sent) <= {CAST[who].style.tell.reaction}
    return sent.total() / tries


@pytest.mark.parametrize("who", ["pip", "lulu", "brutus", "bandit", "truffle"])
def test_a_tell_comes_mostly_with_a_lie_and_is_never_certain(who):
    lying, honest = tells(who, "9S"), tells(who, "AS")
    assert 0 < honest < lying / 2
    assert lying < 1


def test_the_sharks_tell_is_a_bluff():
    assert 0 < tells("finn", "9S") < tells("finn", "AS") < 1


def test_a_bot_added_by_level_never_reacts_or_speaks(evening):
    evening.join("Ann", watch=True)
    for level in LEVELS:
        evening.add_bots(1, level)
    views = play_on(evening.deal()).devices[None].views
    assert reactions(evening) == []
    assert {view["remark"]["speaker"] for view in views if view["remark"]} == {None}


def test_the_cast_show_their_feelings_only_once_a_reveal_is_over(evening):
    seat_bots(evening, "pip", "brutus", "truffle").deal()
    phases = []
    while evening.view()["phase"] != "over":
        before = len(reactions(evening))
        if len(reactions(evening.wait(0.25))) > before:
            phases.append(evening.view()["phase"])
    assert set(phases) == {"play", "challenge"}


def test_a_grudge_makes_a_bot_call_that_person_more():
    def calls(*held):
        def brutus(rng):
            return Persona(CAST["brutus"], rng, Grudges(held))

        games = (Sitting(brutus, "3S", "AS 5S 6S 7S 8S", first=1, seed=n) for n in range(100))
        return sum(game.play("AS") for game in games)

    assert calls(*[Grudge(0, 1)] * MOST) > calls() + 15
    assert calls(*[Grudge(0, 2)] * MOST) == calls()


def catch_brutus(evening):
    evening.deal("2S 3S", "4S 5S", "9S", first=2).wait(4).challenge("Ann").move_on()
    return evening


def grudges(evening):
    evening.join("Cy", watch=True).must("Cy", "leave")  # Any change to the room notes them down.
    return evening.table.scene.room.notes.grudges


def test_a_grudge_outlives_a_restart_and_with_no_match_ends_with_its_game(evening):
    catch_brutus(add(evening.join("Ann", "Bob"), "brutus")).restart().must("Ann", "resume")
    held = (Grudge(evening.id_of("Brutus"), evening.id_of("Ann")),)
    assert evening.table.scene.room.notes.grudges == held
    assert evening.restart().must("Ann", "resume").table.scene.room.notes.grudges == held
    assert grudges(evening.end()) == ()


@pytest.mark.parametrize("preset", ["classic", "bluff"])
def test_after_a_restart_a_bot_is_shown_the_game_so_far_as_its_phone_saw_it(monkeypatch, preset):
    watchers = []

    class Watcher:
        def __init__(self, rng):
            self.bot, self.seen = LEVELS["shark"](Random(0)), {}
            watchers.append(self)

        @property
        def challenged(self):
            return self.bot.by_game["shed"].memory.challenged.__dict__

        def act(self, view):
            sizes = [seat["cards"] for seat in view["seats"]]
            shown = view["you"]["hand"], view["claim"], view["reveal"], view["pile"], sizes
            self.seen.setdefault((view["turn"], view["phase"]), shown)
            return self.bot.act(view)

    monkeypatch.setitem(LEVELS, "rookie", Watcher)
    with closing(Evening()) as evening:
        seat_bots(evening, regulars=3).add_bots(1, "rookie").rules(preset=preset)
        play_on(evening.deal(), seconds=60).restart()
    before, after = watchers
    assert len(before.seen) > 20
    assert after.seen == before.seen
    assert after.challenged == before.challenged


def test_a_grudge_lasts_as_long_as_the_match(evening):
    add(evening.join("Ann", "Bob"), "brutus").must("Ann", "match", games=2)
    catch_brutus(evening).end().restart()
    assert len(grudges(evening)) == 1
    assert grudges(catch_brutus(evening).end()) == ()
