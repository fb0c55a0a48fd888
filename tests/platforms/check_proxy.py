"""A whole game in Chromium through real nginx: at the root, under a path, and with https."""

import re
import socket
import subprocess
from contextlib import closing, contextmanager
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import Windows
from tests.browser.conftest import browser  # noqa: F401
from tests.browser.guests import Guest, scan
from tests.browser.stage import TV
from tests.browser.test_game_night import NAMES, next_turn
from tests.platforms import supplies
from tests.platforms.supplies import run
from tests.server import ADDRESS, Server, wait_until
from tools.build import ROOT

NGINX = """
daemon off; pid nginx.pid; error_log stderr; events {{}}
http {{
    access_log access.log;
    server {{
        listen 127.0.0.1:{port} {ssl};
        ssl_certificate cert.pem; ssl_certificate_key key.pem;
        {location}
    }}
}}
"""


class ProxiedWindows(Windows):
    """Counts as a fault whatever a page asks for outside `url`, and whatever is not found."""

    def __init__(self, chromium, url):
        super().__init__(chromium)
        self.url, self.websocket_frames = url, 0

    def new(self, size, **options):
        page = super().new(size, ignore_https_errors=True, **options)
        page.on("response", lambda got: got.status == 404 and self.faults.append(got.url))
        page.on("websocket", lambda opened: opened.on("framereceived", self._count_frame))
        return page

    def _count_frame(self, _frame):
        self.websocket_frames += 1

    def _note_other_origin(self, request):
        if not request.url.startswith((self.url, "data:", "blob:")):
            self.faults.append(f"A page asked for {request.url}")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx(folder, port, ssl, location):
    supplies.from_debian("nginx-light", "openssl")
    files = ("-keyout", "key.pem", "-out", "cert.pem", "-subj", f"/CN={ADDRESS}")
    run("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *files, cwd=folder)
    (folder / "nginx.conf").write_text(NGINX.format(port=port, ssl=ssl, location=location))
    with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf"]) as process:
        try:
            wait_until(lambda: is_open(port))
            yield
        finally:
            process.terminate()


@pytest.mark.parametrize(
    ("scheme", "path", "upstream_path"),
    [("http", "", "/"), ("http", "/cheat", ""), ("https", "/cheat", "/")],
    ids=["at the root", "under a path that it passes on", "with https, as in the manual"],
)
def test_a_whole_game_through_nginx(browser, tmp_path, scheme, path, upstream_path):  # noqa: F811
    port = free_port()
    url = f"{scheme}://{ADDRESS}:{port}{path}"
    manual = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    location = re.search(r"^location .*?^}", manual, re.S | re.M)[0].replace("/cheat/", f"{path}/")
    windows = ProxiedWindows(browser, url)
    with Server(tmp_path / "data", "--address", url) as server:
        location = location.replace("http://127.0.0.1:8052/", server.url + upstream_path)
        with nginx(tmp_path, port, "ssl" * (scheme == "https"), location), closing(windows):
            play_and_look_back(windows, server, url)
    assert windows.faults == []
    assert windows.websocket_frames > 20
    assert "transport=polling" not in (tmp_path / "access.log").read_text()


def play_and_look_back(windows, server, url):
    tv = windows.new(TV)
    tv.goto(f"{url}/TV/")
    assert scan(tv) == f"{url}/"
    guests = [Guest(windows, url, name) for name in NAMES]
    server.connect(guests[0].token).must("rules", rules={"challenge_s": 30})
    server.connect(guests[0].token).must("start")
    for turn in count(1):
        player, others, _ = next_turn(server, guests, turn)
        hand = player.hand()
        player.play(hand[:9])
        for other in others:
            other.tap("Let it go")
        if len(hand) <= 9:
            break
    expect(tv.locator(".winner").first).to_contain_text(player.name)

    owner = windows.new(TV)
    owner.goto(re.search(r"\S+#key=\S+", server.output)[0])
    with owner.expect_download() as saving:
        owner.get_by_role("button", name="Save a backup").click()
    assert saving.value.path().read_bytes().startswith(b"SQLite format 3")
    owner.locator("a[href*='games/']").first.click()
    expect(owner.get_by_text(player.name).first).to_be_visible()
