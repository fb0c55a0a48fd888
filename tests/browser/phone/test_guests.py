"""Coming, going and changing tables: the phone says what the next deal will do."""

from playwright.sync_api import expect

from tests.browser.phone.page import headline, seated
from tests.browser.scenes.phone import HANDS, TRIO, button, dealt, full_table, opening, won
from tests.evening import Device, token_of


def deal_me_in(page):
    return page.get_by_role("switch", name="Deal me in")


def test_a_waiting_guest_is_offered_the_open_table_and_going_there_leaves_this_one(stage):
    code = stage.join(*(f"Guest {letter}" for letter in "ABCDEFGHIJKL"), "Owl").tables.open()
    Device(stage.tables, token_of("Ann"), table=code).act("join", name="Ann")
    page = stage.phone("Owl")
    expect(deal_me_in(page)).to_contain_text("You are in the queue")
    offer = page.get_by_role("link", name=f"Go to table {code}")
    expect(offer).to_contain_text("hosted by Ann · 11 seats free")
    offer.click()
    page.get_by_label("Name").fill("Owl")
    expect(headline(opening(page, "Join"))).to_have_text("You are in!")
    assert stage.view()["watchers"] == []


def test_a_table_that_someone_else_has_just_opened_is_offered_in_place_of_a_third(stage):
    full_table(stage)
    page = stage.phone()
    page.wait_for_function("() => performance.getEntriesByName(`${location.origin}/tables`).length")
    code = stage.tables.open()
    opening(page, "Open another table")
    expect(page.get_by_role("link", name=f"Go to table {code}")).to_be_visible()
    assert len(list(stage.tables)) == 2


def test_someone_removed_is_told_and_can_join_again_under_their_name(stage):
    page = dealt(stage).phone("Bear")
    stage.must("Fox", "remove", player=stage.id_of("Bear"))
    expect(page.get_by_text("The host removed you")).to_be_visible()
    page.get_by_label("Name").fill("Bear")
    expect(deal_me_in(opening(page, "Join"))).to_contain_text("You are in the next game")


def test_the_others_see_a_bot_finish_the_hand_of_someone_who_was_removed(stage):
    page = dealt(stage).must("Fox", "remove", player=stage.id_of("Bear")).phone("Hare")
    seat = opening(page, "Menu", "Who is here").locator(".person").nth(1)
    expect(seat).to_contain_text("Bolta bot, for someone whom the host removed")


def test_an_old_phone_is_told_that_its_seat_has_moved(stage):
    dealt(stage).sleep("Bear").must("New phone", "ask_seat", player=stage.id_of("Bear"))
    stage.must("Fox", "approve", request=stage.view()["requests"][0]["id"])
    expect(stage.phone("Bear").get_by_text("has moved to another phone")).to_be_visible()


def test_someone_whose_seat_a_bot_keeps_is_not_told_that_they_are_in(stage):
    page = dealt(stage).must("Fox", "give_to_bot", player=stage.id_of("Bear")).phone("Bear")
    expect(page.get_by_text("for the next game too")).to_be_visible()
    stage.end()
    expect(page.get_by_text("A bot will play the next game for you.")).to_be_visible()
    expect(page.locator(".me")).to_contain_text("a bot is standing in")


def test_someone_who_left_mid_game_is_dealt_in_once_the_switch_says_so(stage):
    page = opening(dealt(stage).phone("Bear"), "Menu", "Leave the table", "Yes, leave")
    expect(page.get_by_text("You left, so a bot is finishing your hand.")).to_be_visible()
    expect(deal_me_in(opening(page, "Menu"))).not_to_be_checked()
    deal_me_in(page).click()
    expect(deal_me_in(page)).to_contain_text("You are in the next game")
    assert seated(stage.must("Fox", "end").deal()) == list(TRIO)


def test_the_host_fills_the_seat_of_a_winner_who_left_without_leaving_the_result(stage):
    page = dealt(stage, HANDS[0], "2S", HANDS[2]).turn("AS").turn("2S").phone("Fox")
    stage.must("Bear", "leave")
    expect(page.get_by_text("Next game: 2 players")).to_be_visible()
    expect(page.get_by_role("listitem")).to_have_count(2)
    opening(page, "Add a player", "Easy", "Close")
    expect(page.get_by_text("Next game: 3 players")).to_be_visible()
    expect(headline(page)).to_have_text("Bear wins!")
    expect(opening(page, "Start").locator("[data-card]").first).to_be_visible()


def test_a_leader_who_sits_a_game_out_stays_on_the_score(stage):
    page = won(stage).must("Fox", "watch").must("Fox", "lobby").phone("Fox")
    leader = opening(page, "Menu", "Who is here").locator(".person").filter(has_text="1 win")
    expect(leader).to_contain_text("watching")
    expect(button(page, "Reset the score")).to_be_visible()
    stage.add_bots(1).deal().must("Fox", "end")
    expect(headline(page)).to_have_text("No result")
    expect(leader).to_contain_text("Foxsitting out")
    expect(page.get_by_role("link", name="Watch the replay")).to_have_count(0)


def test_the_host_undoes_a_deal(stage):
    page = opening(dealt(stage).turn("AS").phone("Fox"), "Menu", "Undo the deal", "Yes")
    expect(headline(page)).to_have_text("You are the host")
    assert stage.view()["score"] == []


def test_a_latecomer_whose_browser_forgot_them_asks_for_their_place_by_name(stage):
    host = dealt(stage).join("Owl").sleep("Owl").phone("Fox")
    page = stage.phone()
    page.get_by_label("Name").fill("owl")
    opening(page, "Join", "I am Owl")
    expect(page.get_by_text("Show this number to Fox")).to_be_visible()
    opening(host, "Approve")
    expect(page.locator(".me")).to_contain_text("Owl")
    assert stage.audience() == {"Owl": "waiting"}


def test_a_watching_host_is_told_whom_the_table_waits_for_and_is_offered_no_resume(stage):
    stage.join("Owl", watch=True).join(*TRIO).deal().sleep(*TRIO)
    page = stage.phone("Owl")
    expect(page.get_by_text("Waiting for Fox, Bear, Hare to come back").first).to_be_visible()
    opening(page, "Menu")
    expect(page.get_by_role("button", name="Resume", include_hidden=True)).to_have_count(0)
