"""What else a person waits for in an evening, on a slowed phone over a crowded Wi-Fi."""

import shutil
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Locator

from cheatparty.presentation.ending import CELEBRATION_S
from tests.browser.chromium import Windows
from tests.browser.relay import Relay
from tests.evening import token_of
from tests.server import Client, Server, wait_until

from .history import played_log, store_games
from .pages import (
    NOTE_PAINT,
    OTHERS,
    PHONE,
    await_paint_on_load,
    challenge,
    chromium,
    keep_alive,
    painted_ms,
    slowed,
)
from .processes import scratch_folder
from .report import Row
from .safety import COMMAND
from .scan import CROWDED_WIFI

HOUSEHOLDS = ((8, 100), (80, 1000))  # Members and games: a usual one, and ten times that.
ROUNDS = 3
TURNS = 16
UNNOTICED_MS = 200
SETTLE_MS = 250  # For a sheet to finish rising, and for the next tap not to count as doubled.
ROUND_TRIP_MS = 2000 * CROWDED_WIFI["delay_s"][0]
SHEET = "Opening the slowest sheet"
# The ways to the sheets from the lobby. Each tap opens one, and is timed.
WAYS_TO_SHEETS = (
    (".tool.menu", ".item:has-text('Rules')"),
    (".tool.menu", ".item:has-text('Who is here')"),
    (".faces .sitter:has-text('Ben')",),
    (".tool.menu", ".item:has-text('Sound and TV')"),
    (".sitter.own", ".item:has-text('Change my name')"),
    (".sitter:has(.empty-chair)", ".item:has-text('Invite someone')"),
    (".game-card", ".item:has-text('More games')", ".item:has-text('Change the rules')"),
    (".game-card", ".item:has-text('Pace')", ".item:has-text('Change the timings')"),
    (".tonight [aria-haspopup]", ".item:has-text('Until')"),
)

# In storage, since a tap on a link is over before the page that it leads to begins.
_NOTE_TAPS = """addEventListener("pointerup", (event) => {
  sessionStorage.tappedAt = performance.timeOrigin + event.timeStamp;
}, true)"""


class Wait(NamedTuple):
    what: str
    ms: float
    network_ms: float = 0
    which: str = ""  # Of several that share a row.

    @property
    def beyond_ms(self) -> float:
        return self.ms - self.network_ms


def waits() -> Iterator[Row]:
    taken: dict[str, list[tuple[Wait, ...]]] = defaultdict(list)
    logs = [played_log(seed) for seed in range(3)]
    with scratch_folder() as folder, chromium() as windows:
        for members, games in HOUSEHOLDS:
            store_games(folder / str(games), logs, games, members)
        for number in range(ROUNDS):
            copies = [
                shutil.copytree(folder / str(games), folder / f"{games}-{number}")
                for _, games in HOUSEHOLDS
            ]
            with ExitStack() as stack:
                clients: list[Client] = []
                evenings = [_evening(stack, windows, clients, data) for data in copies]
                for pair in zip(*evenings, strict=True):  # They take each wait in turn.
                    taken[pair[0].what + pair[0].which].append(pair)
                windows.close()
    rows: dict[str, list[list[Wait]]] = defaultdict(list)
    for pairs in taken.values():
        rows[pairs[0][0].what].append([_median(side) for side in zip(*pairs, strict=True)])
    for candidates in rows.values():
        yield _row(*max(candidates, key=lambda pair: max(each.beyond_ms for each in pair)))


def _median(samples: tuple[Wait, ...]) -> Wait:
    return samples[0]._replace(
        ms=median(each.ms for each in samples),
        network_ms=median(each.network_ms for each in samples),
    )


def _row(usual: Wait, large: Wait) -> Row:
    beyond_ms = max(usual.beyond_ms, large.beyond_ms)
    return Row(
        usual.what + usual.which,
        f"{usual.ms:.0f} ms, and {large.ms:.0f} at ten times the size",
        f"{usual.network_ms:.0f} and {large.network_ms:.0f} ms, the network",
        f"{beyond_ms:.0f} ms more",
        f"at most {UNNOTICED_MS} ms more",
        beyond_ms <= UNNOTICED_MS,
    )


def _evening(
    stack: ExitStack, windows: Windows, clients: list[Client], data: Path
) -> Iterator[Wait]:
    """A new phone is the host and the owner, at a table of eight with no TV."""
    began = _now_ms()
    server = stack.enter_context(Server(data, command=COMMAND))
    yield Wait("The server's start-up", _now_ms() - began)

    phone = _Phone(windows, stack.enter_context(_Link(server)), clients)
    page = phone.page
    page.goto(f"{phone.link.origin}/#key={server.key}")
    page.locator("body[data-later='']").wait_for()
    page.get_by_label("Name", exact=True).fill("Ana")
    # It asks whether a member has that name, and then joins.
    yield phone.tap("Joining", "form .button.gold", ".lobby", round_trips=2)

    others = [server.connect(token_of(name)) for name in OTHERS]
    clients += others
    for client, name in zip(others, OTHERS, strict=True):
        client.must("join", name=name)
    page.locator(".faces .sitter", has_text=OTHERS[-1]).wait_for()
    yield from _sheets(phone)

    (cookie,) = page.context.cookies()
    host = server.connect(cookie["value"])  # It plays the phone's turns.
    clients.append(host)
    host.must("rules", rules={"challenge_s": 30, "reveal_s": 0})
    page.get_by_role("button", name="Start the game").tap()
    skip = "button:has-text('Skip to the deal')"
    deal = phone.tap("The deal", skip, "[data-card]", round_trips=1)
    _play([host, *others])  # Before the other household's turn, or it would delay this one's recap.
    yield deal

    yield from _ending(phone)
    yield from _archive(phone)


