"""The TV gets phones in, and can be worked with a remote."""

import re

from playwright.sync_api import expect

from cheatparty.web.invitation import Choice, Survey, Wifi
from tests.browser.finding import JOIN_CODE, WIFI_CODE, shown
from tests.browser.scenes.tv import CROWD, FRIENDS
from tests.browser.tv.test_layout import BOXES
from tests.evening import Device, token_of


def clocked_tv(stage, **options):
    page = stage.tv(prepare=lambda page: page.clock.install(), reduced_motion="reduce", **options)
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 20)
    return page


def pass_time(stage, page, seconds):
    stage.settle(page)
    page.clock.run_for(100)
    page.clock.fast_forward(seconds * 1000)
    stage.settle(page)


def press_until(page, key, name):
    for _ in range(12):
        page.keyboard.press(key)
        if (
            page.evaluate("document.activeElement.title || document.activeElement.innerText")
            == name
        ):
            return
    raise AssertionError(f"{key} never reached {name}")


def test_the_lobby_shows_the_way_in_and_who_has_come(stage):
    stage.join(*FRIENDS[:2]).add_bots(1, "shark").deal("AS", "2S 2H", "3S 3H").end()
    page = stage.must("Maya", "lobby").join("Noor", watch=True).sleep("Grandpa Joe").tv()
    assert page.get_by_role("img", name=JOIN_CODE).bounding_box()["height"] >= 0.45 * 720
    expect(shown(page, "192.168.1.20:8052", exact=True)).to_be_visible()
    expect(page.locator(".tv-notes")).to_have_text(["★1 host", "away", "Hard bot"])
    expect(shown(page, "1 watching", exact=True)).to_be_visible()
    expect(page.locator("main")).not_to_contain_text("MAIN")
    expect(page.get_by_role("link", name="Join in a new window")).to_have_attribute("href", ".")
    stage.must("Maya", "rules", preset="british")
    expect(page.locator(".tv-rules")).to_contain_text("British")


def test_help_comes_after_45_seconds_without_a_phone_and_leaves_the_code_in_sight(stage):
    page = clocked_tv(stage.join("Maya").add_bots(11), language="de")
    advice = page.locator(".tv-help")
    pass_time(stage, page, 60)
    expect(advice).to_have_count(0)
    stage.sleep("Maya")
    pass_time(stage, page, 44)
    expect(advice).to_have_count(0)
    pass_time(stage, page, 2)
    expect(advice).to_contain_text("Firewall")
    expect(page.get_by_role("img", name=JOIN_CODE)).to_be_visible()
    assert page.evaluate(BOXES) == []
    stage.wake("Maya")
    expect(advice).to_have_count(0)


def test_the_code_follows_a_change_of_network(stage):
    stage.survey = Survey((Choice("127.0.0.1", "lo"),), "no_network")
    page = clocked_tv(stage)
    expect(page.get_by_role("alert")).to_contain_text("on no network")
    stage.survey = Survey((Choice("10.0.0.5", "Wi-Fi"),))
    pass_time(stage, page, 3)
    expect(shown(page, "10.0.0.5:8052", exact=True)).to_be_visible()
    expect(page.get_by_role("img", name=JOIN_CODE)).to_have_attribute(
        "src", re.compile(r"10\.0\.0\.5")
    )
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_owner_switches_address_and_sets_and_clears_the_wifi_code(stage):
    page = stage.tv()
    page.get_by_role("button", name="Network").click()
    page.get_by_role("button", name="10.8.0.2").click()
    expect(shown(page, "10.8.0.2:8052", exact=True)).to_be_visible()
    page.get_by_label("Wi-Fi name").fill("The Smiths")
    page.get_by_label("Wi-Fi password").fill("open sesame")
    page.keyboard.press("Enter")
    expect(shown(page, "The Smiths")).to_be_visible()
    assert stage.invitation.wifi == Wifi("The Smiths", "open sesame")
    page.get_by_role("button", name="Network").click()
    page.get_by_role("switch", name="No password").click()
    page.get_by_role("button", name="Remove the Wi-Fi code").click()
    expect(page.get_by_role("img", name=WIFI_CODE)).to_have_count(0)
    page.get_by_label("Wi-Fi name").fill("  ")
    page.get_by_label("Wi-Fi password").fill("alive")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Wi-Fi name")).to_be_focused()
    assert stage.invitation.wifi is None


