"""A match from a phone: choosing it, its points, its final and its podium."""

import re
from datetime import UTC, datetime

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.finding import shown
from tests.browser.phone.layout import redrawn
from tests.browser.phone.page import caught_up, headline
from tests.browser.scenes.phone import (
    HANDS,
    TRIO,
    button,
    match_played,
    opening,
    set_text_size,
    sharing,
    starting,
)


def test_a_match_is_chosen_and_played_to_a_podium_and_a_picture(stage):
    host, bear = stage.join(*TRIO).phone("Fox"), stage.phone("Bear")
    best_of_5 = opening(host, "More").get_by_role("button", name="Best of 5")
    expect(best_of_5).to_have_text(re.compile(r"Best of 5 \d.*–\d"))
    opening(host, "Best of 3")
    expect(bear.get_by_role("heading", name="Best of 3")).to_be_visible()

    for start in ("Start the match", "Start game 2", "Start the final"):
        stage.rig("AS 3H", "2S 2H", HANDS[2])
        begin = starting if "match" in start else opening
        expect(headline(begin(host, start))).to_have_text("Your turn: aces")
        expect(host.locator(".board.final")).to_have_count(int("final" in start))
        stage.turn("AS 3H")
        if "match" in start:
            expect(host.locator(".own-points")).to_contain_text("+4")
            expect(shown(host, "2 for going out first")).to_be_visible()
            expect(shown(bear, "1 for finishing ahead of 1 player")).to_be_visible()

    expect(bear.get_by_text("And the champion is…")).to_be_visible()
    expect(bear.locator(".match-podium, .match-board, .own-points")).to_have_count(0)
    for way_on in ("The ceremony is on", "Back to the lobby"):
        host.get_by_role("button", name=way_on).click(force=True)
    stage.settle(host)
    assert stage.view()["match"]["over"]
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
    opening(page, "More", "Until", "10:30")
    expect(page.get_by_role("button", name="Until 10:30")).to_be_visible()
    assert stage.view()["match"]["minutes"] == 40


def test_a_match_can_be_made_longer_and_is_called_off_only_after_a_question(stage):
    page = match_played(stage, 1, of=3).phone("Fox")
    opening(page, "Best of 3", "Best of 7")
    expect(page.get_by_role("heading", name="After game 1 of 7")).to_be_visible()
    opening(page, "One game")
    expect(button(page, "Yes, call it off")).to_be_visible()
    assert stage.view()["match"]["games"] == 7
    expect(opening(page, "Yes, call it off").locator(".own-points")).to_have_count(0)


def champion(page):
    return page.get_by_role("heading", name="Fox is the champion!")


@pytest.mark.parametrize(("tap", "fields"), [("start", {}), ("lobby", {}), ("match", {"games": 3})])
def test_a_guest_keeps_the_podium_and_the_picture_whatever_the_host_taps(stage, tap, fields):
    page = opening(match_played(stage, 2, of=2).wait(40).phone("Bear"), "A picture to keep")
    page.get_by_role("img", name="champion").wait_for()
    caught_up(stage.rig(*HANDS).must("Fox", tap, **fields), page)
    expect(page.locator(".result")).to_have_count(0)
    expect(page.get_by_role("img", name="champion")).to_be_visible()
    expect(champion(opening(page, "Close"))).to_be_visible()
    expect(champion(opening(page, "Close"))).to_have_count(0)
    expect(button(page, "Menu")).to_be_visible()


def test_a_podium_cut_short_by_a_deal_stays_until_your_turn_and_is_then_in_the_menu(stage):
    page = match_played(stage, 2, of=2).phone("Bear")
    expect(page.get_by_text("And the champion is…")).to_be_visible()
    caught_up(stage.deal(*HANDS).play("AS"), page)
    expect(champion(page)).to_be_visible()
    expect(page.get_by_text("The next game has begun.")).to_be_visible()
    stage.move_on()
    expect(headline(page)).to_have_text("Your turn: twos")
    expect(champion(opening(page, "Menu", "The last podium"))).to_be_visible()


def test_a_kept_podium_outlives_a_reload_until_it_is_closed(stage):
    page = match_played(stage, 2, of=2).wait(40).phone("Bear")
    expect(champion(page)).to_be_visible()
    caught_up(stage.deal(*HANDS), page).reload()
    expect(champion(page)).to_be_visible()
    expect(champion(opening(page, "Close"))).to_have_count(0)
    page.reload()
    expect(champion(opening(page, "Menu", "The last podium"))).to_be_visible()


def test_a_shared_phone_gives_up_its_podium_for_the_turn_of_any_of_its_people(stage):
    page = sharing(match_played(stage, 2, of=2).wait(40).sleep("Bear", "Hare"), "Hare", "Bear")
    expect(champion(page)).to_be_visible()
    caught_up(stage.deal(*HANDS), page)
    expect(champion(page)).to_be_visible()
    stage.turn("AS")
    expect(button(page, "I am Bear: show my cards")).to_be_visible()


def test_the_podium_grows_with_large_text(stage):
    page = match_played(stage, 2, of=2).wait(40).phone("Bear")
    name, size = (
        page.locator(".match-name").first,
        "name => parseFloat(getComputedStyle(name).fontSize)",
    )
    usual = name.evaluate(size)
    set_text_size(page, 200)
    redrawn(page)
    assert name.evaluate(size) == pytest.approx(2 * usual)
