"""From scanning the code to the name field."""

from contextlib import ExitStack
from statistics import median

from tests.browser.relay import Relay
from tools.build import ROOT

from .pages import PHONE, await_paint_on_load, chromium, painted_ms
from .processes import checkout_of, our_server
from .report import Row, ratio

ROUNDS = 5
MAX_REQUESTS = 12
CROWDED_WIFI = {"delay_s": (0.05, 0.05), "bits_per_s": 10_000_000}


def scan(against=None):
    """`against` is a git revision, which takes turns with this checkout."""
    checkouts = [ROOT, checkout_of(against)] if against else [ROOT]
    with ExitStack() as stack:
        windows = stack.enter_context(chromium())
        servers = [stack.enter_context(our_server(checkout)) for checkout in checkouts]
        links = [stack.enter_context(Relay(server, **CROWDED_WIFI)) for server in servers]
        rounds = [[_to_the_name_field(windows, link) for link in links] for _ in range(1 + ROUNDS)]
    sides = zip(*rounds[1:], strict=True)  # The first round is the warm-up.
    (ms, requests), *others = (map(median, zip(*side, strict=True)) for side in sides)
    yield Row("Scan to the name field, on a slow link", f"{ms:.0f} ms")
    for their_ms, _ in others:
        yield ratio("The same, against another revision", ms, their_ms, against)
    yield Row(
        "Requests for that, with its fonts and socket",
        f"{requests}",
        target=f"at most {MAX_REQUESTS}",
        met=requests <= MAX_REQUESTS,
    )


def _to_the_name_field(windows, link):
    """Milliseconds until it is painted in a new profile, and requests until all is quiet."""
    phone, asked = windows.new(PHONE, has_touch=True, is_mobile=True), []
    phone.on("request", lambda request: asked.append(request.url))
    phone.on("websocket", lambda socket: asked.append(socket.url))
    await_paint_on_load(phone, "input.field")
    phone.goto(link.origin)
    ms = painted_ms(phone)
    phone.wait_for_load_state("networkidle")
    windows.close()
    return ms, sum(url.startswith(("http:", "ws:")) for url in asked)
