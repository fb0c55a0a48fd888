"""The demonstration shows five lessons, and is a game that the table's rules would allow."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.modules import run
from tests.browser.scenes.recap import move_time
from tests.browser.scenes.tv import FRIENDS, still_tv
from tests.browser.tv.test_layout import Inspection
from tests.evening import Evening

LESSONS = {1: "truth", 8: "through", 15: "caught", 24: "wrong", 35: "proof", 43: "goal"}


def test_every_turn_of_it_can_be_played_under_the_tables_rules(stage):
    page = stage.expose().open("/nowhere")
    names = FRIENDS[:3]
    choices = product(("up", "down", "near", "same"), ("next", "winner"), (0, 1), (1, 2))
    for order, lead, most, decks in choices:
        jokers = order == "same"
        table = Evening().join(*names)
        table.rules(order=order, lead=lead, max_cards=most, decks=decks, jokers=jokers)
        script = "({ turnsOf }, { rules, decks }) => turnsOf(rules, decks)"
        *turns, _goal = run(page, ["common/demo/script"], script, table.view())
        hands = [
            [c for turn in turns if turn["seat"] == seat for c in turn["cards"]]
            for seat in range(3)
        ]
        table.deal(*(" ".join([*hand, "3D"]) for hand in hands))
        for turn in turns:
            assert table.view()["to_play"] == turn["seat"]
            table.play(" ".join(turn["cards"]), turn["rank"])
            if turn["caller"] is not None:
                assert table.challenge(names[turn["caller"]]).view()["reveal"]["lie"] == turn["lie"]
            table.move_on()
        assert [turn["lie"] for turn in turns] == [False, True, True, False, True]
        assert len(turns[-1]["proof"]) + len(turns[-1]["cards"]) > decks * (6 if jokers else 4)
        table.close()


@pytest.mark.parametrize("pickup", [0, 3, 6])
def test_it_shows_the_very_cards_that_would_change_hands_under_payback(stage, pickup):
    names = FRIENDS[:3]
    stage.join(*names).must("Maya", "rules", preset="payback").rules(pickup=pickup)
    script = """({ turnsOf, framesOf }, { rules, decks }) =>
      framesOf(turnsOf(rules, decks), rules, { ms: 1, differs: null })
        .filter(({ step }) => step === "say")"""
    frames = run(stage.expose().open("/nowhere"), ["common/demo/script"], script, stage.view())
    turns = [frame["turn"] for frame in frames[:3]]
    stage.deal(*(" ".join([*turn["cards"], "2C 3D KC"]) for turn in turns))
    for turn in turns[:2]:
        stage.turn(" ".join(turn["cards"]), turn["rank"])
    reveal = (
        stage.play(" ".join(turns[2]["cards"]), turns[2]["rank"]).challenge("Maya").view()["reveal"]
    )
    assert (turns[2]["pays"], frames[2]["swept"]) == (reveal["paid"], reveal["swept"])
    assert (reveal["swept"] > 0) == (pickup > 0)


def test_it_can_be_skipped_and_is_followed_by_a_taught_lap(stage):
    page = still_tv(stage.join(*FRIENDS[:3]))
    stage.must("Maya", "start", teach=True)
    expect(page.get_by_role("heading")).to_contain_text("It’s aces")
    stage.must("Maya", "demo", on=False)
    page.reload()
    expect(page.locator(".tv-banner")).to_contain_text("First lap")


@pytest.mark.parametrize("language", ["en", "de"])
def test_each_lesson_comes_in_turn_and_fits_and_then_the_lobby_is_back(stage, language):
    stage.join(*FRIENDS[:3]).rules(call="doubt").must("Maya", "demo")
    inspection, now = Inspection(stage, language=language), 0
    for seconds, lesson in LESSONS.items():
        move_time(stage, seconds - now)
        now = seconds
        expect(inspection.page.locator(".demo")).to_have_attribute("data-lesson", lesson)
        inspection.look(lesson)
    assert inspection.faults == []
    stage.wait(3)
    expect(inspection.page.locator("main")).to_have_attribute("data-screen", "lobby")


def test_every_turn_of_showdowns_can_be_played(stage):
    script = """({ framesOf }) => framesOf({ ms: 1, differs: null })
      .filter(({ step }) => step === "say").map(({ turn }) => turn)"""
    turns = run(stage.expose().open("/nowhere"), ["common/demo/showdown-script"], script, None)
    stage.join(*FRIENDS[:3]).rules(preset="showdown").deal("AS QH XX", "KD AC QS", "QC")
    first, second, next_round = turns
    stage.play(" ".join(first["cards"])).allow(FRIENDS[1]).play(" ".join(second["cards"]))
    view = stage.challenge(FRIENDS[second["caller"]]).view()
    assert (view["claim"]["seat"], view["reveal"]["lie"]) == (second["seat"], second["lie"])
    stage.move_on().move(FRIENDS[1], "lift", dish=second["dish"]).move_on()
    assert stage.view()["to_play"] == next_round["seat"]
