"""The history page."""

import pytest
from playwright.sync_api import expect

from cheatparty.bots.cast import CAST
from tests.browser.finding import shown
from tests.browser.scenes.household import card_of, next_evening
from tests.browser.scenes.phone import opening
from tests.browser.scenes.recap import history_of, many_games, replay_of, short_story, stop_timers
from tests.browser.stage import PHONE

FOCUSED = "[...document.querySelectorAll('a, button')].indexOf(document.activeElement)"


def panel(page, title):
    return page.locator(".card-panel", has_text=title)


def card_id(stage, name):
    return stage.tables.household.named(name)[0].id


def test_a_card_tells_of_wins_lies_and_rivals_and_a_name_stays_text(stage, any_feat_is_a_record):
    short_story(short_story(stage)).tables.rename_member(card_id(stage, "Fox"), "<i>Fox</i>")
    page = card_of(stage, "Bear")
    expect(shown(panel(page, "Wins"), "Classic 2 of 2", exact=True)).to_be_visible()
    expect(panel(page, "Poker face").locator(".share-figure")).to_have_text(
        ["2 of 6", "2 of 2", "2 of 2"]
    )
    expect(panel(page, "Sees through").locator("li")).to_have_text("<i>Fox</i>2 times")
    expect(panel(page, "Gets caught by")).to_contain_text("Nobody yet")
    expect(page.locator(".is-record h4")).to_have_text(["Sharpest eye"])
    expect(page.locator(".is-unmet")).to_have_count(len(CAST))
    expect(page.get_by_role("button", name="Forget")).to_have_count(0)


def test_forgetting_a_member_says_what_stays_and_passes_their_records_on(
    stage, any_feat_is_a_record
):
    page = card_of(short_story(stage), "Hare", PHONE, local=True)
    card = page.url
    page.get_by_role("button", name="Forget Hare").click()
    expect(page.get_by_role("group")).to_contain_text("Past games stay, without the name")
    page.get_by_role("button", name="Yes, forget").click()
    expect(page.locator(".member bdi")).to_have_text(["Bear", "Fox"])
    expect(page.locator(".plaque", has_text="Biggest lie")).to_contain_text("Bear")
    page.get_by_role("link", name="against Fox, Someone").click()
    expect(shown(page, "Someone")).to_be_visible()
    expect(page.get_by_role("main")).not_to_contain_text("Hare")
    page.goto(card)
    expect(page.get_by_role("status")).to_contain_text("any more")


def test_the_owner_renames_a_member_and_merges_their_card(stage):
    page = card_of(next_evening(short_story(stage)), "Hare", PHONE, local=True)
    page.get_by_role("button", name="Rename").click()
    for name, outcome in (("bear", "Bear already has a card"), ("Harriet", "Forget Harriet")):
        page.get_by_label("New name").fill(name)
        page.get_by_role("button", name="Save", exact=True).click()
        expect(page.get_by_role("article")).to_contain_text(outcome)
    opening(page, "Merge into", "Fox", "Yes, merge")
    expect(page.get_by_role("heading", name="Fox")).to_be_visible()
    expect(shown(page, "2 games")).to_be_visible()


def test_a_replay_and_a_card_lead_back_to_the_pages_that_they_came_from(stage):
    short_story(stage)
    many_games(stage, 19).join(*"ABCDEFGHJ").deal().end().must("A", "leave")
    page = history_of(stage.join("Zed").deal().end())
    expect(page.get_by_role("link", name="Watch")).to_have_count(20)
    expect(page.get_by_role("button", name="Newer")).to_be_disabled()
    page.get_by_role("button", name="Older").click()
    page.get_by_role("button", name="More").click()
    oldest, last = page.get_by_role("link", name="Bear won"), page.locator(".member")
    expect(last).to_have_count(1)
    for link, opened in ((oldest, ".replay"), (last, ".member-card")):
        link.click()
        page.wait_for_selector(opened)
        page.get_by_role("link", name="History").click()
        expect(link).to_be_focused()
    oldest.click()
    page.get_by_role("slider").wait_for()
    page.go_back()
    expect(page.get_by_text("Page 2 of 2")).to_have_count(2)


def test_a_card_opens_without_loading_the_page_again_and_back_and_forward_follow(stage):
    page = history_of(short_story(stage))
    page.evaluate("window.isTheSamePage = true")
    page.locator("a.member", has_text="Fox").click()
    expect(page.get_by_role("heading", name="Fox")).to_be_visible()
    page.go_back()
    expect(page.locator(".history")).to_be_visible()
    expect(page).to_have_title("History · Cheat Party")
    page.go_forward()
    expect(page.get_by_role("heading", name="Fox")).to_be_visible()
    assert page.evaluate("window.isTheSamePage")
    page.reload()
    expect(page.get_by_role("heading", name="Fox")).to_be_visible()


