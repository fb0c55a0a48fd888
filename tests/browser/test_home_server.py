"""The owner's link, a TV that is given the bare address, and a phone's home screen."""

import io
from urllib.parse import urljoin

from PIL import Image
from playwright.sync_api import expect

from cheatparty.storage.opening import Fallback
from cheatparty.web.wifi import Wifi
from tests.browser.finding import WIFI_CODE, shown
from tests.browser.scenes.match import time_to_pick
from tests.browser.stage import ORIGIN, TV
from tests.browser.tv.test_lobby import clocked_tv, pass_time
from tests.evening import OWNER_KEY


def test_the_owners_link_leaves_the_address_bar_lasts_and_saves_a_backup(stage):
    page = stage.join("Fox", "Bear", "Hare").deal().end().open("/history")
    expect(page.get_by_text("open the owner’s link")).to_be_visible()
    page.goto(f"{ORIGIN}/history#key={OWNER_KEY}")
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save a backup").click()
    assert page.url == f"{ORIGIN}/history"
    assert saving.value.suggested_filename.endswith(".sqlite3")
    assert saving.value.path().read_bytes().startswith(b"SQLite format 3")
    page.goto(f"{ORIGIN}/tv")
    expect(page.get_by_role("button", name="Who is here")).to_be_visible()
    assert OWNER_KEY not in page.content()


def test_a_remote_says_that_this_is_the_tv_which_is_remembered_until_it_is_taken_back(stage):
    expect(stage.phone().get_by_text("This screen is the TV")).to_have_count(0)
    page = stage.open("/", TV)
    expect(page.get_by_role("button", name="This screen is the TV")).to_be_focused()
    page.keyboard.press("Enter")
    page.wait_for_url(f"{ORIGIN}/tv")
    page.goto(ORIGIN, wait_until="commit")
    page.wait_for_url(f"{ORIGIN}/tv")

    page.goto(ORIGIN, referer=page.url)  # As "Join in a new window" does.
    expect(page.get_by_label("Name")).to_be_visible()
    page.goto(f"{ORIGIN}/tv")
    page.get_by_role("button", name="Settings").click()
    expect(page.get_by_text("open the owner’s link")).to_be_visible()
    page.get_by_role("switch", name="This screen is the TV").click()
    page.goto(ORIGIN)
    expect(page.get_by_label("Name")).to_be_visible()


def test_the_tv_says_which_backup_was_opened_in_the_lobby_and_over_a_resumed_game(stage):
    stage.join("Fox", "Bear", "Hare").database.fallback_opened = Fallback("2026-12-24")
    page = stage.tv(timezone_id="America/Los_Angeles")
    expect(shown(page, "the backup of December 24, 2026 has been opened")).to_be_visible()
    stage.deal().restart().wake("Fox").settle(page)
    expect(shown(page, "From the backup of December 24, 2026. Fox resumes")).to_be_visible()


def test_the_wifi_form_says_what_is_wrong_and_knows_hidden_and_wpa3(stage):
    page = stage.tv()
    page.get_by_role("button", name="Network").click()
    page.get_by_label("Wi-Fi name").fill("Home")
    for kind in ("Hidden", "WPA3 only"):
        page.get_by_role("switch", name=kind).click()
    password = page.get_by_label("Wi-Fi password")
    password.fill("abc")
    password.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("A Wi-Fi password has 8 to 63 characters.")
    password.fill("open sesame")
    password.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert stage.invitation.wifi == Wifi("Home", "open sesame", hidden=True, wpa3=True)


def test_between_a_mixed_matchs_games_the_two_codes_take_turns(stage):
    stage.invitation.wifi = Wifi("Home")
    page = clocked_tv(time_to_pick(stage))
    codes = set()
    for _ in range(2):
        pass_time(stage, page, 12)
        codes.add(page.locator(".tv-qr").get_attribute("alt"))
    assert len(codes - {WIFI_CODE}) == 1 < len(codes)


def test_a_home_screen_gets_icons_of_the_sizes_promised_and_opens_the_main_table(stage):
    page, client = stage.phone(path=f"/t/{stage.tables.open()}"), stage.app.test_client()
    manifest_url, touch_icon = (
        page.locator(f"link[rel={rel}]").evaluate("(link) => link.href")
        for rel in ("manifest", "apple-touch-icon")
    )
    manifest = client.get(manifest_url).json
    assert urljoin(manifest_url, manifest["start_url"]) == f"{ORIGIN}/"
    icons = {urljoin(manifest_url, each["src"]): each["sizes"] for each in manifest["icons"]}
    for url, size in (icons | {touch_icon: "180x180"}).items():
        assert "{}x{}".format(*Image.open(io.BytesIO(client.get(url).data)).size) == size


def test_a_page_whose_script_is_lost_reloads_only_when_the_server_itself_answers(stage):
    page = stage.phone(prepare=lambda page: page.clock.install())
    page.route("**/main.js", lambda route: route.abort())
    page.route("**/health", lambda route: route.fulfill(status=404, json={}), times=2)
    page.reload()
    page.unroute("**/main.js")
    page.evaluate("window.isTheSamePage = true")
    for _ in range(2):
        with page.expect_request_finished():
            page.clock.fast_forward(8000)
    assert page.evaluate("window.isTheSamePage")
    page.clock.fast_forward(8000)
    expect(page.get_by_label("Name")).to_be_visible()
