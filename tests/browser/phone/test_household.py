"""A household's second evening, from its phones: the door, the crown, the cushion and the lock."""

from playwright.sync_api import expect

from tests.browser.finding import shown
from tests.browser.phone.layout import faults_when_cramped
from tests.browser.phone.page import headline, seated
from tests.browser.phone.test_lobby import MOST_CONTROLS, controls, scrolls
from tests.browser.scenes.household import FAMILY, next_evening, records_fall
from tests.browser.scenes.phone import ANDROID, TRIO, button, opening, starting, won


def test_a_new_phone_is_offered_the_household_and_next_time_is_welcomed_back(stage):
    stage.join(*FAMILY, "Bob", "Ann").must("Ann", "character", character="bull").deal().end()
    page = next_evening(stage).phone()
    expect(page.locator(".members .sitter")).to_have_count(5)
    expect(opening(page, "More").locator(".members .sitter")).to_have_count(6)
    expect(headline(opening(page, "I am Ann"))).to_have_text("You are the host")
    assert stage.view()["seats"][0]["character"] == "bull"

    next_evening(stage)
    page.reload()
    expect(page.get_by_text("Welcome back, Ann!")).to_be_visible()
    expect(page.locator(".members")).to_have_count(0)
    expect(headline(opening(page, "Join"))).to_have_text("You are the host")
    assert seated(stage) == ["Ann"]


def test_a_phone_that_is_handed_on_takes_no_wins_with_it_and_gives_them_back(stage):
    def score():
        return {seat["name"]: seat["wins"] for seat in stage.view()["seats"]}

    page = won(stage).must("Fox", "lobby").phone("Fox")
    opening(page, "Options for Fox", "Hand this phone", "Yes, hand it over")
    expect(page.get_by_label("Name", exact=True)).to_have_value("")
    page.get_by_label("Name", exact=True).fill("Cub")
    expect(headline(opening(page, "Join"))).to_have_text("You are in!")
    assert score() == {"Bear": 0, "Hare": 0, "Cub": 0}

    opening(page, "Menu", "Leave the table", "Yes, leave", "I am someone else")
    expect(page.get_by_label("Name", exact=True)).to_have_value("")
    page.get_by_label("Name", exact=True).fill("Fox")
    expect(headline(opening(page, "Join", "I am Fox"))).to_have_text("You are in!")
    assert score() == {"Bear": 0, "Hare": 0, "Fox": 1}


def members(stage):
    """Who each seat is: the name on their card, or None for a newcomer."""
    cards = (stage.tables.household.get(each.member) for each in stage.table.scene.room.seats)
    return [each and each.name for each in cards]


def typing(page, name, then="Join"):
    page.get_by_label("Name", exact=True).fill(name)
    return opening(page, then)


def test_a_members_name_is_asked_about_and_a_slip_can_be_put_right(stage):
    page = next_evening(stage.join("Zoë", "Sam", "Ann").deal().end()).phone()
    expect(typing(page, "sam").get_by_role("group", name="Are you this Sam?")).to_be_visible()
    expect(headline(opening(page, "No, I am new here"))).to_have_text("You are the host")
    assert (seated(stage), members(stage)) == (["sam"], [None])

    opening(page, "Options for sam", "Change my name")
    expect(page.get_by_text("You keep your face")).to_have_count(0)
    expect(opening(typing(page, "Zoe", "Save"), "I am Zoë").get_by_role("dialog")).to_have_count(0)
    assert (seated(stage), members(stage)) == (["Zoë"], ["Zoë"])

    typing(opening(page, "Options for Zoë", "Change my name"), "Mum", "Save")
    expect(opening(page, "I am Zoë").get_by_role("dialog")).to_have_count(0)
    assert (seated(stage), members(stage)) == (["Mum"], ["Zoë"])


