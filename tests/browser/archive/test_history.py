"""The history page."""

from playwright.sync_api import expect

from tests.browser.scenes.recap import history_of, many_games, short_story, stop_timers
from tests.browser.stage import PHONE


def test_each_player_has_their_all_time_figures(stage):
    page = history_of(short_story(short_story(stage)))
    expect(page.get_by_role("row", name="Fox").get_by_role("cell")).to_have_text(
        ["2", "0", "50%2 of 4", "–0 of 0"]
    )
    expect(page.get_by_role("row", name="Bear").get_by_role("cell")).to_have_text(
        ["2", "2", "100%2 of 2", "100%2 of 2"]
    )


def test_games_are_paged_newest_first_and_back_from_a_replay_keeps_the_page(stage):
    oldest = short_story(stage).view()["game"]
    page = history_of(many_games(stage, 20))
    games = page.locator(".game")
    expect(games).to_have_count(20)
    expect(games.first).to_have_attribute("href", f"/games/{stage.view()['game']}")
    expect(page.get_by_role("button", name="Newer")).to_be_disabled()

    page.get_by_role("button", name="Older").click()
    expect(games.first).to_have_attribute("href", f"/games/{oldest}")
    games.click()
    page.wait_for_selector(".replay")
    page.go_back()
    expect(page.get_by_text("Page 2 of 2")).to_be_visible()


def test_only_the_host_may_delete_and_a_double_tap_does_not_do_it(stage):
    guest = history_of(short_story(stage), PHONE, name="Bear")
    expect(guest.get_by_role("button", name="Delete")).to_have_count(0)

    host = history_of(stage, PHONE, name="Fox")
    stop_timers(host)
    host.get_by_role("button", name="Delete the history").click()
    yes = host.get_by_role("button", name="Yes, delete everything")
    yes.click(force=True)
    host.clock.run_for(1000)
    expect(yes).to_be_enabled()
    guest.reload()
    expect(guest.locator(".game")).to_have_count(1)

    yes.click()
    host.clock.resume()
    expect(host.get_by_text("No games yet")).to_be_visible()


def test_a_history_that_failed_to_load_can_be_asked_for_again(stage):
    def refuse_once(page):
        page.route("**/history.json?page=1", lambda route: route.fulfill(status=500), times=1)

    page = history_of(short_story(stage), prepare=refuse_once)
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".game")).to_contain_text("Bear won")


def test_a_damaged_game_is_left_out_and_the_page_says_so(stage):
    many_games(short_story(stage), 1)
    stage.database.sql.execute("UPDATE games SET summary = '{' WHERE number = 1")
    page = history_of(stage)
    expect(page.locator(".game")).to_have_count(1)
    expect(page.get_by_role("status")).to_contain_text("1 stored game on this page is damaged")