def test_a_replay_opens_in_place_and_back_returns_to_its_link(stage):
    page = history_of(many_games(short_story(stage), 12), PHONE)
    page.evaluate("window.isTheSamePage = true")
    oldest = page.get_by_role("link", name="Bear won")
    oldest.click()
    expect(page).to_have_title("Replay · Cheat Party")
    page.get_by_role("button", name="Next lie").click()
    page.go_back()
    expect(oldest).to_be_focused()
    expect(oldest).to_be_in_viewport()
    assert page.evaluate("window.isTheSamePage")

    stage.tables.delete_history()
    oldest.click()
    expect(page.get_by_role("heading", name="No replay here")).to_be_visible()


def test_a_doubled_tap_on_history_does_not_go_on_to_the_table(stage):
    page = replay_of(short_story(stage), PHONE)
    page.get_by_role("button", name="Step forward").dblclick()
    expect(page.get_by_role("heading", name="Bear says two 2s")).to_be_visible()
    page.get_by_role("link", name="History").dblclick()
    expect(page.get_by_role("link", name="Bear won")).to_be_focused()


@pytest.mark.parametrize("place", [(250, 565), (130, 612), (300, 612)])
def test_a_doubled_tap_on_a_game_does_not_work_the_replays_controls(stage, place):
    page = history_of(many_games(short_story(stage), 12), PHONE, has_touch=True)
    game = page.get_by_role("link", name="Bear won")
    game.evaluate("(link, y) => scrollBy(0, link.getBoundingClientRect().top + 20 - y)", place[1])
    page.evaluate("""() => addEventListener("click", (click) => {
      Object.defineProperty(click, "timeStamp", { value: 0 });
    }, true)""")
    stop_timers(page)
    page.touchscreen.tap(*place)
    page.get_by_role("slider").wait_for()
    page.touchscreen.tap(*place)
    expect(page.get_by_role("slider")).to_have_value("0")
    expect(page.get_by_role("button", name="Pause")).to_have_count(0)


def test_choosing_a_language_closes_the_list_of_them(stage):
    page = replay_of(short_story(stage), PHONE)
    page.get_by_role("button", name="Language").dblclick()
    page.get_by_role("button", name="Deutsch").press("Enter")
    expect(page.get_by_role("button", name="Sprache")).to_be_focused()
    expect(page.get_by_role("button", name="English")).to_have_count(0)


def test_a_remotes_arrows_reach_every_control_and_the_foot_of_a_card(stage):
    page = history_of(many_games(short_story(stage), 5), local=True)

    def reached(key, presses):
        for _ in range(presses):
            page.keyboard.press(key)
            yield page.evaluate(FOCUSED)

    controls = page.locator("a, button").count()
    assert set(reached("ArrowRight", controls)) == set(range(controls))
    upwards = list(reached("ArrowUp", 12))
    assert upwards == sorted(upwards, reverse=True)
    assert (upwards[0] > 5, upwards[-1], page.evaluate("scrollY")) == (True, 0, 0)
    list(reached("ArrowDown", 1))
    page.keyboard.press("Enter")
    page.get_by_role("article").wait_for()
    list(reached("ArrowDown", 5))
    expect(page.get_by_role("button", name="Forget")).to_be_focused()


def test_only_the_owner_may_delete_and_a_double_tap_does_not_do_it(stage):
    guest = history_of(short_story(stage), PHONE, name="Fox")
    expect(guest.get_by_role("button", name="Delete")).to_have_count(0)

    host = history_of(stage, PHONE, local=True)
    stop_timers(host)
    host.get_by_role("button", name="Delete the history").click()
    yes = host.get_by_role("button", name="Yes, delete everything")
    yes.click(force=True)
    host.clock.run_for(1000)
    expect(yes).to_be_enabled()
    guest.reload()
    expect(guest.get_by_role("link", name="Watch")).to_have_count(1)

    yes.click()
    host.clock.resume()
    expect(host.get_by_text("No games yet")).to_be_visible()


def test_a_history_that_failed_to_load_can_be_asked_for_again(stage):
    def refuse_once(page):
        page.route("**/history.json", lambda route: route.fulfill(status=500), times=1)

    page = history_of(short_story(stage), prepare=refuse_once)
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("link", name="Watch")).to_contain_text("Bear won")


def test_a_damaged_game_is_left_out_and_the_page_says_so(stage):
    many_games(short_story(stage), 1)
    stage.database.sql.execute("UPDATE games SET summary = '{' WHERE number = 1")
    page = history_of(stage)
    expect(page.get_by_role("link", name="Watch")).to_have_count(1)
    expect(page.get_by_role("status")).to_contain_text("1 stored game on this page is damaged")
