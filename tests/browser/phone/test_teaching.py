"""A phone teaches its owner: the demonstration, a coached first lap, and the helper."""

from playwright.sync_api import expect

from tests.browser.scenes.phone import HANDS, dealt, opening, pick, taught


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


def test_the_helper_marks_the_cards_of_the_rank_but_not_on_a_hidden_hand(stage):
    page = opening(dealt(stage, "AS AH 7D XX", *HANDS[1:], jokers=True).phone("Fox"), "Menu")
    expect(page.locator(".fits")).to_have_count(0)
    page.get_by_role("switch", name="Helper").click()
    page.reload()
    expect(page.locator(".fits")).to_have_count(3)
    expect(page.locator('.fits[data-card="7D"]')).to_have_count(0)
    expect(opening(page, "Hide").locator(".fits")).to_have_count(0)
