"""A real phone page and a real server, with bad Wi-Fi between them.

These hold what happens. How soon is held on a fake clock in tests/pages/common/link/, and
measured by bench/faults.py.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.relay import Relay
from tests.browser.seated import Seated

NOTE_NOTES = """() => {
  window.notes = [];
  new MutationObserver(() => {
    const note = document.querySelector(".note");
    if (note) notes.push(note.textContent);
  }).observe(document.body, { subtree: true, childList: true });
}"""


@pytest.fixture
def relay(server):
    with Relay(server) as relay:
        yield relay


@pytest.fixture
def table(windows, server, relay):
    table = Seated(windows, server, relay, challenge_s=30, protected_s=30)
    table.phone.evaluate(NOTE_NOTES)
    return table


def shows_online(phone, online):
    expect(phone.locator(f'[data-online="{str(online).lower()}"]')).to_be_attached()


def test_a_tap_counts_once_and_is_no_error_whether_it_or_its_answer_is_lost(table, relay):
    for fault in (relay.drop, relay.stall, relay.refuse):
        turn = table.open_a_claim()
        fault()
        table.tap("Cheat!")
        relay.mend()
        assert table.challenger_of(turn) == table.seat

    turn = table.until_the_phones_turn()
    table.phone.locator("[data-card]").last.tap()
    relay.lose_answers()
    table.tap("Play")
    table.shows(turn, "challenge")
    table.let_the_host_call()
    table.shows(turn + 1, "play")
    assert table.phone.evaluate("notes") == []


def test_a_silent_outage_is_noticed_with_no_tap_and_the_table_is_then_caught_up(table, relay):
    turn = table.open_a_claim()
    relay.drop()
    table.let_the_host_call()
    shows_online(table.phone, False)
    relay.mend()
    table.shows(turn + 1, "play")


def test_a_slow_link_keeps_its_socket(table, relay):
    relay.delay_s = (0.4, 0.4)
    closed = []
    table.sockets[0].on("close", closed.append)
    turn = table.open_a_claim()
    table.tap("Cheat!")
    table.shows(turn + 1, "play")
    assert table.challenger_of(turn) == table.seat
    assert closed == []


def test_a_phone_that_must_poll_outlives_more_outages_than_it_has_connections(
    windows, server, relay
):
    relay.websockets = False
    table = Seated(windows, server, relay, challenge_s=30)
    for _ in range(7):
        relay.drop()
        relay.mend()
        with table.phone.expect_response(lambda each: "/health" in each.url):
            table.phone.evaluate("dispatchEvent(new Event('online'))")
        table.keep_alive()
    turn = table.open_a_claim()
    table.phone.reload()
    table.shows(turn, "challenge")


def test_a_picture_that_hangs_is_asked_for_again(table):
    phone = table.phone
    phone.route("**/qr.svg?*", lambda route: None, times=1)
    table.tap("Menu")
    table.tap("Add a player")
    phone.get_by_role("dialog", name="Add a player").wait_for()
    table.tap("Invite")
    phone.wait_for_function("() => (document.querySelector('img.code') || {}).naturalWidth")
    assert phone.evaluate("notes") == []
