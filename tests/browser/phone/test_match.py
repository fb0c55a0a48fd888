"""A match from a phone: choosing it, its points, its final and its podium."""

from datetime import UTC, datetime

from PIL import Image
from playwright.sync_api import expect

from tests.browser.phone.page import headline
from tests.browser.scenes.phone import HANDS, TRIO, button, match_played, opening


def test_a_match_is_chosen_and_played_to_a_podium_and_a_picture(stage):
    host, bear = stage.join(*TRIO).phone("Fox"), stage.phone("Bear")
    expect(opening(host, "One game").get_by_role("button", name="Best of 5")).to_contain_text(
        "about"
    )
    opening(host, "Best of 3")
    expect(bear.get_by_role("heading", name="Best of 3")).to_be_visible()

    for start in ("Start the match", "Start game 2", "Start the final"):
        stage.rig("AS 3H", "2S 2H", HANDS[2])
        expect(headline(opening(host, start))).to_have_text("Your turn: aces")
        expect(host.locator(".banner.final")).to_have_count(int("final" in start))
        stage.turn("AS 3H")
        if "match" in start:
            expect(host.locator(".own-points")).to_contain_text("+4")
            expect(host.locator(".own-points")).to_contain_text("2 for going out first")
            expect(bear.locator(".own-points")).to_contain_text("1 for finishing ahead of 1 player")

    expect(bear.get_by_text("And the champion is…")).to_be_visible()
    expect(bear.locator(".match-podium, .match-board, .own-points")).to_have_count(0)
    opening(host, "Skip")
    expect(bear.get_by_role("heading", name="Fox is the champion!")).to_be_visible()
    expect(bear.locator(".own-points")).to_contain_text("4 points")

    opening(bear, "A picture to keep")
    with bear.expect_download() as download:
        bear.get_by_role("link", name="Save the picture").click()
    picture = Image.open(download.value.path()).convert("RGB")
    gold, fox = (255, 197, 61), picture.crop((400, 300, 680, 560))
    assert (picture.width, picture.getpixel((400, 880))) == (1080, gold)
    assert len(fox.getcolors(10**6)) > 100, "the champion's face is painted"


def test_a_match_by_the_clock_ends_at_the_time_on_the_hosts_phone(stage):
    now = datetime(2030, 1, 1, 20, 50, tzinfo=UTC)
    page = stage.join(*TRIO).phone(
        "Fox", timezone_id="Europe/Paris", prepare=lambda page: page.clock.set_fixed_time(now)
    )
    opening(page, "One game", "Until", "10:30")
    expect(page.get_by_role("button", name="Until 10:30")).to_be_visible()
    assert stage.view()["match"]["minutes"] == 40


def test_a_match_can_be_made_longer_and_is_called_off_only_after_a_question(stage):
    page = match_played(stage, 1, of=3).phone("Fox")
    opening(page, "Best of 3", "Another number", "Best of 7")
    expect(page.get_by_role("heading", name="After game 1 of 7")).to_be_visible()
    opening(page, "Best of 7", "One game")
    expect(button(page, "Yes, call it off")).to_be_visible()
    assert stage.view()["match"]["games"] == 7
    expect(opening(page, "Yes, call it off").locator(".own-points")).to_have_count(0)
