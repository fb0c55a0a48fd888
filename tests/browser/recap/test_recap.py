"""The recap on the TV, and a player's own figures on their phone."""

from playwright.sync_api import expect

from tests.browser.finding import RECAP
from tests.browser.scenes.recap import (
    AWARDS,
    CHART,
    SECOND_MOMENT,
    WINNER_S,
    hold_time,
    move_time,
    recap_at,
    recap_payback,
    short_story,
    stop_timers,
)


def faces(page, selector=".spread-card"):
    return page.locator(selector).evaluate_all("(cards) => cards.map((card) => card.dataset.face)")


def test_the_recap_tells_its_story_unaided_and_then_gives_way(stage):
    tv = stage.tv(reduced_motion="reduce")
    stop_timers(tv)
    move_time(short_story(stage), WINNER_S + 1)
    for title, until_next_ms in [
        ("The truth comes out", 4000),
        ("The costliest wrong call", 4500),
        ("The boldest lie", 4500),
        ("Out on a lie", 4500),
        ("Cards in hand", 5000),
        ("The awards", 7000),
    ]:
        expect(tv.get_by_role("heading", name=title, exact=True)).to_be_visible()
        tv.clock.run_for(until_next_ms)
    expect(tv.get_by_role("region", name=RECAP)).to_have_count(0)


def test_a_tv_opened_late_lands_on_the_same_moment_with_its_false_cards_marked(stage):
    tv = recap_at(short_story(stage), SECOND_MOMENT)
    recap = tv.get_by_role("region", name=RECAP)
    for words in ("Three 3s", "Got through!", "Hare risked picking up 3 cards.", "forced lie"):
        expect(recap).to_contain_text(words)
    assert faces(tv, ".is-marked") == ["9H", "TC", "QS"]

    move_time(stage, 4.5)
    expect(recap).to_contain_text("A lie by choice")
    assert (faces(tv), faces(tv, ".is-marked")) == (["8D", "JC"], ["JC"])


def test_the_chart_leads_each_line_to_its_character_and_marks_both_challenges(stage):
    tv = recap_at(short_story(stage), CHART)
    expect(tv.locator(".recap-ends bdi")).to_have_text(["Fox", "Hare", "Bear"])
    expect(tv.locator(".recap-ends .character")).to_have_count(3)
    expect(tv.locator(".recap-ends li").nth(1)).to_contain_text("rose to 10 and ended with 5")
    # Ten cards is the top of the plot: Hare's wrong call on play 2 of 8, then Fox's lie on play 4.
    marks = tv.locator(".recap-plot .recap-mark").evaluate_all(
        "(all) => all.map((mark) => [mark.style.left, mark.style.top, mark.matches('.is-lie')])"
    )
    assert marks == [["25%", "0%", False], ["50%", "30%", True]]


def test_a_phone_shows_its_own_figures_but_keeps_its_awards_until_the_tv_does(stage):
    phone = short_story(stage).phone("Fox", prepare=hold_time)
    expect(phone.locator(".own-figures dd")).to_have_text(["1 of 2", "0 of 0", "1", "1", "1", "4"])
    expect(phone.locator(".own-award")).to_have_count(0)
    move_time(stage, WINNER_S + AWARDS)
    expect(phone.locator(".own-award")).to_have_text(
        ["Liar by choice 1 lie of 2 was not forced", "Card collector Picked up 4 cards"]
    )


def test_someone_who_sits_down_after_the_game_has_no_figures_and_no_part_in_the_recap(stage):
    phone = short_story(stage).join("Owl").phone("Owl")
    expect(phone.get_by_text("Bear wins").first).to_be_attached()
    expect(phone.locator(".own-figures")).to_have_count(0)
    expect(recap_at(stage, 1).locator(".recap bdi")).to_have_text(["Fox", "Bear", "Hare"])


def test_a_game_with_little_to_tell_has_fewer_slides(stage):
    stage.join("Fox", "Bear", "Hare").deal("AS 5S", "2S", "3S").turn("AS")
    tv = recap_at(stage.end(), 1)
    expect(tv.get_by_role("region", name=RECAP)).to_contain_text("Nobody told a single lie.")
    expect(tv.locator(".recap-progress > span")).to_have_count(2)


def test_a_moment_tells_what_was_paid_back_and_swept_away(stage):
    outcome = recap_payback(stage).locator(".recap-outcome")
    expect(outcome).to_contain_text("Bear picked up 6 cards. Hare handed over 2 more.")
    expect(outcome).to_contain_text("2 cards were swept away.")
