"""Capture every screen into screenshots/: `python -m tests.browser.screens [WORD...]`."""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.scenes import all_scenes, come_to_rest
from tests.browser.stage import Stage

FOLDER = Path(__file__).parents[2] / "screenshots"


def capture(words):
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for name, scene in all_scenes().items():
            if not words or any(word in name for word in words):
                stage = Stage(browser)
                page = stage.settle(scene(stage))
                come_to_rest(page)
                page.screenshot(path=FOLDER / f"{name}.png")
                print(f"screenshots/{name}.png", *stage.windows.faults)
                stage.close()


if __name__ == "__main__":
    capture(sys.argv[1:])
