"""The screens between games: one screen, few controls, and each thing in one place."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone.layout import FAULTS, redrawn, resize
from tests.browser.phone.page import caught_up, headline, seated, stopped_phone
from tests.browser.scenes.phone import (
    ANDROID,
    HANDS,
    LANDSCAPE,
    LONG_NAMES,
    TABLET,
    TRIO,
    button,
    crowded,
    dealt,
    full_table,
    opening,
    set_text_size,
    won,
)
from tests.browser.stage import SMALL_PHONE
from tests.evening import Device, token_of
from tests.languages import LANGUAGES

MOST_CONTROLS = 14
SCROLLS = """() => [document.documentElement, ...document.querySelectorAll("[data-scrolls]")]
  .some((part) => part.scrollHeight > part.clientHeight)"""


def controls(page):
    return page.locator("button, a, input, select").count()


def scrolls(page):
    redrawn(page)
    return page.evaluate(SCROLLS)


def deal_me_in(page):
    return page.get_by_role("switch", name="Deal me in")


def test_the_lobby_of_three_is_one_screen_of_few_controls_in_every_language(stage):
    """With no TV and no game played yet, it has all that it ever has to say."""
    stage.without_tv().join(*TRIO)
    for name in ("Fox", "Bear"):
        page = stage.phone(name, ANDROID)
        assert controls(page) <= MOST_CONTROLS
        for language, (own_name, *_) in LANGUAGES.items():
            page.get_by_role("banner").get_by_role("button").last.click()
            page.get_by_role("dialog").get_by_role("button", expanded=False).click()
            button(page, own_name).click()
            expect(page.locator("html")).to_have_attribute("lang", language)
            page.keyboard.press("Escape")
            expect(page.get_by_role("dialog")).to_have_count(0)
            assert not scrolls(stage.settle(page)), (name, language)


def test_twelve_seats_fit_one_screen_too_and_the_result_has_as_few_controls(stage):
    page = stage.join(*TRIO).add_bots(9).phone("Fox", ANDROID)
    for size in (TABLET, TABLET[::-1], ANDROID):
        resize(page, size)
        assert not scrolls(page), size
    caught_up(stage.deal().end(), page)
    assert controls(page) <= MOST_CONTROLS


@pytest.mark.parametrize(("language", "text"), [("de", 100), ("de", 200), ("pl", 200)])
def test_nothing_between_games_is_clipped_by_long_words_or_large_text(stage, language, text):
    host = LONG_NAMES[0]
    page = crowded(stage).phone(host, SMALL_PHONE, language=language)
    set_text_size(page, text)

    def check(*sizes):
        for size in (*sizes, SMALL_PHONE):
            resize(page, size)
            assert page.evaluate(FAULTS) == []

    def check_sheets(*selectors):
        for selector in selectors:
            was = page.locator("#sheet-title").all_text_contents()
            page.locator(selector).first.click()
            expect(page.locator("#sheet-title")).not_to_have_text(was)
            check()
        page.keyboard.press("Escape")

    check(LANDSCAPE, TABLET)
    check_sheets(".game-card", ".sheet .item", ".sheet .item")
    check_sheets(".game-card", ".sheet .item:last-child", ".sheet .item")
    check_sheets(".choice:last-child", ".sheet .item")
    check_sheets(".sitter.own", ".sheet .item")
    check_sheets(".sitter:not(.own)", ".sheet-body .button")
    check_sheets("li:last-child > .sitter")
    check_sheets(".tool.menu", ".sheet .item")
    caught_up(stage.deal().end(), page).locator(".person").first.wait_for()
    check()
    stage.must(host, "leave").must(stage.host, "lobby")
    page.locator(".door").wait_for()
    check()


def test_each_game_is_a_card_with_its_own_length(stage):
    page = opening(stage.join(*TRIO).add_bots(3).phone("Fox"), "Classic")
    cards = page.get_by_role("dialog").locator(".game-card")
    ranges = (stage.view()["ranges_s"][each] for each in ("classic", "payback", "showdown"))
    minutes = [f"{round(low / 60)}\u2013{round(high / 60)} min" for low, high in ranges]
    assert len(set(minutes)) > 1
    expect(cards.locator(".game-length")).to_have_text(minutes)


def test_payback_is_offered_to_the_host_after_a_first_classic_game_and_one_tap_takes_it(stage):
    host, bear = won(stage).phone("Fox"), stage.phone("Bear")
    expect(bear.get_by_text("Try Payback")).to_have_count(0)
    expect(opening(host, "Try Payback").get_by_text("Try Payback")).to_have_count(0)
    expect(bear.locator(".game-card")).to_contain_text("Payback")
    assert stage.view()["preset"] == "payback"


def test_a_second_tap_just_after_a_bot_has_sat_down_seats_nobody(stage):
    page = opening(stopped_phone(stage.join("Fox"), "Fox"), "Add", "Easy Pip")
    expect(page.get_by_text("Next game: 2 players")).to_be_visible()
    page.get_by_role("button", name="Easy").click(force=True)
    stage.settle(page).clock.run_for(1000)
    assert seated(stage) == ["Fox", "Pip"]
    opening(page, "Easy Lulu")
    expect(page.get_by_text("Next game: 3 players")).to_be_visible()


def test_deal_me_in_is_in_the_menu_of_someone_seated_and_on_the_screen_of_anyone_else(stage):
    page = stage.join(*TRIO).phone("Bear")
    expect(deal_me_in(page)).to_have_count(0)
    deal_me_in(opening(page, "Menu")).click()
    expect(deal_me_in(page)).not_to_be_checked()
    expect(deal_me_in(opening(page, "Close"))).to_be_visible()
    expect(deal_me_in(opening(page, "Menu").get_by_role("dialog"))).to_have_count(0)


def test_the_lid_warning_is_left_to_a_tv_and_ends_with_the_first_deal(stage):
    page = stage.join(*TRIO).phone("Fox")
    warning = page.get_by_text("shutting it stops the party")
    expect(warning).to_have_count(0)
    stage.must("Fox", "show", unseen=True)
    expect(warning).to_be_visible()
    caught_up(stage.deal(), page)
    caught_up(stage.must("Fox", "cancel"), page)
    expect(warning).to_have_count(0)


@pytest.mark.parametrize("then", ["ping", "lobby"])
def test_a_seat_that_a_bot_holds_is_taken_back_between_games(stage, then):
    dealt(stage).must("Fox", "give_to_bot", player=stage.id_of("Bear")).end().must("Fox", then)
    page = opening(stage.phone("Bear"), "Take it back")
    expect(page.get_by_text("Take it back")).to_have_count(0)
    assert not stage.deal(*HANDS).view()["seats"][1]["held"]


def test_a_table_full_of_bots_welcomes_a_guest_and_deals_them_in(stage):
    page = stage.join(*TRIO).add_bots(9).phone()
    page.get_by_label("Name").fill("Ann")
    expect(page.locator(".door")).not_to_contain_text("taken")
    expect(headline(opening(page, "Join"))).to_have_text("You are in!")
    expect(page.get_by_text("A bot gives you its seat")).to_be_visible()
    expect(stage.phone("Fox").get_by_text("Waiting for a seat: Ann")).to_be_visible()
    assert "Ann" in seated(stage.deal())


def test_a_guest_in_the_queue_is_offered_a_table_that_opens_while_they_wait(stage):
    page = stopped_phone(full_table(stage).deal().end().join("Owl"), "Owl")
    expect(page.get_by_role("heading", name="This table is full")).to_be_visible()
    code = stage.tables.open()
    Device(stage.tables, token_of("Ann"), table=code).act("join", name="Ann")
    page.clock.run_for(6000)
    expect(page.get_by_role("link", name=f"Go to table {code}")).to_contain_text("11 seats free")
