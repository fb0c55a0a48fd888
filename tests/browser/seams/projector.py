"""One window, in which any page can be shown recorded views at any size."""

import json
import re
from functools import cache
from pathlib import Path

from cheatparty.web.app import create_app
from cheatparty.web.assets import Assets
from cheatparty.web.invitation import Choice, Invitation, Survey
from tests.browser.chromium import Windows
from tests.browser.stage import ORIGIN, PHONE, PORT, answer_to
from tests.evening import OWNER_KEY
from tests.server import ADDRESS

RIGS = [
    Path(__file__).with_name(f"{name}.js") for name in ("projector", "finger", "reading", "spy")
]
_assets = cache(Assets)


def _agree(token, command):
    return {"answer": {"ok": True}}


class Projector:
    def __init__(self, browser):
        self.windows = Windows(browser)
        self.page = self.windows.new(PHONE, has_touch=True, timezone_id="UTC")
        self.page.add_init_script(f"localStorage['cheat-party.ownerKey'] = '{OWNER_KEY}'")
        self.page.add_init_script("\n".join(rig.read_text("utf-8") for rig in RIGS))
        self.page.expose_function("askTheTable", lambda *asked: json.dumps(self._table(*asked)))
        self._table = _agree
        self.page.route("**/*", self._serve)
        self._devtools = self.page.context.new_cdp_session(self.page)
        self._files = {}
        self._app = None
        self._text_percent = 100

    def serve(self, tables, table=_agree):
        """Whatever a page asks for besides its views comes from `tables`.

        `table(token, command)` gives a command's `answer`, and perhaps a `frame` of new views.
        """
        self._table = table
        invitation = Invitation(lambda: Survey((Choice("192.168.1.20", "Wi-Fi"),)), PORT)
        self._app = create_app(tables, invitation, [ADDRESS], _assets(), OWNER_KEY)

    def open(self, path, language, tokens=()):
        cookies = {
            "film_language": language,
            "cheat_party_token": "-".join(tokens[:1]),
            "cheat_party_sharers.MAIN": "-".join(tokens[1:]),
        }
        self.page.context.clear_cookies()
        self.page.context.add_cookies(
            [{"name": name, "value": value, "url": ORIGIN} for name, value in cookies.items()]
        )
        self.page.goto(ORIGIN + path)
        self._devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})

    def show(self, frames):
        """As text, since Playwright takes far longer over a large object."""
        self.page.evaluate("(text) => projector.show(...JSON.parse(text))", json.dumps(frames))

    def resize(self, width, height, text_percent):
        if text_percent != self._text_percent:
            sizes = {"standard": 16 * text_percent // 100}
            self._devtools.send("Page.setFontSizes", {"fontSizes": sizes})
            self._text_percent = text_percent
        if self.page.viewport_size != (size := {"width": width, "height": height}):
            self.page.set_viewport_size(size)

    def photograph(self, path):
        self.page.evaluate("projector.light(true)")
        self.page.screenshot(path=path, full_page=True)
        self.page.evaluate("projector.light(false)")

    def errors(self):
        """Those since this was last asked."""
        errors, self.windows.faults[:] = list(self.windows.faults), []
        return errors

    def close(self):
        self.windows.close()

    def _serve(self, route):
        url = route.request.url
        answer = self._files.get(url) or answer_to(route.request, self._app)
        if "/static/" in url and url not in self._files:
            # Nothing else says when an import() has arrived.
            imports = rb"\bimport\(`[^`]+`\)"
            answer["body"] = re.sub(imports, rb"projector.awaited(\g<0>)", answer["body"])
            answer["headers"].pop("Content-Length", None)
            self._files[url] = answer
        route.fulfill(**answer)
