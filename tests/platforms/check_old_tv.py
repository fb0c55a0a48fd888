"""A game on a 2020 TV, and every scene of a TV's size captured on one into screenshots/old-tv/."""

import json
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.scenes import all_scenes
from tests.browser.stage import ORIGIN, TV, Stage
from tests.platforms.old_tv import old_tv
from tests.platforms.party import play_every_game
from tests.server import Server
from tools.build import ROOT

SCREENSHOTS = ROOT / "screenshots" / "old-tv"
TAPE = Path(__file__).with_name("tape.js").read_text("utf-8")
SCENES = {name: scene for name, scene in all_scenes().items() if not name.startswith("phone")}
# Where a newer way of sizing is not understood, a drawing fills the page.
WIDEST_DRAWING = """Math.max(
  0,
  ...Array.from(
    document.querySelectorAll("svg"),
    (drawing) => parseFloat(getComputedStyle(drawing).width) || 0,
  ),
)"""
OWNER_KEY = 'localStorage["cheat-party.ownerKey"]'
PHASE = 'Array.from(document.querySelectorAll("[data-phase]"), (each) => each.dataset.phase)'


class TapedStage(Stage):
    def __init__(self, browser):
        super().__init__(browser)
        self.fetched = set()

    def open(self, *arguments, prepare=None, **options):
        def prepare_and_record(page):
            if prepare:
                prepare(page)
            page.add_init_script(f"{TAPE}\nrecord();")
            page.on("request", lambda request: self.fetched.add(request.url.removeprefix(ORIGIN)))

        return super().open(*arguments, prepare=prepare_and_record, **options)


class Pages(ThreadingHTTPServer):
    """Serves a stage's pages. What needs its database is got beforehand, on the stage's thread."""

    def take_from(self, stage, owner_key):
        self._app = stage.app
        self._headers = {"Authorization": f"Bearer {owner_key}"} if owner_key else {}
        self._ready = {path: self._fetch(path) for path in stage.fetched if path.startswith("/")}

    def response_to(self, path):
        return self._ready.get(path) or self._fetch(path)

    def _fetch(self, path):
        return self._app.test_client().get(ORIGIN + path, headers=self._headers)


class PageRequest(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path.startswith("/socket.io/"):
            return self.send_error(503)
        response = self.server.response_to(self.path)
        self.send_response(200)  # Qt would show a page of its own for "not found".
        self.send_header("Content-Type", response.content_type)
        self.end_headers()
        return self.wfile.write(response.data)

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def studio():
    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    with (
        sync_playwright() as playwright,
        launch(playwright) as browser,
        Pages(("127.0.0.1", 0), PageRequest) as pages,
        old_tv(pages.server_port) as tv,
    ):
        threading.Thread(target=pages.serve_forever, daemon=True).start()
        yield browser, pages, tv
        pages.shutdown()


def test_a_game_is_shown_and_the_remote_reaches_the_controls(tmp_path):
    with Server(tmp_path) as server, old_tv(server.port) as tv:
        tv.open(f"{server.origin}/tv", TV)
        assert "Chrome/69." in tv.evaluate("navigator.userAgent")
        assert tv.evaluate("isSecureContext") is False
        play_every_game(server)
        tv.until("document.body.textContent.includes(' wins')")
        tv.press("Right")
        tv.until("document.activeElement.matches('button, a')")
        assert tv.faults == []


@pytest.mark.parametrize("name", SCENES)
def test_a_scene_is_drawn_without_a_fault(studio, name):
    browser, pages, tv = studio
    with closing(TapedStage(browser)) as stage:
        page = stage.settle(SCENES[name](stage))
        size = page.viewport_size["width"], page.viewport_size["height"]
        if size[0] < size[1]:
            return  # A phone's.
        tape, ended_at = page.evaluate("[tape, performance.now()]")
        url, widest = page.url, page.evaluate(WIDEST_DRAWING)
        phase = page.evaluate(PHASE)
        owner_key = page.evaluate(f"{OWNER_KEY} || ''")
        pages.take_from(stage, owner_key)
    tv.faults.clear()
    script = f"{OWNER_KEY} = {json.dumps(owner_key)}; playBack({json.dumps(tape)}, {ended_at});"
    tv.open(url, size, script=f"{TAPE}\n{script}")
    tv.until("window.playedBack")
    tv.capture(SCREENSHOTS / f"{name}.png")
    assert tv.faults == []
    assert tv.evaluate(PHASE) == phase
    assert tv.evaluate(WIDEST_DRAWING) <= max(1.25 * widest, size[1] / 2)
