"""A Showdown on the TV."""

import pytest
from playwright.sync_api import expect

from tests.browser.finding import shown
from tests.browser.scenes.showdown import PIE, caught
from tests.browser.tv.test_layout import WIDEST, Inspection


def steps_of_a_round(stage, first, second):
    yield "a lead"
    stage.play("AS KS").wait(35)
    yield "a slow decision"
    stage.challenge(second).wait(3).join("Watcher", watch=True)
    yield "a verdict"
    stage.move_on()
    yield "the dishes"
    stage.move(first, "lift", dish=PIE)
    yield "a lid"
    stage.wait(4).must(first, "pause")
    yield "a pie"
    stage.must(first, "resume").move_on()
    yield "what follows"


@pytest.mark.parametrize(("seats", "language"), [(2, "de"), (12, "fr")])
def test_every_step_of_a_round_fits_with_the_widest_names(stage, seats, language):
    first, second = WIDEST[:2]
    stage.join(*WIDEST[:seats]).must(first, "rules", preset="showdown")
    stage.must(first, "cushion", player=stage.id_of(first), on=True)
    tv = Inspection(stage.deal("AS KS QS", *["QH KH"] * (seats - 1)), language=language)
    for step in steps_of_a_round(stage, first, second):
        tv.look(step)
    assert tv.faults == []


def test_the_table_lifts_an_unpicked_dish_and_an_early_end_waits_for_the_pie(stage):
    page = caught(stage, 3).move_on().tv(prepare=lambda page: page.clock.install(time=0))
    page.clock.pause_at(3600)
    said = page.locator(".tv-announcer")
    expect(said).to_contain_text("Maya, pick a dish")
    stage.wait(8.1).must("Maya", "end")
    expect(said).to_contain_text("Dish 1…")
    page.clock.run_for(2800)
    expect(page.locator('.dish-pie, [data-mood="pied"], .tv-celebration')).to_have_count(0)
    page.clock.run_for(400)
    expect(page.locator(".dish-pie")).to_be_attached()
    page.clock.run_for(600)
    expect(page.locator('[data-mood="pied"].character')).to_have_count(2)
    page.clock.run_for(1000)
    expect(shown(page, "Ended early")).to_be_visible()
