"""A match on the TV: its points, its final and its podium."""

import pytest
from playwright.sync_api import expect

from tests.browser.finding import RECAP, shown
from tests.browser.scenes import match as scenes
from tests.browser.scenes.match import after_two_games, won_by
from tests.browser.scenes.recap import WINNER_S, history_of, move_time
from tests.browser.scenes.tv import FRIENDS, still_tv
from tests.browser.tv.test_layout import WIDEST, Inspection
from tests.browser.tv.test_lobby import clocked_tv, pass_time

TRIO = ["Maya", "Sam", "Leo"]


def board(page):
    """Each row's name and points, from the top of the screen down."""
    return page.locator(".match-board li").evaluate_all("""(rows) => rows
      .map((row, index) => [index + parseFloat(row.style.transform.slice(11)) / 100, row])
      .sort(([one], [other]) => one - other)
      .map(([, row]) => [row.querySelector("bdi").textContent,
                         +row.querySelector(".match-points").textContent])""")


def test_a_match_is_played_to_its_podium_and_into_the_history(stage):
    page = still_tv(stage.join(*TRIO).join("Bea", watch=True), reduced_motion="reduce")
    title = page.get_by_role("heading", level=1)
    stage.must("Maya", "match", games=2)
    expect(shown(page, "Match · Game 1 of 2", exact=True)).to_be_visible()

    # Maya is ahead of two and out first: 4. Sam is ahead of one: 1.
    stage.deal("AS", "2S", "3S 3H").turn("AS").must("Maya", "skip_recap")
    expect(title).to_have_text("The final is next!")
    assert board(page) == [["Maya", 4], ["Sam", 1], ["Leo", 0]]

    stage.deal("2S 2H 9D", "AS QH", "3S 3H 4C", first=1)
    expect(page.locator(".tv-banner")).to_contain_text("The final")
    expect(page.locator(".tv-stage")).to_have_attribute("data-light", "final")
    stage.play("AS").move("Bea", "guess", lie=False).challenge("Maya").move_on().turn("3S")
    page.reload()
    expect(shown(page, "If it ended now, Sam would be champion", exact=True)).to_be_visible()

    # Doubled: Sam gains 8 and Leo 2.
    stage.turn("2S").turn("QH")
    standing = page.locator(".match-podium .match-name")
    move_time(stage, WINNER_S + 2)
    expect(standing).to_have_text(["Leo"])
    move_time(stage, 2)
    expect(standing).to_have_text(["Maya", "Leo"])
    expect(page.locator("main")).not_to_contain_text("Sam is the champion")
    move_time(stage, 4)
    expect(title).to_have_text("Sam is the champion!")
    expect(page.locator(".match-step")).to_have_text(["19 points", "24 points", "32 points"])
    spotter = page.get_by_role("main").filter(has_text="Best lie-spotter")
    move_time(stage, 2)
    while not spotter.count():  # The awards come one at a time.
        assert stage.view()["recap_ms_left"]
        move_time(stage, 2)
    expect(spotter).to_contain_text("Bea")
    move_time(stage, stage.view()["recap_ms_left"] / 1000 - 1)
    expect(page.locator(".match-lines bdi")).to_have_text(["Sam", "Maya", "Leo"])
    move_time(stage, 2)
    expect(page.locator("[data-screen=match] .match-podium")).to_be_visible()
    expect(page.get_by_role("button", name="Scan to join")).to_be_visible()

    past = history_of(stage)
    expect(past.get_by_role("heading", name="Champion: Sam", exact=True)).to_be_visible()
    expect(past.locator(".match .game")).to_have_count(2)
    past.get_by_role("link", name="Sam Reigning champion").click()
    expect(past.locator(".card-titles")).to_have_text("1 title")


def test_points_are_counted_on_before_anyone_changes_places(stage):
    stage.join(*TRIO).must("Maya", "match", games=5).deal("AS", "2S", "3S 3H").turn("AS")
    stage.deal("2S 2H", "AS", "3S", first=1).turn("AS")
    page = clocked_tv(stage)
    page.emulate_media(reduced_motion="no-preference")
    stage.must("Maya", "skip_recap")
    page.wait_for_selector(".match-board")
    seen = [board(page)]
    while not page.locator(".match-settled").count():
        page.clock.run_for(200)
        seen.append(board(stage.settle(page)))
    assert seen[0] == [["Maya", 4], ["Sam", 1], ["Leo", 0]]
    assert [["Maya", 4], ["Sam", 3], ["Leo", 1]] in seen
    assert seen[-1] == [["Sam", 5], ["Maya", 4], ["Leo", 1]]
    expect(page.get_by_role("img", name="up 1")).to_have_count(1)


def test_within_a_match_the_recap_is_brief_and_whoever_sits_out_keeps_a_row(stage):
    after_two_games(stage).must("Priya", "watch")
    page = still_tv(stage.deal().end().wait(WINNER_S + 16), reduced_motion="reduce")
    expect(page.get_by_role("region", name=RECAP)).to_have_count(1)
    move_time(stage, 2)
    expect(page.locator(".match-board li")).to_have_count(len(FRIENDS))
    expect(page.locator(".match-board li", has_text="Priya").locator(".match-gain")).to_be_empty()


def test_a_match_by_the_clock_shows_its_time_and_its_last_lap(stage):
    stage.join(*TRIO).must("Maya", "match", minutes=30).deal("AS", "2S", "3S")
    page = clocked_tv(stage)
    expect(shown(page, "30 min left")).to_be_visible()
    pass_time(stage, page, 600)
    expect(shown(page, "20 min left")).to_be_visible()
    page.clock.resume()
    stage.turn("AS").wait(29 * 60).deal("AS 5S 6S", "2S 7S", "3S 8S").turn("AS")
    page.reload()
    expect(shown(page, "The final · 3 min left")).to_be_visible()
    stage.wait(600)
    page.reload()
    expect(page.locator(".tv-programme")).not_to_contain_text("left")
    expect(shown(page, "Last lap! If it ended now")).to_be_visible()


@pytest.mark.parametrize(("seats", "language"), [(3, "es"), (7, "fr"), (12, "de")])
def test_every_screen_of_a_match_fits_with_the_widest_names(stage, seats, language):
    host = WIDEST[0]
    after_two_games(stage, 3, WIDEST[:seats]).must(host, "skip_recap")
    inspection = Inspection(stage, language=language)
    inspection.look("before the final")
    stage.must(host, "lobby")
    inspection.look("lobby")
    stage.deal()
    inspection.look("the final")
    won_by(stage.must(host, "cancel"), 2).wait(WINNER_S)
    for seconds in (scenes.CHAMPION, 6, 9, 5, 10):
        move_time(stage, seconds)
        inspection.look(f"after {seconds} s more")
    assert inspection.faults == []
