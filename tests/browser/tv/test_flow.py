"""At a quick table the TV says what just happened, and who is being waited for."""

import pytest
from playwright.sync_api import expect

from tests.browser.finding import shown
from tests.browser.scenes.tv import FRIENDS, HANDS, about_to_win, huge_pile, quick_table, still_tv


def bar_of(page):
    """How full the bar is, and the milliseconds until it is empty."""
    return page.locator(".tv-bar i").evaluate(
        "({ style }) => [+style.getPropertyValue('--share'), parseFloat(style.animationDuration)]"
    )


def test_what_just_happened_is_told_through_the_next_claim_and_after_a_reload(stage):
    page = quick_table(stage).tv()
    expect(shown(page, "Sam said two 3s", exact=True)).to_be_visible()
    stage.challenge("Maya").move_on().play("5H")
    expect(page.get_by_role("heading", name="One five", exact=True)).to_be_visible()
    expect(shown(page, "Maya called wrong, and took 3 cards", exact=True)).to_be_visible()
    expect(page.locator(".tv-seat", has_text="Maya").locator(".tv-took")).to_have_text("+3")


def test_a_waiting_play_shows_no_count_and_hurries_the_bar_from_where_it_was(stage):
    page = still_tv(quick_table(stage))
    assert bar_of(page) == [1, 5000]
    stage.wait(1).move("Leo", "play_next", cards=["5H", "5C"])
    expect(page.locator(".tv-next-play .card-back")).to_have_count(1)
    expect(page.locator(".tv-seat", has_text="Leo")).to_contain_text("ready")
    assert bar_of(page) == pytest.approx([0.8, 2000])
    stage.move_on()
    expect(page.get_by_role("heading", name="Two fives")).to_have_text("Two 5s")
    expect(page.locator(".tv-next-play")).to_have_count(0)


def test_a_slow_player_is_nudged_and_then_the_room_is_told_what_it_can_do(stage):
    page = quick_table(stage).move_on().tv()
    stage.wait(15.1)
    expect(shown(page, "Psst, Leo! It’s your turn", exact=True)).to_be_visible()
    stage.wait(15)
    expect(shown(page, "play for Leo")).to_be_visible()


def test_votes_to_deal_and_to_resume_are_counted(stage):
    page = stage.join(*FRIENDS).wait(31).must("Sam", "vote").tv()
    needed = stage.view()["votes"]["needed"]
    expect(shown(page, f"or vote by phone: 1 of {needed}")).to_be_visible()
    stage.deal().must("Maya", "pause").wait(31)
    expect(shown(page, f"to resume: 0 of {needed}")).to_be_visible()


def test_the_lobby_says_how_long_a_game_will_take(stage):
    page = stage.join(*FRIENDS).tv()
    length = page.locator(".tv-rules strong").last
    expect(length).to_contain_text("min a game")
    before = length.inner_text()
    stage.rules(ending="places")
    expect(length).not_to_have_text(before)


@pytest.mark.parametrize(
    ("table", "stakes", "words"),
    [
        (lambda stage: stage.join(*FRIENDS).deal(*HANDS).play("AS"), "small", "1 card at stake"),
        (huge_pile, "huge", "23 cards at stake"),
        (
            lambda stage: about_to_win(stage, "5H QS"),
            "last",
            "It all hangs on this! 5 cards at stake",
        ),
    ],
)
def test_a_call_opens_a_face_off_that_grows_with_the_stakes(stage, table, stakes, words):
    page = still_tv(table(stage).challenge("Sam"))
    expect(page.locator(".tv-face-off")).to_have_attribute("data-stakes", stakes)
    expect(page.locator(".tv-star[data-mark=right] .tv-plate")).to_have_text("Sam")
    expect(shown(page, words, exact=True)).to_be_visible()
    expect(page.locator(".card-face")).to_have_count(0)
