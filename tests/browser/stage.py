"""An Evening with real pages attached.

The browser's requests and WebSockets are handed to the real app and tables in this process, so a
test rigs the deal and turns the table's clock by hand. The pages' own clocks run as usual.
"""

import json
from contextlib import contextmanager
from functools import cache
from urllib.parse import urlsplit

from playwright.sync_api import Error

from cheatparty.game.refusal import Refusal
from cheatparty.party.connection import Connection, refused
from cheatparty.web.app import create_app
from cheatparty.web.assets import Assets
from cheatparty.web.invitation import Choice, Invitation, Survey
from tests.browser.chromium import ReusedWindows
from tests.browser.modules import exposed_assets
from tests.evening import OWNER_KEY, Device, Evening, token_of
from tests.server import ADDRESS

PORT = 8052
ORIGIN = f"http://{ADDRESS}:{PORT}"
TV = (1280, 720)
PHONE = (375, 667)
SMALL_PHONE = (320, 568)

_assets = cache(Assets)


class Stage(Evening):
    """Set `survey` to change what the TV is told about the network."""

    def __init__(self, browser):
        choices = (Choice("192.168.1.20", "Wi-Fi"), Choice("10.8.0.2", "VPN"))
        self.survey = Survey(choices, is_laptop=True)
        self.invitation = Invitation(lambda: self.survey, PORT)
        self.windows = ReusedWindows(browser, ORIGIN)
        self._assets = _assets()
        self._lines = []
        self._cut = set()
        self._lagging = set()
        super().__init__()

    def _start(self):
        for line in list(self._lines):
            line.drop(gently=False)
        super()._start()
        self.app = create_app(self.tables, self.invitation, [ADDRESS], self._assets, OWNER_KEY)

    def expose(self):
        """Pages opened from now on let `modules.run` reach their shared modules."""
        self._assets = exposed_assets()
        self.app = create_app(self.tables, self.invitation, [ADDRESS], self._assets, OWNER_KEY)
        return self

    def without_tv(self):
        """The Evening's own screen counts as a TV, until it says that it is only peeking."""
        self.devices[None].connection.close()
        self.devices[None] = Device(self.tables, peek=True)
        return self

    def tv(self, size=TV, *, path="/tv", local=True, **options):
        return self.open(path, size, local=local, **options)

    def phone(self, name=None, size=PHONE, *, path="/", **options):
        """The phone of `name`, whether or not they have joined. With no name, a new phone."""
        return self.open(path, size, name=name, has_touch=True, **options)

    def open(self, path, size=TV, *, name=None, local=False, prepare=None, **options):
        """`prepare(page)` runs before loading. `options` are `language` and Playwright's own."""
        page = self.windows.new(size, **options)
        if name:
            cookie = {"name": "cheat_party_token", "value": token_of(name), "url": ORIGIN}
            page.context.add_cookies([cookie])
        return self._load(page, path, local, prepare)

    def second_tab(self, phone):
        return self._load(self.windows.new_tab(phone.context), "/", local=False, prepare=None)

    def attach(self, page):
        """Its requests and sockets now come here."""
        page.route("**/*", lambda route: self._serve(route, page))
        page.route_web_socket("**/*", lambda socket: _Line(self, socket, page))
        page.add_init_script(_SHEETS_AT_ONCE)
        return page

    def _load(self, page, path, local, prepare):
        self.attach(page)
        if prepare:
            prepare(page)
        page.goto(ORIGIN + path + (f"#key={OWNER_KEY}" if local else ""))
        page.locator("#app > *").first.wait_for(state="attached")
        return self.settle(page)

    def settle(self, page):
        """Wait until the page has connected, if it is going to, and has drawn what it was sent."""
        if page.evaluate("Boolean(document.body.dataset.table)") and page not in self._cut:
            for _ in range(1500):
                if any(line.page is page and line.greeted for line in self._lines):
                    break
                page.wait_for_timeout(20)
        if page not in self._cut:
            page.locator("body[data-later='']").wait_for(state="attached")
        page.evaluate(_DRAWN)
        return page

    def cut(self, page):
        """This page loses the network until `mend`."""
        self._cut.add(page)
        for line in [line for line in self._lines if line.page is page]:
            line.drop()

    def mend(self, page, *, settle=True):
        self._cut.remove(page)
        return self.settle(page) if settle else page

    def deafen(self, page):
        """This page's socket dies with no event, as on a locked iPhone."""
        for line in [line for line in self._lines if line.page is page]:
            self._lines.remove(line)
            line.drop()

    def deafen_line(self, page, name):
        """Of a shared phone's lines, this person's is sent nothing more."""
        for line in self._lines:
            line.deaf = line.deaf or (line.page is page and line.token == token_of(name))
        return self

    @contextmanager
    def lagging(self, page):
        """What this page sends arrives only when the block ends."""
        self._lagging.add(page)
        for line in [line for line in self._lines if line.page is page]:
            line.delayed = []
        yield
        self.settle(page)
        self._lagging.remove(page)
        for line in [line for line in self._lines if line.page is page]:
            line.catch_up()

    def close(self):
        for line in self._lines:
            line.connection = None
        self.windows.close()
        super().close()

    def _serve(self, route, page):
        request = route.request
        if page in self._cut or "/socket.io/" in request.url:
            # Polling is refused, so that the page comes back by WebSocket.
            route.abort()
            return
        route.fulfill(**answer_to(request, self.app))


