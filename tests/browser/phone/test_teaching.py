"""A phone teaches its owner: the demonstration, and a coached first lap."""

from playwright.sync_api import expect

from tests.browser.finding import DEMO
from tests.browser.phone.page import headline
from tests.browser.scenes.phone import TRIO, button, opening, pick, sharing, taught
from tests.browser.scenes.showdown_teaching import taught_showdown


def test_a_taught_lap_coaches_the_first_play_and_the_first_call_and_then_stops(stage):
    page = taught(stage).phone("Fox")
    coach = page.locator(".coach")
    expect(coach).to_contain_text("Tap your aces")
    pick(page, "3H 3C")
    expect(coach).to_contain_text("gold button")
    opening(page, "Play two aces")
    expect(coach).to_contain_text("Say “two aces” out loud")
    stage.move_on().play("2S")
    expect(coach).to_contain_text("Look at Bear")
    stage.move_on().turn("4C")
    expect(coach).to_have_count(0)


def test_a_shared_phone_coaches_its_people_between_their_turns(stage):
    page = sharing(taught(stage), "Bear", "Hare")
    coach = page.locator(".coach")
    expect(coach).to_contain_text("Watch the others")
    stage.play("3H")
    expect(coach).to_contain_text("Look at Fox")
    stage.move_on()
    expect(button(page, "I am Bear: show my cards")).to_be_visible()
    expect(coach).to_have_count(0)
    stage.play("2S")
    expect(coach).to_contain_text("Say “one 2” out loud")


def test_the_demonstration_is_offered_once_runs_where_it_is_seen_and_can_be_skipped(stage):
    host, bear = stage.join(*TRIO).phone("Fox"), stage.phone("Bear")
    opening(host, "Anyone new")
    expect(headline(bear)).to_have_text("Look up at the TV!")
    stage.must("Fox", "show", unseen=True)
    expect(bear.get_by_role("region", name=DEMO)).to_be_visible()
    expect(headline(opening(host, "Skip"))).to_have_text("You are the host")
    expect(host.get_by_role("button", name="Anyone new")).to_have_count(0)
    opening(host, "Menu", "Show the demonstration")
    expect(bear.get_by_role("region", name=DEMO)).to_be_visible()
    stage.wait(46)
    expect(opening(host, "Start the game").locator(".coach")).to_be_visible()


def test_a_table_that_knows_the_game_is_not_coached(stage):
    page = opening(stage.join(*TRIO).phone("Fox"), "Start the game")
    expect(page.locator("[data-card]").first).to_be_visible()
    expect(page.locator(".coach")).to_have_count(0)


def test_a_taught_showdown_coaches_the_choice_to_call_or_play_on(stage):
    taught_showdown(stage).play("QS")
    page = stage.phone("Bear")
    coach = page.locator(".coach")
    expect(coach).to_contain_text("If not, play on")
    pick(page, "QH")
    expect(coach).to_contain_text("gold button")
    opening(page, "Play one queen")
    stage.settle(page)
    stage.wait(0)
    expect(coach).to_contain_text("Say “one queen” out loud")
    stage.challenge("Hare")
    expect(coach).to_contain_text("lifts a lid")


def test_showdowns_demonstration_is_fetched_only_once_it_is_the_tables_game(stage):
    page = stage.without_tv().join(*TRIO).must("Fox", "demo").phone("Bear")
    expect(page.get_by_role("region", name=DEMO)).to_contain_text("It’s aces")
    fetched = "performance.getEntriesByType('resource').map(({ name }) => name).join()"
    assert "showdown" not in page.evaluate(fetched)
    stage.must("Fox", "demo", on=False).rules(preset="showdown").must("Fox", "demo")
    expect(page.get_by_role("region", name=DEMO)).to_contain_text("everyone claims queens")
