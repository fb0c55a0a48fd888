"""A mixed match, on the phones and the TV together: choosing it, the pick, and the title cards."""

from playwright.sync_api import expect

from tests.browser.finding import shown
from tests.browser.phone.layout import faults_when_cramped
from tests.browser.scenes.match import picker, time_to_pick, won_by
from tests.browser.scenes.phone import TRIO, opening, sharing, starting
from tests.browser.scenes.recap import history_of, move_time
from tests.browser.scenes.tv import still_tv
from tests.browser.tv.test_layout import WIDEST, Inspection


def test_whoever_is_last_picks_while_the_room_watches_and_the_final_is_a_showdown(stage):
    host = opening(stage.join(*TRIO).phone("Fox"), "Mixed match")
    expect(host.get_by_role("button", name="Mixed match", pressed=True)).to_be_visible()

    won_by(stage, 0).must("Fox", "skip_recap")
    hare, tv = stage.phone("Hare"), still_tv(stage, reduced_motion="reduce")
    expect(host.get_by_role("button", name="Start game 2")).to_contain_text("Hare is picking")
    expect(opening(host, "Start game 2").get_by_role("dialog")).to_contain_text("not picked yet")
    opening(host, "Cancel")
    expect(shown(tv, "Hare is picking")).to_be_visible()
    expect(tv.locator(".tv-picking li .shout")).to_have_text(["Payback", "Bluff", "British"])
    expect(opening(hare, "Bluff").locator(".next-game .game-card")).to_have_count(1)
    expect(shown(tv, "One rank for the whole pile")).to_be_visible()
    expect(host.locator(".game-card")).to_contain_text("Bluff")

    stage.deal()
    expect(shown(tv, "Game 2 of 3")).to_be_visible()
    move_time(stage, 5)
    expect(tv.locator(".tv-opening")).to_have_count(0)
    stage.end().must("Fox", "skip_recap")
    for card in (tv.locator(".tv-title-card"), hare.locator(".next-game")):
        expect(card).to_contain_text("The final")
        expect(card).to_contain_text("Showdown")
    stage.deal()
    for page in (tv, hare):
        dishes = (
            page.get_by_role("listitem").filter(has_text="point").get_by_role("img", name="dishes")
        )
        expect(dishes.first).to_have_accessible_name("6 dishes left")


def test_a_sharer_picks_on_the_hosts_phone_and_with_no_tv_the_deal_names_the_game(stage):
    time_to_pick(stage.without_tv(), TRIO).must("Fox", "lobby").sleep("Fox", "Hare")
    page = sharing(stage, "Fox", "Hare")
    expect(page.get_by_role("heading", name="Hare, pick the next game!")).to_be_visible()
    assert faults_when_cramped(page) == []
    expect(opening(page, "British").get_by_role("heading", name="Next up")).to_be_visible()
    starting(page, "Start game 2")
    expect(page.locator(".notes")).to_contain_text("British · Claim the same rank")


def test_the_pick_and_the_title_card_fit_the_tv_with_the_widest_names(stage):
    inspection = Inspection(time_to_pick(stage, WIDEST), language="de")
    inspection.look("picking")
    stage.must(picker(stage), "pick", preset="british")
    inspection.look("picked")
    assert inspection.faults == []


def test_the_history_says_why_a_champion_is_above_someone_with_more_points(stage):
    stage.join(*TRIO).must("Fox", "match", games=4, mix=True)
    for _ in range(3):
        stage.deal("AS", "2S 3S", "4S 5S 6S")
        stage.turn("AS", stage.view()["ranks"][0])
    stage.deal()
    stage.lose_a_round("Fox", pie=True).lose_a_round("Bear", pie=True)
    scores = history_of(stage).get_by_role("list", name="Points").get_by_role("listitem")
    expect(scores).to_have_text(["Hare 8 (won the final)", "Fox 12", "Bear 5"])
