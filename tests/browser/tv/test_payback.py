"""Under `payback` and `pickup` the TV shows the real stakes, and what changes hands."""

from playwright.sync_api import expect

from tests.browser.finding import shown
from tests.browser.scenes.tv import payback_claim
from tests.browser.tv.test_show import Watched


def test_the_stakes_are_shown_and_then_the_liar_is_paid_and_the_rest_swept_away(stage):
    tv = Watched(payback_claim(stage))
    page = tv.page
    costs = ["Caught lying +8", "Right call −2", "Wrong call +6"]
    expect(page.locator(".tv-costs li")).to_have_text(costs)
    expect(shown(page, "10 in the pile", exact=True)).to_be_visible()

    stage.challenge("Zoë")
    expect(shown(page, "A lie costs 8, a wrong call 6", exact=True)).to_be_visible()
    expect(page.locator(".tv-badge")).to_have_text(["+8?", "+6?"])
    tv.after(1900).heard()
    expect(shown(page, "Zoë caught Priya, who takes 6 cards", exact=True)).to_be_visible()
    expect(page.locator(".tv-announcer")).to_contain_text(
        "who takes 6 cards. Zoë hands Priya 2 more cards. 4 cards are swept away."
    )
    expect(tv.seat("Zoë").locator(".tv-count")).to_have_text("14")
    expect(page.locator(".table-gift .card-back")).to_have_count(2)
    expect(page.locator(".table-swept .card-back")).to_have_count(4)
    expect(page.locator(".card-face")).to_have_count(2)

    assert tv.after(1400).heard() == ["sweep", "payback", "broom"]
    expect(shown(page, "Zoë hands Priya 2 more cards", exact=True)).to_be_visible()
    expect(tv.seat("Zoë").locator(".tv-count")).to_have_text("12")
    expect(tv.seat("Priya").locator(".tv-count")).to_have_text("13")


def test_a_sweep_with_no_time_to_show_is_not_taken_for_everyone_passing(stage):
    page = payback_claim(stage, reveal_s=0).tv()
    stage.challenge("Zoë").wait(0.1)
    expect(shown(page, "Priya lied, and took 6 cards, plus 2 from Zoë", exact=True)).to_be_visible()


def test_a_wrong_call_pays_nobody_and_still_has_the_rest_swept_away(stage):
    tv = Watched(payback_claim(stage, "7C"))
    stage.challenge("Zoë")
    tv.after(1500).heard()
    assert tv.after(1900).heard() == ["sweep", "broom"]
    expect(shown(tv.page, "Zoë called wrong, and takes 6 cards", exact=True)).to_be_visible()
    expect(tv.page.locator(".table-gift")).to_have_count(0)
