"""Every page bears a resting thumb and a browser's translator."""

import re

from playwright.sync_api import expect

from tests.browser.habits import resting_thumb
from tests.browser.scenes.recap import replay_of, short_story
from tests.browser.stage import ORIGIN, PHONE


def test_a_tap_beside_a_resting_thumb_acts_once_and_a_drag_does_not(stage):
    page = replay_of(short_story(stage), PHONE, has_touch=True)
    forward = page.get_by_role("button", name="Step forward")
    with resting_thumb(page) as tap:
        tap(forward, drag=-40)
        tap(forward)
    expect(
        stage.settle(page).get_by_role("heading", name="Fox says two aces", exact=True)
    ).to_be_visible()


def test_every_page_asks_a_browsers_translator_to_keep_off(stage):
    """A translator replaces the text that the page later updates, so its words would go stale."""
    replay = f"/games/{short_story(stage).view()['game']}"
    for path in ("/", "/tv", "/history", replay, "/nowhere"):
        html = stage.app.test_client().get(ORIGIN + path).text
        assert re.search(r'<html [^>]*translate="no"', html), path


def test_a_tv_with_no_wake_lock_plays_a_video_behind_the_page_after_one_key(stage):
    page = stage.tv()
    page.keyboard.press("ArrowDown")
    page.wait_for_function("() => !(document.querySelector('video') || { paused: true }).paused")
    assert page.locator("video").bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 720}
    assert page.evaluate("document.elementFromPoint(5, 5).tagName") != "VIDEO"
