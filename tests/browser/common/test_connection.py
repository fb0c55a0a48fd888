"""How a page keeps its connection and its token, and gets them back."""

from playwright.sync_api import expect

from tests.browser.stage import ORIGIN


def seated_phone(stage):
    stage.join("Fox", "Bear", "Hare").deal("AS 5S", "2S 6S", "3S")
    return stage.phone("Bear", prepare=lambda page: page.clock.install())


def test_a_phone_whose_socket_died_unnoticed_is_back_within_a_second_of_waking(stage):
    phone = seated_phone(stage)
    phone.clock.pause_at(phone.evaluate("Date.now() / 1000 + 600"))
    stage.deafen(phone)
    stage.play("5S")
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    for _ in range(10):  # The page's clock moves only here: one second in all.
        phone.clock.run_for(100)
        phone.wait_for_timeout(50)
    expect(phone.locator('[data-phase="challenge"][data-online="true"]')).to_be_attached()


def test_a_tap_that_names_no_turn_is_not_sent_later(stage):
    phone = stage.join("Fox").phone("Fox")
    phone.get_by_role("button", name="Add").tap()
    phone.get_by_role("dialog").wait_for()
    stage.cut(phone)
    expect(phone.locator('[data-online="false"]')).to_be_attached()
    phone.get_by_role("button", name="Hard").tap()
    stage.mend(phone)
    expect(phone.locator('[data-online="true"]')).to_be_attached()
    phone.get_by_role("button", name="Easy").tap()
    expect(phone.get_by_text("Next game: 2 players")).to_be_visible()
    assert [seat["level"] for seat in stage.view()["seats"]] == [None, "rookie"]


def test_the_seat_outlives_the_cookie_or_the_storage(stage):
    phone = seated_phone(stage)
    for forget in (phone.context.clear_cookies, lambda: phone.evaluate("localStorage.clear()")):
        forget()
        phone.reload()
        expect(phone.locator('[data-card="6S"]')).to_be_visible()


def test_a_page_left_open_reloads_when_the_server_has_been_upgraded(stage):
    phone = seated_phone(stage)
    newer = {"assets": "static/newer/"}
    stage.cut(phone)
    phone.route(f"{ORIGIN}/health", lambda route: route.fulfill(json=newer), times=1)
    with phone.expect_event("load"):
        stage.mend(phone, settle=False)
    expect(phone.locator('[data-card="6S"]')).to_be_visible()


def test_after_a_change_of_address_each_seat_is_one_tap_to_ask_for_and_one_to_approve(stage):
    """At the new address no phone has its token, and the host's seat is the computer's to give."""
    hands = {"Fox": "5S", "Bear": "6S", "Hare": "3S"}
    stage.join(*hands).deal("AS 5S", "2S 6S", "3S").sleep(*hands)
    laptop, phones = stage.tv(), {name: stage.phone() for name in hands}
    for name, phone in phones.items():
        phone.get_by_role("button", name=f"I am {name}").tap()
        expect(phone.locator(".request-number")).to_be_visible()
    laptop.get_by_role("button", name="Approve").click()
    for name in ("Bear", "Hare"):
        request = phones["Fox"].locator(".request", has_text=name)
        request.get_by_role("button", name="Approve").tap()
    for name, card in hands.items():
        expect(phones[name].locator(f'[data-card="{card}"]')).to_be_visible()
    assert stage.view()["host"] == "Fox"