def _sheets(phone: "_Phone") -> Iterator[Wait]:
    opened = set()
    for way in WAYS_TO_SHEETS:
        for control in way:
            if control in opened:  # Only the first time is slow.
                phone.page.locator(control).tap()
                continue
            opened.add(control)
            phone.page.evaluate("document.querySelector('.sheet')?.classList.add('before')")
            wait = phone.tap(SHEET, control, ".sheet:not(.before)", round_trips=0)
            yield wait._replace(which=f': "{phone.page.locator("#sheet-title").text_content()}"')
        phone.page.keyboard.press("Escape")


def _play(players: list[Client]) -> None:
    for _ in range(TURNS):
        wait_until(lambda: players[0].view["phase"] == "play")
        view = players[0].view
        player = players[view["to_play"]]
        player.must("play", turn=view["turn"], cards=player.view["you"]["hand"][:1])
        challenge(players[view["to_play"] - 1])


def _ending(phone: "_Phone") -> Iterator[Wait]:
    page = phone.page
    page.locator(".tool.menu").tap()
    page.locator(".sheet .pair .danger").first.tap()
    end = phone.tap("The end of a game", ".sheet .button.red", ".over", round_trips=1)
    page.evaluate(NOTE_PAINT, ".ending")
    yield end

    # Nobody taps for the recap, so its wait begins when it is due on a phone with no delay.
    due_at = phone.tapped_at + ROUND_TRIP_MS / 2 + CELEBRATION_S * 1000
    while (left_ms := due_at - _now_ms() - SETTLE_MS) > 0:
        phone.rest(min(left_ms, 1000))
    with slowed(page):
        wait = Wait(
            "The recap, from when it is due", phone.painted_at() - due_at, ROUND_TRIP_MS / 2
        )
    yield wait


def _archive(phone: "_Phone") -> Iterator[Wait]:
    """A new page needs three round trips: for itself, for its files and for its data."""
    page = phone.page
    await_paint_on_load(page, ".history")
    page.locator(".tool.menu").tap()
    yield phone.follow("The history", page.get_by_role("link", name="History"), round_trips=3)
    yield phone.tap("A member's card", "a.member >> nth=0", ".member-card", round_trips=1)
    page.go_back()

    with phone.about_to_tap(page.locator(".backup button")) as button:
        with page.expect_download():
            button.tap()
        wait = phone.waited("A backup, until it is offered for saving", _now_ms(), round_trips=1)
    yield wait
    yield phone.tap("A replay", "a.game >> nth=1", ".replay", round_trips=1)


class _Link(Relay):
    """A relay that remembers when its bytes arrived."""

    def __init__(self, server: Server) -> None:
        super().__init__(server, **CROWDED_WIFI)
        self._arrivals: list[tuple[float, int]] = []

    def sending_ms(self, began: float, ended: float) -> float:
        sent = sum(size for at, size in self._arrivals if began <= at <= ended)
        return sent * 8000 / CROWDED_WIFI["bits_per_s"]

    def _arrival(self, way: str, size: int) -> float:
        due: float = super()._arrival(way, size)
        self._arrivals.append((_now_ms() + (due - self._loop.time()) * 1000, size))
        return due


class _Phone:
    """It is slowed only while a wait is timed, because slowing keeps a core busy."""

    def __init__(self, windows: Windows, link: _Link, clients: list[Client]) -> None:
        self.link = link
        self._clients = clients  # Of both households, to be kept alive.
        self.page = windows.new(PHONE, has_touch=True, is_mobile=True)
        self.page.add_init_script(_NOTE_TAPS)

    @property
    def tapped_at(self) -> float:
        return float(self.page.evaluate("sessionStorage.tappedAt"))

    def painted_at(self) -> float:
        return float(painted_ms(self.page) + self.page.evaluate("performance.timeOrigin"))

    def rest(self, ms: float) -> None:
        keep_alive(self._clients)
        self.page.wait_for_timeout(ms)

    def tap(self, what: str, control: str, awaited: str, round_trips: int) -> Wait:
        with self.about_to_tap(self.page.locator(control)) as button:
            self.page.evaluate(NOTE_PAINT, awaited)
            button.tap()
            return self.waited(what, self.painted_at(), round_trips)

    def follow(self, what: str, link: Locator, round_trips: int) -> Wait:
        with self.about_to_tap(link):
            with self.page.expect_navigation(wait_until="commit"):
                link.tap()
            return self.waited(what, self.painted_at(), round_trips)

    @contextmanager
    def about_to_tap(self, control: Locator) -> Iterator[Locator]:
        control.scroll_into_view_if_needed()
        self.rest(SETTLE_MS)
        with slowed(self.page):
            yield control

    def waited(self, what: str, until: float, round_trips: int) -> Wait:
        began = self.tapped_at
        sending_ms = self.link.sending_ms(began, until) if round_trips else 0
        return Wait(what, until - began, round_trips * ROUND_TRIP_MS + sending_ms)


def _now_ms() -> float:
    """On the clock of a page's `performance.timeOrigin`."""
    return time.time() * 1000
