"""The whole product: a real server, a TV, and three phones on an insecure origin."""

import pytest
from playwright.sync_api import expect

from tests.browser.guests import Guest, open_tv, scan

NAMES = ("Ada", "李小龍", "Zoë 🦊")

NOTE_VERDICTS = """() => {
  window.verdicts = new Set();
  new MutationObserver(() => {
    const stamp = document.querySelector("[data-verdict]");
    if (stamp) verdicts.add(stamp.dataset.verdict);
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def without_websockets(page):
    page.add_init_script("window.WebSocket = function () { throw new Error('blocked'); }")


@pytest.fixture
def tv(windows, server):
    return open_tv(windows, server)


@pytest.fixture
def guests(windows, server, tv):
    """They scan the TV and the host deals. The last one's WebSockets fail, so it polls."""
    url = scan(tv)
    assert url == f"{server.origin}/"
    tv.set_viewport_size({"width": 640, "height": 360})  # With no GPU, each pixel costs.
    guests = [Guest(windows, url, name) for name in NAMES[:2]]
    guests.append(Guest(windows, url, NAMES[2], without_websockets))
    assert not guests[0].page.evaluate("isSecureContext")
    for name in NAMES:
        expect(tv.get_by_text(name).first).to_be_visible()
    # A long window, so that a slow machine cannot miss it.
    server.connect(guests[0].token).must("rules", rules={"challenge_s": 30})
    guests[0].tap("Start")
    guests[0].tap("Skip to the deal")
    return guests


def next_turn(server, guests, turn):
    """Once every phone shows this turn: who plays it, the others, and its rank."""
    for guest in guests:
        guest.shows(phase="play", turn=turn)
    view = server.connect().view
    player = guests[view["to_play"]]
    return player, [guest for guest in guests if guest is not player], view["ranks"][0]


def test_from_a_scanned_qr_code_to_a_winner_on_the_tv(server, tv, guests):
    tv.evaluate(NOTE_VERDICTS)
    liar, others, _ = next_turn(server, guests, 1)
    dealt = liar.hand()
    assert len({card for guest in guests for card in guest.hand()}) == 52
    liar.play(dealt[-2:])
    others[0].tap("Cheat!")
    tv.wait_for_function("() => verdicts.has('lie')")
    next_turn(server, guests, 2)
    assert liar.hand() == dealt

    # Nobody goes out before someone has held the rank, played it, and been doubted in vain.
    turn, cleared = 2, False
    while True:
        player, others, rank = next_turn(server, guests, turn)
        hand, turn = player.hand(), turn + 1
        true = [card for card in hand if card[0] == rank]
        if true and not cleared:
            player.play(true)
            others[1].tap("Cheat!")
            tv.wait_for_function("() => verdicts.has('truth')")
            next_turn(server, guests, turn)
            assert set(true) <= set(others[1].hand())
            cleared = True
            continue
        cards = hand[:9] if cleared else hand[-1:]
        player.play(cards)
        for other in others:
            other.tap("Let it go")
        if cards == hand:
            break

    assert cleared
    expect(tv.locator(".winner").first).to_contain_text(player.name)
    guests[0].tap("Start")
    next_turn(server, guests, turn)


def test_after_a_kill_every_screen_comes_back_untouched_and_the_host_resumes(server, tv, guests):
    player, others, _ = next_turn(server, guests, 1)
    player.play(player.hand()[-1:])
    hands = [guest.hand() for guest in guests]
    server.kill()
    for guest in guests:
        guest.shows(online="false")

    server.start()
    expect(tv.locator('[data-phase="challenge"][data-paused="true"]')).to_be_attached()
    for guest in guests:
        guest.shows(online="true", phase="challenge")
    assert [guest.hand() for guest in guests] == hands
    assert server.connect().view["ms_left"] == 2 * 30_000  # It is a taught lap.

    guests[0].tap("Resume")
    others[0].tap("Cheat!")
    next_turn(server, guests, 2)
    hand = player.hand()
    assert len(hand) == 18
    player.page.reload()
    player.shows(phase="play")
    assert player.hand() == hand
