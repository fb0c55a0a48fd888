"""A phone and a TV in Chromium, behind a relay that fails as Wi-Fi does: `python -m bench.faults`.

Every fault comes in a 5 s window. A tap is timely if the phone's own bar showed time, and the
network was back a second before the window closed.
"""

import time
from dataclasses import dataclass, field
from random import Random
from statistics import median

import psutil

from tests.browser.relay import Relay
from tests.browser.seated import Seated
from tests.server import Server
from tools.build import pages

from .pages import TV, chromium
from .processes import scratch_folder
from .report import HEADER, Row

ROUNDS = 6  # Of twelve faults each.
OUTAGES = ("drop", "stall", "refuse")
SLOW_WAY_S = (0.15, 0.4)
LAST_MOMENT_MS = 200
PINGS = 5000
SCREENS_AT_FIFTY_TABLES = 50 * 9

_NOTE_WHEN = """(selector) => {
  window.when = window.when || {};
  when[selector] = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (document.querySelector(selector)) resolve(Date.now() / 1000), observer.disconnect();
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    setTimeout(() => resolve(Infinity), 20000);
  });
}"""

_CALL_AT_THE_LAST_MOMENT = """async (button, leftMs) => {
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  while (!button.textContent.includes("1")) await sleep(5);
  await sleep(1000 - leftMs);
  button.click();
}"""


@dataclass
class Tally:
    faults: int = 0
    taps: int = 0
    lost_to: list[str] = field(default_factory=list)  # The fault, for each tap that was lost.
    right_s: list[float] = field(default_factory=list)  # From the network's return, a screen.
    mended_s: list[float] = field(default_factory=list)  # The same, where it never went.
    noticed_s: list[float] = field(default_factory=list)
    sockets_lost_to_delay: int = 0


class Trial:
    def __init__(self, windows, server, relay):
        self.tally = Tally()
        self._relay = relay
        self._chance = Random(22)
        self._table = Seated(windows, server, relay)
        self._phone = self._table.phone
        self._tv = windows.new(TV, reduced_motion="reduce")
        self._tv.goto(f"{relay.origin}/tv")

    def round(self):
        for fault in OUTAGES:
            self._outage(fault, self._chance.uniform(0.5, 3), tap=True)
            self._outage(fault, self._chance.uniform(0.5, 3), tap=True)
            self._outage(fault, self._chance.uniform(1, 6), tap=False)
        self._outage("drop", 0, tap=True)
        self._outage("lose_answers", 0, tap=True)
        self._slow_link()

    def _outage(self, fault, length_s, *, tap):
        turn = self._open_a_claim()
        offline = '[data-online="false"]'
        screens = {
            self._phone: f'[data-turn="{turn + 1}"][data-online="true"]',
            self._tv: '[data-phase="play"]',
        }
        for page, selector in [(self._phone, offline), *screens.items()]:
            page.evaluate(_NOTE_WHEN, selector)
        time.sleep(self._chance.uniform(0, 0.4))

        getattr(self._relay, fault)()
        began = time.time()
        if not length_s:
            self._relay.mend()
        time.sleep(self._chance.uniform(0, max(0, length_s - 0.2)) if tap else 0)
        self._call_button().tap(force=True) if tap else self._table.let_the_host_call()
        time.sleep(max(0, began + length_s - time.time()))
        self._relay.mend()
        returned = time.time() if length_s else began

        tally = self.tally
        if tap:
            self._count_tap(turn, fault)
        waits = [_when(page, selector) - returned for page, selector in screens.items()]
        (tally.right_s if length_s else tally.mended_s).extend(waits)
        if length_s > 3.2 and fault != "refuse":
            tally.noticed_s.append(_when(self._phone, offline) - began)

    def _slow_link(self):
        closed = []
        self._table.sockets[-1].on("close", lambda socket: closed.append(socket))
        self._relay.delay_s = SLOW_WAY_S
        self._phone.wait_for_timeout(4000)
        turn = self._open_a_claim()
        self._call_button().evaluate(_CALL_AT_THE_LAST_MOMENT, LAST_MOMENT_MS)
        self._count_tap(turn, "delay")
        self._table.shows(turn + 1, "play")
        self.tally.sockets_lost_to_delay += len(closed)
        self._relay.delay_s = (0, 0)
        self._table.keep_alive()
        self._phone.wait_for_timeout(4000)

    def _count_tap(self, turn, fault):
        self.tally.taps += 1
        if self._table.challenger_of(turn) != self._table.seat:
            self.tally.lost_to.append(fault)

    def _open_a_claim(self):
        self.tally.faults += 1
        turn = self._table.open_a_claim()
        self._tv.wait_for_selector('[data-phase="challenge"]')
        return turn

    def _call_button(self):
        return self._phone.get_by_role("button", name="Cheat!")


def _when(page, selector):
    return page.evaluate("(selector) => when[selector]", selector)


def faults():
    with scratch_folder() as folder, Server(folder / "data") as server:
        yield _heartbeats(server)
        with Relay(server) as relay, chromium() as windows:
            trial = Trial(windows, server, relay)
            for _ in range(ROUNDS):
                trial.round()
    tally = trial.tally
    counted = tally.taps - len(tally.lost_to)
    share = counted / tally.taps
    yield Row(
        f"Timely taps that count, over {tally.faults} faults",
        ", lost to ".join([f"{counted} of {tally.taps}", *tally.lost_to]),
        result=f"{share:.0%}",
        target="at least 99%",
        met=share >= 0.99,
    )
    yield _times("From the network's return until a screen is right", tally.right_s, 1)
    yield _times("From a socket's silent death until a screen is right", tally.mended_s, 3)
    yield _times("From a silent outage until the phone says so", tally.noticed_s, 3)
    lost = tally.sockets_lost_to_delay
    yield Row("Sockets torn down on a slow link", str(lost), target="none", met=lost == 0)


def _times(measure, seconds, at_most_s):
    spread = f"median {median(seconds):.2f} s, worst {max(seconds):.2f} s, of {len(seconds)}"
    return Row(measure, spread, target=f"at most {at_most_s} s", met=max(seconds) <= at_most_s)


def _heartbeats(server):
    process = psutil.Process(server.process.pid)
    screens = [server.connect(peek=True) for _ in range(50)]
    before_s = sum(process.cpu_times()[:2])
    for screen in screens * (PINGS // len(screens)):
        screen.must("ping")
    each_s = (sum(process.cpu_times()[:2]) - before_s) / PINGS
    for screen in screens:
        screen.close()
    share = f"{each_s * SCREENS_AT_FIFTY_TABLES:.0%} of a core"
    return Row("Heartbeats of 50 tables of 9 screens, from the cost of one", share)


if __name__ == "__main__":
    pages.build()
    print(HEADER, *faults(), sep="\n")