def test_a_full_table_opens_one_other_however_often_it_is_asked(stage):
    page = stage.join(*CROWD[:11]).tv(local=False)
    page.get_by_role("img", name=JOIN_CODE).wait_for()
    offer = page.get_by_role("button", name="Open another table")
    expect(offer.or_(page.get_by_role("button", name="Network"))).to_have_count(0)
    stage.join(CROWD[11])
    paths = set()
    for _ in range(2):
        offer.click()
        paths.add(page.get_by_role("dialog").get_by_role("link").evaluate("link => link.pathname"))
        page.keyboard.press("Escape")
    (path,) = paths
    page.goto(page.url.replace("/tv", path))
    code = path.split("/")[2]
    expect(shown(page, f"Table {code}")).to_be_visible()
    expect(page.get_by_role("img", name=JOIN_CODE)).to_have_attribute(
        "src", re.compile(f"^./t/{code}/qr.svg")
    )


def test_a_tv_that_was_reloaded_offers_the_open_table_and_opens_no_third(stage):
    code = stage.tables.open()
    page = stage.join(*CROWD).tv()
    page.get_by_role("button", name="Open another table").dblclick()
    expect(page.get_by_role("dialog")).to_contain_text(f"Table {code} is open")
    assert len(list(stage.tables)) == 2


def test_the_list_of_tables_follows_them_as_they_open_fill_and_close(stage):
    page = clocked_tv(stage.join("Maya").add_bots(11))
    expect(page.locator(".tv-links button")).to_have_text(["Network"])
    code = stage.tables.open()
    pass_time(stage, page, 5)
    page.get_by_role("button", name="Other tables").click()
    guest = Device(stage.tables, token_of("Noor"), table=code)
    guest.act("join", name="Noor")
    pass_time(stage, page, 5)
    expect(page.get_by_role("button", name=f"{code} · 1 here")).to_be_visible()
    stage.tables.start_afresh()
    pass_time(stage, page, 5)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_second_tables_tv_never_gives_the_main_tables_address(stage):
    stage.invitation.wifi = Wifi("The Smiths", "open sesame")
    code = stage.tables.open()
    host = Device(stage.tables, token_of("Noor"), table=code)
    for command, fields in (("join", {"name": "Noor"}), *[("add_bot", {})] * 2, ("start", {})):
        host.act(command, **fields)
    page = clocked_tv(stage, path=f"/t/{code}/tv")
    listed = set()
    for _ in range(2):
        pass_time(stage, page, 12)
        listed.add(page.locator(".tv-late-words").text_content())
    assert listed == {f"192.168.1.20:8052/t/{code}", "Wi-Fi firstThe Smiths"}


def test_a_password_stays_with_its_wifi_and_a_new_one_reaches_another_tv(stage):
    stage.invitation.wifi = Wifi("The Smith", "open sesame")
    page, other = stage.tv(), clocked_tv(stage, local=False)

    def edit(change):
        page.get_by_role("button", name="Network").click()
        change()
        page.get_by_role("button", name="Show the Wi-Fi code").click()
        expect(page.get_by_role("dialog")).to_have_count(0)
        pass_time(stage, other, 3)
        return stage.invitation.wifi

    def rename():
        page.get_by_label("Wi-Fi name").fill("Ours")
        page.keyboard.press("Enter")
        expect(page.get_by_label("Wi-Fi password")).to_be_focused()
        page.keyboard.type("ours too")

    assert edit(lambda: None) == Wifi("The Smith", "open sesame")
    assert edit(rename) == Wifi("Ours", "ours too")
    expect(shown(other, "Ours")).to_be_visible()
    stale = other.get_by_role("img", name=WIFI_CODE).get_attribute("src")
    assert edit(lambda: page.get_by_label("Wi-Fi password").fill("a new one")) == Wifi(
        "Ours", "a new one"
    )
    expect(other.get_by_role("img", name=WIFI_CODE)).not_to_have_attribute("src", stale)
    assert edit(page.get_by_role("switch", name="No password").click) == Wifi("Ours", "")


