"""What makes a phone's screen unreadable or unreachable, found from its elements' boxes."""

from pathlib import Path

from tests.browser.scenes import come_to_rest
from tests.browser.scenes.phone import set_text_size
from tests.browser.stage import PHONE, SMALL_PHONE

FAULTS = Path(__file__).with_name("faults.js").read_text("utf-8")
CRAMPED = ((SMALL_PHONE, 100), (PHONE, 200), (SMALL_PHONE, 200))


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    redrawn(page)


def redrawn(page):
    """Resize observers answer in the frame after a change."""
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    come_to_rest(page)


def faults_when_cramped(page):
    """The faults of whatever the page shows, at 320 px and with text at twice its size."""
    found = []
    for size, percent in CRAMPED:
        set_text_size(page, percent)
        resize(page, size)
        found += [f"{size[0]} px, {percent}%: {fault}" for fault in page.evaluate(FAULTS)]
    return found