def answer_to(request, app):
    """The app's answer to a browser's request, as Playwright takes it."""
    headers = {key: value for key, value in request.headers.items() if key != "accept-encoding"}
    url = request.url
    if urlsplit(url).path.endswith(("/network", "/qr.svg")):
        # As on the host machine, so that the screens show the survey's address and not party.test.
        url = url.replace(ADDRESS, "localhost")
        headers.pop("origin", None)
    response = app.test_client().open(
        url,
        method=request.method,
        headers=headers,
        data=request.post_data_buffer,
    )
    return {
        "status": response.status_code,
        "headers": dict(response.headers),
        "body": response.data,
    }


# Playwright waits for a control to stand still, so each sheet that slid in would cost 0.2 s.
_SHEETS_AT_ONCE = """{
  const style = new CSSStyleSheet();
  style.replaceSync(".sheet { animation-duration: 0s !important }");
  document.adoptedStyleSheets.push(style);
}"""

# Message ports and fonts are not timers, so this works under Playwright's fake clock too.
_DRAWN = """async () => {
  for (let round = 0; round < 4; round++) {
    await new Promise((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = done;
      port2.postMessage(0);
    });
    document.body.getBoundingClientRect();
    await document.fonts.ready;
  }
}"""


class _Line:
    """Just enough Socket.IO to join one page to the tables."""

    def __init__(self, stage, socket, page):
        self.stage, self.socket, self.page = stage, socket, page
        self.connection = None
        self.greeted = False
        self.delayed = [] if page in stage._lagging else None
        self.token = None
        self.deaf = False
        if page in stage._cut:
            socket.close()
            return
        stage._lines.append(self)
        socket.on_message(self._receive)
        socket.on_close(lambda *_: self.drop())
        never_ms = 10**9  # The page's own heartbeat keeps to the server's pace, so it has none.
        hello = {"sid": "stage", "upgrades": [], "pingInterval": never_ms, "pingTimeout": never_ms}
        self._send("0" + json.dumps(hello))

    def drop(self, *, gently=True):
        connection, self.connection = self.connection, None
        if self in self.stage._lines:
            self.stage._lines.remove(self)
            self._quietly(self.socket.close)
        if connection and gently:
            connection.close()

    def catch_up(self):
        packets, self.delayed = self.delayed, None
        for packet in packets:
            self._receive(packet)

    def _receive(self, packet):
        if self.delayed is not None:
            self.delayed.append(packet)
        elif packet.startswith("40"):
            try:
                auth = json.loads(packet[2:] or "null")
                self.token = auth and auth.get("token")
                tables = self.stage.tables
                self.connection = Connection(tables, auth, self._emit, owner_key=OWNER_KEY)
                self._send('40{"sid":"stage"}')
            except Refusal as refusal:
                self._send("44" + json.dumps({"message": "", "data": refused(refusal)}))
            self.greeted = True
        elif packet.startswith("42") and self.connection:
            number, _, rest = packet[2:].partition("[")
            answer = self.connection.act(json.loads("[" + rest)[1])
            self._send(f"43{number}{json.dumps([answer])}")

    def _emit(self, name, body):
        if not self.deaf:
            self._send(f'42["{name}",{body}]')

    def _send(self, packet):
        self._quietly(self.socket.send, packet)

    @staticmethod
    def _quietly(action, *arguments):
        try:
            action(*arguments)
        except Error:
            return  # The page has closed.
