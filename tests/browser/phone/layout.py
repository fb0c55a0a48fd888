"""What makes a phone's screen unreadable or unreachable, found from its elements' boxes."""

from tests.browser import faults
from tests.browser.scenes import come_to_rest
from tests.browser.scenes.phone import set_text_size
from tests.browser.stage import PHONE, SMALL_PHONE

# Here time runs, and what is on its way may pass over other things. `seams` looks for overlaps.
FAULTS = f"() => ({faults.FAULTS})().filter((fault) => !/^(overlap|covered)/.test(fault))"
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
    found, browser_settings = [], page.context.new_cdp_session(page)
    set_text_size(page, 100)
    for size, percent in CRAMPED:
        browser_settings.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * percent // 100}})
        resize(page, size)
        found += [f"{size[0]} px, {percent}%: {fault}" for fault in page.evaluate(FAULTS)]
    return found
