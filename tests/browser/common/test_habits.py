"""Every page bears a resting thumb and a browser's translator."""

from playwright.sync_api import expect

from tests.browser.habits import resting_thumb, translate
from tests.browser.scenes.recap import replay_of, short_story
from tests.browser.scenes.tv import under_way
from tests.browser.stage import PHONE


def test_a_tap_beside_a_resting_thumb_acts_once_and_a_drag_does_not(stage):
    page = replay_of(short_story(stage), PHONE, has_touch=True)
    forward = page.get_by_role("button", name="Step forward")
    with resting_thumb(page) as tap:
        tap(forward, drag=-40)
        tap(forward)
    expect(stage.settle(page).locator(".felt h2")).to_have_text("Fox says two aces")


def test_a_browsers_translator_leaves_the_tv_alone_so_no_word_goes_stale(stage):
    page = under_way(stage).tv()
    translate(page)
    stage.turn("2S QS", challenger="Maya")
    expect(page.locator(".tv-headline")).to_have_text("Threes")
    translate(page)
    stage.play("3S")
    expect(page.locator(".tv-count")).to_have_text(
        [str(seat["cards"]) for seat in stage.view()["seats"]]
    )
    expect(page.locator(".tv-pile")).to_contain_text("1 at stake")


def test_a_tv_with_no_wake_lock_plays_a_video_behind_the_page_after_one_key(stage):
    page = stage.tv()
    page.keyboard.press("ArrowDown")
    page.wait_for_function("() => !(document.querySelector('video') || { paused: true }).paused")
    assert page.locator("video").bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 720}
    assert page.evaluate("document.elementFromPoint(5, 5).tagName") != "VIDEO"