def test_a_latecomer_gets_the_address_and_both_codes_and_the_address_can_change_mid_game(stage):
    stage.invitation.wifi = Wifi("The Smiths", "open sesame")
    page = clocked_tv(stage.join(*FRIENDS).deal())
    corner = page.locator(".tv-latecomers")
    labels = set()
    for _ in range(2):
        pass_time(stage, page, 12)
        labels.add(corner.text_content())
    assert labels == {"Scan to join192.168.1.20:8052", "Wi-Fi firstThe Smiths"}
    corner.click()
    expect(page.get_by_role("dialog").get_by_role("img")).to_have_count(2)
    assert page.evaluate(BOXES) == []
    page.get_by_role("button", name="Network").click()
    page.get_by_role("button", name="10.8.0.2").click()
    expect(page.get_by_role("button", name="10.8.0.2", pressed=True)).to_be_visible()
    assert stage.invitation.way_in().url == "http://10.8.0.2:8052"


def test_a_panel_keeps_the_focus_when_its_button_goes_and_idle_controls_leave_the_recap(stage):
    stage.invitation.wifi = Wifi("The Smiths", "open sesame")
    page = clocked_tv(stage.join(*FRIENDS))
    page.get_by_role("button", name="Network").click()
    page.get_by_role("button", name="Remove the Wi-Fi code").press("Enter")
    expect(page.get_by_role("img", name=WIFI_CODE)).to_have_count(0)
    expect(page.locator("[role=dialog] :focus")).to_have_count(1)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Settings").press("Enter")
    page.keyboard.press("Escape")
    stage.deal().end()
    pass_time(stage, page, 9)
    expect(page.locator("[data-screen=recap] .tv-controls")).to_have_css("opacity", "0")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".tv-controls")).to_have_css("opacity", "1")


def test_a_remotes_arrows_and_enter_work_every_switch(stage):
    page = stage.join(*FRIENDS).tv()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    mute = page.get_by_role("button", name="Mute")
    expect(mute).to_have_attribute("aria-pressed", "true")
    stage.deal()
    page.wait_for_selector("[data-phase=play]")
    expect(mute).to_be_focused()

    press_until(page, "ArrowRight", "Full screen")
    page.keyboard.press("Enter")
    page.wait_for_function("() => document.fullscreenElement")
    for key, name in [
        ("ArrowRight", "Settings"),
        ("ArrowDown", "Four-colour suits"),
        ("ArrowUp", "Deutsch"),
    ]:
        press_until(page, key, name)
        page.keyboard.press("Enter")
    expect(page.locator("main")).to_contain_class("four-colour")
    expect(page.get_by_role("heading", name="Asse", exact=True)).to_be_visible()
    press_until(page, "ArrowLeft", "Schließen")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Einstellungen")).to_be_focused()


def test_clicking_the_speaker_at_the_prompt_for_sound_does_not_mute(stage):
    # To the browser a test's scripts count as clicks, so its refusal is staged.
    script = "Object.defineProperty(AudioContext.prototype, 'state', { value: 'suspended' })"
    page = stage.tv(prepare=lambda page: page.add_init_script(script))
    expect(page.locator(".tv-prompt")).to_be_visible()
    mute = page.get_by_role("button", name="Mute")
    mute.click()
    expect(mute).to_have_attribute("aria-pressed", "false")


def test_the_network_panel_keeps_what_was_typed_while_a_game_starts_and_ends(stage):
    page = stage.join("Fox", "Bear", "Hare").tv()
    page.get_by_role("button", name="Network").click()
    name = page.locator("[name=wifi-name]")
    name.fill("The Smi")
    stage.deal().end()
    expect(page.locator("main")).to_have_attribute("data-screen", "celebration")
    expect(name).to_have_value("The Smi")
    expect(name).to_be_focused()
