"""From scanning the code to the name field, beside the last release."""

from contextlib import ExitStack
from statistics import median

from tests.browser.relay import Relay

from .pages import KINDS, PHONE, await_paint_on_load, chromium, painted_ms
from .processes import RELEASE, our_server
from .report import Row, ratio

ROUNDS = 5
MAX_REQUESTS = 12
NO_WORSE = 1.0
CROWDED_WIFI = {"delay_s": (0.05, 0.05), "bits_per_s": 10_000_000}


def scan():
    with ExitStack() as stack:
        windows = stack.enter_context(chromium())
        servers = [stack.enter_context(our_server(kind)) for kind in KINDS]
        links = [stack.enter_context(Relay(server, **CROWDED_WIFI)) for server in servers]
        rounds = [[_to_the_name_field(windows, link) for link in links] for _ in range(1 + ROUNDS)]
    now, then = zip(*rounds[1:], strict=True)  # The first round is the warm-up.
    ms, requests = map(median, zip(*now, strict=True))
    ms_then, requests_then = map(median, zip(*then, strict=True))
    yield ratio("Scan to the name field, on a slow link", ms, ms_then, RELEASE, at_most=NO_WORSE)
    yield Row(
        "Requests for that, with its fonts and socket",
        f"{requests}",
        f"{requests_then}, {RELEASE}",
        f"{requests / requests_then:.2f}x",
        f"at most {MAX_REQUESTS}",
        requests <= MAX_REQUESTS,
    )


def _to_the_name_field(windows, link):
    """Milliseconds until it is painted in a new profile, and requests until all is quiet."""
    phone, asked = windows.new(PHONE, has_touch=True, is_mobile=True), []
    phone.on("request", lambda request: asked.append(request.url))
    phone.on("websocket", lambda socket: asked.append(socket.url))
    await_paint_on_load(phone, "input#name")
    phone.goto(link.origin)
    ms = painted_ms(phone)
    phone.wait_for_load_state("networkidle")
    windows.close()
    return ms, sum(url.startswith(("http:", "ws:")) for url in asked)
