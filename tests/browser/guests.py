"""Guests at a real server, who do everything by tapping their phones."""

import io
import re
import time

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.stage import PHONE, TV

BETWEEN_TAPS_MS = 450  # Any sooner in the same spot, and the page takes it for a doubled tap.


def open_tv(windows, server, size=TV):
    tv = windows.new(size)
    tv.goto(f"{server.origin}/tv")
    return tv


def scan(tv):
    """What a camera reads from the TV."""
    tv.wait_for_function("() => (document.querySelector('.join-qr') || {}).naturalWidth")
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(tv.screenshot(animations="disabled"))))
    return code.text


class Guest:
    def __init__(self, windows, url, name, prepare=None):
        self.name = name
        self._tapped_at = 0
        self.page = windows.new(PHONE, has_touch=True, is_mobile=True)
        if prepare:
            prepare(self.page)
        self.page.goto(url)
        self.page.get_by_label("Name").fill(name)
        self.tap("Join")
        expect(self.button("Join")).to_have_count(0)

    @property
    def token(self):
        return self.page.context.cookies()[0]["value"]

    def button(self, start):
        return self.page.get_by_role("button", name=re.compile(f"^{start}"))

    def tap(self, start):
        self._lift_finger()
        self.button(start).tap()
        self._tapped_at = time.monotonic()

    def _lift_finger(self):
        since_ms = (time.monotonic() - self._tapped_at) * 1000
        self.page.wait_for_timeout(max(0, BETWEEN_TAPS_MS - since_ms))

    def shows(self, **state):
        selector = "".join(f'[data-{key}="{value}"]' for key, value in state.items())
        expect(self.page.locator(selector)).to_be_attached()

    def hand(self):
        return self.page.locator("[data-card]").evaluate_all(
            "(all) => all.map((c) => c.dataset.card)"
        )

    def play(self, cards):
        self._lift_finger()
        for card in cards:
            self.page.locator(f'[data-card="{card}"]').tap()
        self.tap("Play")
        self.shows(phase="challenge")
