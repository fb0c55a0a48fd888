"""The measures taken in Chromium: a phone's downloads, a tap on the TV, and an idle TV's load."""

import re
import shutil
import time
from collections import Counter
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import sync_playwright

from cheatparty.web.assets import PAGES_ROOT
from tests.browser.chromium import Windows, launch
from tests.evening import token_of
from tests.server import Server
from tools.build import PAGE_FOLDERS

from .processes import HERE, our_server, scratch_folder
from .report import Row

PHONE = (390, 844)
TV = (1920, 1080)
OTHERS = ("Ben", "Chloe", "Dev", "Elif", "Femi", "Greta", "Hugo")
MAX_FIRST_LOAD_KB = 150
IN_THE_BACKGROUND = re.compile(r"/rest\.|/setup\+")  # The page plays without these.
UPGRADE_MARK = "/* upgraded */"
SLOWDOWN = 4
TAPS = 11
MAX_FRAMES = 3
MAX_IDLE_PERCENT = 10
IDLE_MS = 20_000
FRAME_MS = 1000 / 60
SETTLE_MS = 1200  # A player looks at the TV and picks a card before tapping.

_NOTE_TAPS = """() => addEventListener("pointerup", (event) => {
  window.tappedAt = performance.timeOrigin + event.timeStamp;
}, true)"""

# A message posted from a frame's callback is handled once that frame has been painted.
NOTE_PAINT = """(selector) => {
  window.painted = new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => resolve(performance.now());
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => channel.port2.postMessage(null));
    });
    observer.observe(document, { subtree: true, childList: true });
    setTimeout(() => resolve(null), 30000);
  });
}"""


@contextmanager
def chromium():
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield Windows(browser)


def painted_ms(page):
    """When the element that the page was told to wait for was painted, on the page's clock."""
    ms = page.evaluate("window.painted")
    assert ms is not None, f"{page.url} never showed what was awaited"
    return ms


def await_paint_on_load(page, selector):
    page.add_init_script(f"({NOTE_PAINT})({selector!r})")


class Traffic:
    """What a page has received since the last `take`, as Chromium's network log has it."""

    def __init__(self, page):
        self._page = page
        self._bytes = Counter()
        self._urls = {}
        log = page.context.new_cdp_session(page)
        log.on("Network.requestWillBeSent", self._asked)
        log.on("Network.loadingFinished", self._loaded)
        log.on("Network.webSocketFrameReceived", self._told)
        log.send("Network.enable")

    def take(self):
        """Kilobytes by address, headers included."""
        self._page.wait_for_load_state("networkidle")
        self._page.evaluate("document.fonts.ready")
        self._page.wait_for_timeout(500)
        taken, self._bytes = self._bytes, Counter()
        return {url: count / 1000 for url, count in taken.items()}

    def _asked(self, event):
        self._urls[event["requestId"]] = event["request"]["url"]

    def _loaded(self, event):
        url = self._urls[event["requestId"]]
        if event["encodedDataLength"] and url.startswith("http:"):
            self._bytes[url] += event["encodedDataLength"]

    def _told(self, event):
        self._bytes["socket"] += len(event["response"]["payloadData"].encode())


def first_load():
    with scratch_folder() as folder, chromium() as windows:
        # The server runs from a copy, laid out as in a wheel, which can then be upgraded.
        package = shutil.copytree(HERE.parent / "server" / "cheatparty", folder / "cheatparty")
        for pages in PAGE_FOLDERS:
            shutil.copytree(PAGES_ROOT / pages, package / pages)
        with Server(folder / "data", cwd=folder) as server:
            phone = windows.new(PHONE, has_touch=True, is_mobile=True)
            traffic = Traffic(phone)
            host, *_ = _seat_everyone(server, phone)
            host.must("start")
            _await_hand(phone)
            fetched = traffic.take()
            later = sum(kb for url, kb in fetched.items() if IN_THE_BACKGROUND.search(url))
            kb = sum(fetched.values()) - later
            target = f"at most {MAX_FIRST_LOAD_KB} KB"
            measure = "A phone's first load, up to its first hand"
            yield Row(measure, f"{kb:.0f} KB", "", "", target, kb <= MAX_FIRST_LOAD_KB)
            yield Row("What it then fetches in the background", f"{later:.0f} KB")

            phone.reload()
            _await_hand(phone)
            fetched = traffic.take()
            kb, files = sum(fetched.values()), sum("/static/" in url for url in fetched)
            yield Row("A reload", f"{kb:.0f} KB, {files} files", "", "", "no files", files == 0)

            stale, loaded = _stale_after_upgrade(server, package, phone)
            measure = "Stale scripts and styles after an upgrade"
            yield Row(measure, f"{stale} of {loaded}", "", "", "none", stale == 0 < loaded)


