"""Playing ahead, and a table that nobody can hold up."""

from playwright.sync_api import expect

from tests.browser.finding import shown
from tests.browser.phone.page import (
    RECORD_BUZZES,
    caught_up,
    headline,
    note,
    picked,
    stopped_phone,
)
from tests.browser.scenes.phone import TRIO, button, card, dealt, opening, pick


def test_the_next_player_plays_ahead_with_the_same_button_and_gets_no_buzz(stage):
    page = dealt(stage, preset="british").play("AS", "7").phone("Bear")
    page.evaluate(RECORD_BUZZES)
    expect(shown(page, "you are next")).to_be_visible()
    pick(page, "2S 7H")
    opening(page, "8, eights", "Play two 8s")
    expect(button(page, "Ready: two 8s")).to_be_disabled()
    expect(button(page, "Cheat!")).to_be_disabled()
    pick(page, "2S")
    expect(note(page)).to_have_text("Your play is already waiting.")

    stage.wait(3.3)
    expect(headline(page)).to_have_text("You: two 8s")
    assert (stage.table.scene.game.pile, picked(page)) == (("AS", "2S", "7H"), "")
    assert page.evaluate("buzzes") == []


def test_a_waiting_play_shows_after_a_reload_and_stays_picked_when_a_call_cancels_it(stage):
    page = dealt(stage).play("AS").move("Bear", "play_next", cards=["7H", "QD"]).phone("Bear")
    expect(button(page, "Ready: two 2s")).to_be_visible()
    stage.challenge("Hare").move_on()
    expect(button(page, "Play two 2s")).to_be_enabled()
    assert picked(page) == "7H QD"


def test_a_play_sent_just_as_the_window_runs_out_is_still_made(stage):
    page = dealt(stage).play("AS").phone("Bear")
    pick(page, "2S")
    with stage.lagging(page):
        opening(page, "Play one 2")
        stage.move_on()
    expect(headline(page)).to_have_text("You: one 2")


def test_a_pass_can_be_sent_ahead(stage):
    page = opening(dealt(stage, preset="bluff").play("AS", "9").phone("Bear"), "Pass")
    expect(button(page, "Ready to pass")).to_be_visible()
    assert stage.wait(3.3).view()["passed"] == [1]


def test_a_tap_meant_for_the_old_claim_never_calls_the_new_one(stage):
    page = stopped_phone(dealt(stage).play("AS").move("Bear", "play_next", cards=["QD"]), "Hare")
    caught_up(stage.wait(3.3), page)
    button(page, "Cheat!").click(force=True)
    expect(note(page)).to_have_text("Too late: that play is over.")
    assert stage.view()["reveal"] is None
    page.clock.run_for(1000)
    button(page, "Cheat!").click()
    expect(headline(page)).to_have_text("You called “Cheat!”")


def test_a_slow_player_is_nudged_then_played_for_and_their_picks_are_cleared(stage):
    slow, bear = dealt(stage).phone("Fox"), stage.phone("Bear")
    slow.evaluate(RECORD_BUZZES)
    pick(slow, "KD KS")
    stage.wait(15.1)
    expect(shown(slow, "Everyone is waiting for you")).to_be_visible()
    assert len(slow.evaluate("buzzes")) == 1
    expect(button(bear, "Let a bot play for Fox")).to_have_count(0)
    stage.wait(15)
    opening(bear, "Let a bot play for Fox")
    expect(headline(slow)).to_contain_text("You:")
    assert picked(slow) == ""


def test_a_touch_anywhere_takes_a_seat_back_from_the_bot_that_holds_it(stage):
    page = dealt(stage).phone("Fox")
    for bears, hares in (("2S", "4C"), ("2H", None)):
        stage.wait(30.1).move("Bear", "play_for").move_on()
        if hares:
            stage.turn(bears).turn(hares)
    expect(page.get_by_text("Touch the screen")).to_be_visible()
    headline(page).tap()
    expect(page.get_by_text("Touch the screen")).to_have_count(0)
    assert stage.view("Fox")["you"]["standing"] == "playing"


def test_the_table_votes_to_deal_and_to_resume_without_its_host(stage):
    page = stage.join(*TRIO).wait(31).phone("Bear")
    expect(opening(page, "Vote to deal").get_by_text("if nobody objects")).to_be_visible()
    expect(button(opening(page, "Not yet"), "Not yet")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("status").filter(has_text="Votes: 0")).to_contain_text("Not yet: Bear")
    opening(page, "Vote to deal")
    expect(page.get_by_text("Votes: 1 of 2")).to_be_visible()
    stage.must("Hare", "vote").wait(45)
    expect(page.locator("[data-card]").first).to_be_visible()
    stage.must("Fox", "pause").wait(31).must("Hare", "vote")
    opening(page, "Vote to resume")
    expect(headline(page)).not_to_have_text("Paused")


def test_a_host_who_is_touching_their_phone_is_not_voted_over(stage):
    page = stage.join(*TRIO).wait(31).phone("Fox")
    bear = stage.phone("Bear")
    opening(bear, "Vote to deal")
    expect(page.get_by_text("Voting to deal: Bear")).to_be_visible()
    headline(page).tap()
    expect(bear.get_by_text("Waiting for Fox to deal")).to_be_visible()


def test_a_new_host_is_told(stage):
    page = dealt(stage).sleep("Fox").phone("Bear")
    stage.wait(31)
    expect(page.get_by_text("You are the host now, in place of Fox.")).to_be_visible()
    expect(opening(page, "Got it").get_by_text("You are the host now")).to_have_count(0)


def test_the_host_picks_a_pace_and_is_warned_of_a_long_game(stage):
    page = stage.join(*TRIO).phone("Fox")
    length = page.locator(".game-length")
    normal = length.text_content()
    opening(page, "Classic", "Pace", "Family")
    expect(length).not_to_have_text(normal)
    stage.join(*(f"Guest {letter}" for letter in "ABCDEFG")).rules(ending="places")
    expect(page.get_by_text("Playing for places")).to_be_visible()


def test_a_play_into_dead_wifi_shows_a_sign_within_a_second(stage):
    page = stopped_phone(dealt(stage), "Fox")
    card(page, "AS").click()
    with stage.lagging(page):
        opening(page, "Play one ace")
        page.clock.run_for(900)
        expect(headline(page)).to_have_text("No answer yet")
    expect(headline(page)).to_have_text("You: one ace")


def test_a_long_game_suggests_last_orders_once_and_the_menu_still_has_them(stage):
    page = opening(dealt(stage).wait(700).phone("Fox"), "Not yet")
    expect(page.get_by_text("A long game")).to_have_count(0)
    opening(page, "Menu", "Last orders", "Yes, one more lap")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert stage.view()["last_lap"]


def test_the_next_visitor_to_an_abandoned_game_starts_afresh_in_one_tap(stage):
    page = opening(dealt(stage).restart(after_s=3600).phone(), "Start afresh")
    expect(button(page, "Start afresh")).to_have_count(0)
    assert (stage.view()["phase"], stage.view()["seats"]) == ("lobby", [])
