"""A phone between games and as the host's remote: joining, seats, rules and the menu."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.finding import shown
from tests.browser.phone.page import caught_up, headline, note, seated, stopped_phone
from tests.browser.scenes.phone import (
    HANDS,
    TRIO,
    button,
    card,
    close_other_tables,
    dealt,
    full_table,
    in_a_sheet,
    opening,
    phone_menu_join_code,
    starting,
)
from tests.browser.stage import SMALL_PHONE


def test_a_refused_name_is_explained_in_place_and_kept(stage):
    page = stage.join("Fox").phone()
    field = page.get_by_label("Name")
    button(page, "Join").click()
    expect(page.get_by_role("alert")).to_have_text("Type a name first.")
    field.fill("FOX")
    field.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Fox is already here")
    expect(field).to_have_value("FOX")

    field.fill("Бабушка 👵")
    button(page, "Join").click()
    expect(headline(page)).to_have_text("You are in!")
    assert seated(stage) == ["Fox", "Бабушка 👵"]


def test_a_watcher_can_sit_down_pick_a_character_and_change_name(stage):
    page = stage.join("Fox").phone()
    page.get_by_label("Name").fill("Ann")
    button(page, "Just watch").click()
    expect(headline(page)).to_have_text("You are in the audience")
    page.get_by_role("switch", name="Deal me in").click()
    expect(headline(page)).to_have_text("You are in!")
    expect(button(opening(page, "Options for Ann"), "Fox")).to_be_disabled()
    opening(page, "Owl", "Options for Ann", "Change my name")
    page.get_by_role("textbox", name="Name").fill("Anna")
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert seated(stage) == ["Fox", "Anna"]
    assert stage.view()["seats"][1]["character"] == "owl"


def test_the_language_switch_keeps_what_was_typed_and_translates_its_refusal(stage):
    page = stage.join("Fox").phone(language="fr")
    page.get_by_label("Prénom").fill("Fox")
    button(page, "Rejoindre").click()
    opening(page, "Français", "English")
    expect(page.get_by_role("alert")).to_contain_text("Fox is already here")
    expect(page.get_by_label("Name")).to_have_value("Fox")


def test_a_lost_seat_comes_back_only_when_the_host_approves_its_number(stage):
    host = dealt(stage).sleep("Bear").phone("Fox")
    new = opening(stage.phone(), "I am Bear", "Cancel")
    expect(button(new, "I am Bear")).to_be_visible()
    expect(new.get_by_text("You were not given that seat")).to_have_count(0)

    opening(new, "I am Bear")
    expect(new.locator(".request-number")).to_be_visible()
    opening(host, "Decline")
    expect(new.get_by_text("You were not given that seat")).to_be_visible()
    expect(new.locator("[data-card]")).to_have_count(0)

    number = opening(new, "I am Bear").locator(".request-number").text_content()
    expect(shown(host, f"Phone {number} asks")).to_be_visible()
    opening(host, "Approve")
    expect(card(new, "QD")).to_be_visible()


def test_someone_whose_old_phone_is_still_on_is_led_to_their_seat(stage):
    page = dealt(stage).phone(size=SMALL_PHONE)
    page.get_by_label("Name").fill("bear")
    button(page, "Join").click()
    expect(page.get_by_role("alert")).to_contain_text("close the game on your other phone")
    stage.sleep("Bear")
    expect(page.get_by_role("alert")).to_contain_text("ask for it back")
    expect(button(page, "I am Bear")).to_be_in_viewport(ratio=1)


def test_someone_who_came_back_as_a_watcher_can_still_ask_for_their_seat(stage):
    page = opening(dealt(stage).sleep("Bear").join("Bear again").phone("Bear again"), "I am Bear")
    number = page.locator(".request-number").text_content()
    stage.must("Fox", "approve", request=int(number))
    expect(card(page, "QD")).to_be_visible()


def test_a_full_table_opens_another_and_a_closed_one_says_so(stage):
    page = opening(full_table(stage).phone(), "Open another table")
    address = page.locator(".address").text_content()
    code = address.split("/")[-2]
    assert address == f"http://192.168.1.20:8052/t/{code}/tv"
    page.get_by_role("link", name="Go to the new table").click()
    expect(page.get_by_text(f"Table {code}")).to_be_visible()

    close_other_tables(stage, stage.settle(page))
    expect(page.get_by_text("This table has closed.")).to_be_visible()
    page.get_by_role("link", name="Go to the main table").click()
    expect(button(page, "Join")).to_be_visible()


def test_a_lone_host_is_told_why_not_and_starts_with_bots(stage):
    page = opening(stage.join("Fox").add_bots(1).phone("Fox"), "Start")
    expect(page.get_by_role("alert")).to_contain_text("at least 3 players")
    opening(page, "Options for Bolt", "Remove Bolt")
    opening(page, "Add", "Easy Pip", "Medium Brutus", "Hard Finn", "Close")
    opening(page, "Options for Brutus", "Remove Brutus")
    expect(page.get_by_role("list", name="At the table: 3")).to_be_visible()
    expect(page.get_by_text("at least 3 players")).to_have_count(0)
    starting(page)
    expect(page.locator("[data-card]").first).to_be_visible()
    assert [seat["who"] for seat in stage.view()["seats"]] == [None, "pip", "finn"]


def test_the_host_can_pick_a_preset_and_change_every_house_rule(stage):
    page = stage.join(*TRIO).phone("Fox")
    opening(page, "Classic", "More games", "Bluff")
    expect(page.locator(".screen .game-card")).to_contain_text("Bluff")
    before = stage.view()["rules"]

    ways = {"House rules": ("More games", "Change the rules"), None: ("Pace", "timings")}
    for title, way in ways.items():
        page.locator(".game-card").click()
        form = in_a_sheet(page, *way, title=title).get_by_role("dialog")
        for field in form.get_by_role("combobox").all():
            offered = field.locator("option:not(:checked)").last
            field.select_option(offered.get_attribute("value"))
        for switch in form.get_by_role("switch").all():
            switch.click()
        opening(stage.settle(page), "Done")
    unchanged = [field for field, value in stage.view()["rules"].items() if value == before[field]]
    assert unchanged == ["game"]  # Its card chooses that.


def test_the_host_pauses_lends_a_seat_to_a_bot_removes_a_player_and_hands_over(stage):
    host, bear = dealt(stage).phone("Fox"), stage.phone("Bear")
    opening(host, "Menu", "Pause")
    expect(shown(bear, "Waiting for Fox to resume")).to_be_visible()
    opening(host, "Resume", "Menu", "Who is here", "Options for Bear", "Give the seat to a bot")
    opening(bear, "Take it back")
    expect(button(bear, "Take it back")).to_have_count(0)
    assert not stage.view()["seats"][1]["held"]

    opening(host, "Menu", "Who is here", "Options for Hare", "Remove Hare")
    assert stage.view("Hare")["you"]
    opening(host, "Yes, remove", "Menu", "Who is here", "Options for Bear", "Hand over", "Yes")
    opening(bear, "Menu", "End the game", "Cancel", "Menu", "End the game")
    assert (stage.view("Hare")["you"], stage.view()["phase"]) == (None, "play")
    opening(bear, "Yes, end it")
    expect(headline(host)).to_have_text("No result")


def test_after_a_game_the_host_skips_the_recap_resets_the_score_and_deals_again(stage):
    page = dealt(stage, "AS", *HANDS[1:]).turn("AS").phone("Fox")
    expect(headline(page)).to_have_text("You win!")
    replay = page.get_by_role("link", name="Watch the replay")
    expect(replay).to_have_attribute("href", f"games/{stage.view()['game']}")
    expect(page.get_by_role("listitem").first).to_contain_text("1 win")

    opening(page, "Skip the recap", "Menu", "Who is here", "Reset the score", "Yes, reset")
    expect(page.get_by_role("listitem").first).to_contain_text("0 wins")
    assert stage.view()["recap_ms_left"] == 0
    expect(headline(opening(page, "Start"))).not_to_have_text("You win!")
    opening(caught_up(stage.end(), page), "Back to the lobby")
    opening(page, "Menu", "Leave the table", "Yes, leave")
    expect(button(page, "Join")).to_be_visible()
    assert seated(stage) == ["Bear", "Hare"]


def test_a_refused_command_is_explained_in_a_note(stage):
    page = opening(stopped_phone(stage.join(*TRIO), "Fox"), "Options for Hare", "Hand over")
    stage.sleep("Hare")
    opening(page, "Yes")
    expect(note(page)).to_have_text("Hare is away, so cannot be the host.")


def test_four_colour_suits_and_keeping_the_screen_on_follow_their_switches(stage):
    page = opening(dealt(stage).phone("Fox"), "Menu")
    colours = "faces => new Set(faces.map((face) => getComputedStyle(face).color)).size"
    assert page.locator(".card-face").evaluate_all(colours) == 2
    page.get_by_role("switch", name="Four-colour suits").click()
    assert page.locator(".card-face").evaluate_all(colours) == 4

    video = page.locator("video")
    expect(video).to_have_js_property("videoWidth", 16)
    assert video.evaluate("video => !video.paused && !video.loop")
    page.get_by_role("switch", name="Keep the screen on").click()
    expect(video).to_have_count(0)


def test_any_phone_shows_a_join_code_that_a_camera_can_read(stage):
    page = phone_menu_join_code(stage)
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot(animations="disabled"))))
    assert code.text == "http://192.168.1.20:8052/"
    expect(shown(page, "http://192.168.1.20:8052", exact=True)).to_be_visible()


def test_the_host_works_the_sound_in_the_middle_of_a_game(stage):
    page = opening(dealt(stage).phone("Fox"), "Menu", "Sound and TV")
    before = stage.view()["show"]
    for name in ("Mute", "Voice", "Show it all on phones"):
        page.get_by_role("switch", name=name).first.click()
    button(page, "Off").click()
    expect(button(page, "Off")).to_have_attribute("aria-pressed", "true")
    assert [key for key, value in stage.view()["show"].items() if value == before[key]] == ["tv"]
