"""The pages that are read on a phone bear a narrow screen, large text and forced colours."""

from pathlib import Path

import pytest

from tests.browser.scenes import all_scenes
from tests.browser.scenes.recap import replay_of, short_story

FAULTS = Path(__file__).with_name("cramped.js").read_text("utf-8")
SCENES = {
    name: scene
    for name, scene in all_scenes().items()
    if name.startswith(("history", "replay", "missing"))
}
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


@pytest.mark.parametrize("name", SCENES)
def test_every_word_and_control_is_in_reach_at_320_px_and_with_text_twice_the_size(stage, name):
    page = stage.settle(SCENES[name](stage))
    browser_settings = page.context.new_cdp_session(page)
    faults = []
    for width, text_px in ((320, 16), (375, 24), (375, 32), (320, 32)):
        browser_settings.send("Page.setFontSizes", {"fontSizes": {"standard": text_px}})
        page.set_viewport_size({"width": width, "height": 600})
        page.evaluate(TWO_FRAMES)
        assert page.evaluate("getComputedStyle(document.body).fontSize") == f"{text_px}px"
        faults += [f"{width} px, text {text_px} px: {fault}" for fault in page.evaluate(FAULTS)]
    assert faults == []


def test_buttons_and_cards_keep_their_edges_in_forced_colours(stage):
    page = replay_of(short_story(stage), forced_colors="active")
    edges = page.locator(".button, .card-face").evaluate_all("""(all) => all.map(getComputedStyle)
      .map((style) => style.borderTopStyle === "solid" || style.outlineStyle === "solid")""")
    assert len(edges) > 20
    assert all(edges)
