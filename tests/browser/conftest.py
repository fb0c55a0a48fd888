import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import PATIENCE_MS, Windows, launch
from tests.browser.stage import Stage

# A test's page is gone before an optimising compiler or a separate drawing process pays for itself.
FOR_SHORT_LIVES = ("--js-flags=--no-opt --no-maglev", "--in-process-gpu")

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        browser = launch(playwright, *FOR_SHORT_LIVES)
        yield browser
        browser.close()


@pytest.fixture
def stage(browser):
    stage = Stage(browser)
    yield stage
    stage.close()
    assert stage.windows.faults == []


@pytest.fixture
def windows(browser):
    """For pages on a real server."""
    windows = Windows(browser)
    yield windows
    windows.close()
    assert windows.faults == []