def test_a_returning_phone_follows_its_card_and_another_person_on_it_is_not_its_owner(stage):
    page = won(stage).must("Fox", "lobby").phone("Fox")
    opening(page, "Menu", "Leave the table", "Yes, leave")
    expect(headline(opening(typing(page, "Cub"), "No, I am new here"))).to_have_text("You are in!")
    assert members(stage) == ["Bear", "Hare", None]

    cub = stage.deal().end().table.scene.room.seats[2].member
    expect(page.locator("[data-phase=over]")).to_be_attached()
    next_evening(stage).tables.rename_member(cub, "Kit")
    page.reload()
    expect(headline(opening(page, "Join"))).to_have_text("You are the host")
    assert seated(stage) == ["Kit"]

    next_evening(stage).tables.forget_member(cub)
    page.reload()
    expect(headline(opening(page, "Join"))).to_have_text("You are the host")
    assert (seated(stage), members(stage)) == (["Kit"], [None])


def test_the_host_renames_a_guest_and_a_leaver_is_told_of_the_lock(stage):
    page = opening(stage.join(*TRIO).phone("Fox"), "Options for Hare", "Change their name")
    expect(typing(page, "bear", "Save").get_by_role("alert")).to_contain_text("Bear is already")
    expect(button(typing(page, "Harriet", "Save"), "Options for Harriet")).to_be_visible()
    page = opening(stage.must("Fox", "lock", on=True).phone("Bear"), "Menu", "Leave the table")
    expect(page.get_by_role("dialog")).to_contain_text("you cannot join again")


def test_the_lobby_remembers_on_one_screen_and_the_host_gives_a_cushion_and_locks(stage):
    next_evening(won(stage)).without_tv().join(*TRIO)
    page = stage.phone("Fox", ANDROID)
    expect(shown(page, "Last time, in 1 game")).to_be_visible()
    expect(page.locator(".last-wins")).to_have_text("Fox ★1")
    expect(button(page, "Options for Fox, Reigning champion, host")).to_be_visible()
    expect(page.get_by_text("Anyone new to the game?")).to_have_count(0)

    opening(page, "Options for Hare").get_by_role("switch", name="A cushion").click()
    expect(page.locator(".faces .cushion")).to_have_count(1)
    assert [seat["cushion"] for seat in stage.view()["seats"]] == [False, False, True]
    opening(page, "Close", "Add").get_by_role("switch", name="Lock the table").click()
    expect(opening(page, "Close").get_by_text("This table is locked")).to_be_visible()
    assert not scrolls(page)
    assert controls(page) <= MOST_CONTROLS
    assert faults_when_cramped(page) == []


def test_a_locked_door_says_so_and_still_lets_people_ask_for_their_places(stage):
    stage.join(*TRIO).join("Owl", watch=True).sleep("Hare", "Owl").must("Fox", "lock", on=True)
    page = stage.phone()
    expect(page.get_by_role("heading", name="This table is locked")).to_be_visible()
    expect(button(page, "Join")).to_have_count(0)
    expect(button(page, "I am Owl")).to_be_visible()
    opening(page, "I am Hare").locator(".request-number").wait_for()
    stage.must("Fox", "approve", request=stage.view()["requests"][0]["id"])
    expect(headline(page)).to_have_text("You are in!")


def test_with_no_tv_a_fallen_record_is_announced_and_stays_under_the_result(stage):
    page = records_fall(stage.without_tv()).wait(8.5).phone("Gran")
    expect(page.locator(".recap .plaque").first).to_contain_text("Ellie")
    expect(opening(page, "Close").locator(".over .plaque").first).to_contain_text("Before: Dad, 3")


def test_two_people_are_pointed_to_a_showdown_and_can_start_it(stage):
    page = stage.without_tv().join("Fox", "Bear").phone("Fox", ANDROID)
    assert not scrolls(page)
    expect(opening(page, "Just two of you?").locator(".game-card")).to_contain_text("Showdown")
    starting(page).locator("[data-card]").first.wait_for()
    assert stage.view()["preset"] == "showdown"