def _stale_after_upgrade(server, package, phone):
    phone.goto("about:blank")
    server.kill()
    for path in (package / "bundle").rglob("*"):
        if path.suffix in (".js", ".css"):
            path.write_bytes(path.read_bytes() + f"\n{UPGRADE_MARK}".encode())
    server.start()
    responses = []
    phone.on("response", lambda response: responses.append(response))
    phone.goto(server.origin, wait_until="networkidle")
    code = [each for each in responses if each.url.endswith((".js", ".css"))]
    return sum(UPGRADE_MARK not in each.text() for each in code), len(code)


def tap_to_paint():
    ms = _median_tap()
    measure = f"Median tap to the TV's paint, CPU slowed {SLOWDOWN}x"
    frames = ms / FRAME_MS
    target = f"at most {MAX_FRAMES} frames"
    yield Row(measure, f"{ms:.0f} ms", "", f"{frames:.1f} frames", target, frames <= MAX_FRAMES)


def _median_tap():
    with our_server() as server, chromium() as windows:
        tv, phone = windows.new(TV), windows.new(PHONE, has_touch=True, is_mobile=True)
        tv.goto(f"{server.origin}/tv")
        others = _seat_everyone(server, phone)
        phone.evaluate(_NOTE_TAPS)
        warm_up = 2
        return median([_timed_tap(others, phone, tv) for _ in range(warm_up + TAPS)][warm_up:])


def _timed_tap(others, phone, tv):
    _until_the_phone_is_to_play(others)
    tv.wait_for_timeout(SETTLE_MS)
    phone.locator("[data-card]").last.tap()
    keep_alive(others)
    tv.evaluate(NOTE_PAINT, ".tv-claim")
    with slowed(tv), slowed(phone):
        phone.wait_for_timeout(300)
        phone.get_by_role("button", name=re.compile("^Play")).tap()
        painted_at = painted_ms(tv) + tv.evaluate("performance.timeOrigin")
    challenge(others[0])
    return painted_at - phone.evaluate("window.tappedAt")


@contextmanager
def slowed(page):
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    yield
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()


def _until_the_phone_is_to_play(others):
    """Every play is challenged, which needs no answer from the phone."""
    host = others[0]
    while True:
        keep_alive(others)
        view = host.view
        if view["phase"] in ("lobby", "over"):
            host.must("start")
        elif view["phase"] == "play" and view["to_play"] == len(others):
            return
        elif view["phase"] == "play":
            player = others[view["to_play"]]
            player.must("play", turn=view["turn"], cards=player.view["you"]["hand"][:1])
            challenge(others[view["to_play"] - 1])


def keep_alive(clients):
    """A client answers the server's heartbeat only while it reads."""
    for client in clients:
        client.must("ping")


def challenge(client):
    client.must("challenge", turn=client.view["turn"])


def _seat_everyone(server, phone):
    """Seven plain clients, which it returns, and then the phone."""
    phone.goto(server.origin)
    phone.get_by_label("Name", exact=True).fill("Ana")
    clients = [server.connect(token_of(name)) for name in OTHERS]
    for client, name in zip(clients, OTHERS, strict=True):
        client.must("join", name=name)
    clients[0].must("rules", rules={"challenge_s": 30, "reveal_s": 0})
    button = phone.get_by_role("button", name=re.compile("^Join"))
    button.tap()
    button.wait_for(state="detached")
    return clients


def _await_hand(phone):
    phone.locator("[data-card]").first.wait_for()


def idle_lobby():
    for lobby, percent in _idle_lobbies():
        yield Row(
            f"A core's share for an idle TV lobby, {lobby}",
            f"{percent:.1f}%",
            target=f"at most {MAX_IDLE_PERCENT}%",
            met=percent <= MAX_IDLE_PERCENT,
        )


def _idle_lobbies():
    with our_server() as server, chromium() as windows:
        tv = windows.new(TV)
        tv.goto(f"{server.origin}/tv")
        yield "empty", _percent_of_a_core(windows.browser, tv, [])
        names = ("Ana", *OTHERS)
        clients = [server.connect(token_of(name)) for name in names]
        for client, name in zip(clients, names, strict=True):
            client.must("join", name=name)
        # A click lets the page play its music, and keep the screen awake with a video.
        tv.mouse.click(1, 1)
        yield "with eight people and music", _percent_of_a_core(windows.browser, tv, clients)


def _percent_of_a_core(browser, page, clients):
    """Over all of the browser's processes, once the page's entrances have ended."""
    session = browser.new_browser_cdp_session()

    def after(ms):
        for _ in range(ms // 2000):
            page.wait_for_timeout(2000)
            keep_alive(clients)
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return sum(each["cpuTime"] for each in processes), time.monotonic()

    (used_before, began), (used, ended) = after(4000), after(IDLE_MS)
    return 100 * (used - used_before) / (ended - began)
