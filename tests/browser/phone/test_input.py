"""Fingers that tap twice, and keyboards."""

import re

from playwright.sync_api import expect

from tests.browser.habits import resting_thumb
from tests.browser.phone.page import announced, caught_up, headline, picked, seated
from tests.browser.scenes import come_to_rest
from tests.browser.scenes.phone import TRIO, button, card, dealt, holding, opening
from tests.browser.stage import ORIGIN


class Finger:
    """Taps that carry their own time, so that a busy machine cannot stretch the gap."""

    def __init__(self, stage, page):
        self.stage, self.page = stage, page
        self.session = page.context.new_cdp_session(page)
        self.now_s = page.evaluate("Date.now() / 1000")

    def tap_twice(self, target, gap_s=0.2):
        come_to_rest(self.page)
        target.evaluate("element => element.scrollIntoView({ block: 'center' })")
        box = target.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self.tap_at(point, point, gap_s=gap_s)

    def swipe_up(self, target):
        box = target.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] - 20
        self._touch("touchStart", [{"x": x, "y": y}])
        for step in range(1, 6):
            self.now_s += 0.02
            self._touch("touchMove", [{"x": x, "y": y - 20 * step}])
        self._touch("touchEnd", [])

    def tap_at(self, *points, gap_s=0.2):
        self.now_s += 1
        for point in points:
            self._touch("touchStart", [point])
            self._touch("touchEnd", [])
            self.stage.settle(self.page)
            self.now_s += gap_s

    def _touch(self, kind, points):
        event = {"type": kind, "touchPoints": points, "timestamp": self.now_s}
        self.session.send("Input.dispatchTouchEvent", event)


def test_a_doubled_tap_in_the_lobby_acts_once_even_on_what_slid_under_the_finger(stage):
    page = stage.join(*TRIO).add_bots(2).phone("Fox")
    finger = Finger(stage, page)
    finger.tap_twice(opening(page, "Add").get_by_role("button", name="Hard"))
    assert seated(stage) == [*TRIO, "Bolt", "Cog", "Finn"]
    finger.tap_twice(button(opening(page, "Close", "Options for Bolt"), "Remove Bolt"))
    assert (seated(stage), stage.view()["phase"]) == ([*TRIO, "Cog", "Finn"], "lobby")
    finger.tap_twice(button(opening(page, "Options for Hare"), "Reorder the seats"))
    finger.tap_twice(button(page, "Move Hare up"))
    assert seated(stage) == ["Fox", "Hare", "Bear", "Cog", "Finn"]


def test_a_doubled_tap_picks_a_card_once_and_two_slow_taps_put_it_back(stage):
    page = dealt(stage).phone("Fox")
    finger = Finger(stage, page)
    finger.tap_twice(card(page, "AS"))
    finger.tap_twice(card(page, "9H"), gap_s=0.6)
    card(page, "KD").dblclick()
    assert picked(page) == "AS KD"
    finger.tap_twice(button(page, "Menu"))
    expect(page.get_by_role("dialog")).to_be_visible()


def test_two_neighbours_tapped_quickly_at_their_shared_edge_are_both_picked(stage):
    page = dealt(stage, "AS 2H", "3S", "4S").phone("Fox")
    box = card(page, "AS").bounding_box()
    edge, y = box["x"] + box["width"], box["y"] + 20
    Finger(stage, page).tap_at({"x": edge - 6, "y": y}, {"x": edge + 6, "y": y})
    assert picked(page) == "AS 2H"


def test_a_scroll_across_the_hand_picks_nothing(stage):
    page = dealt(stage, *holding(108)).phone("Fox")
    Finger(stage, page).swipe_up(page.locator(".hand"))
    page.wait_for_function("() => document.querySelector('.hand').scrollTop > 0")
    assert picked(page) == ""


def test_a_call_is_heard_beside_a_resting_thumb(stage):
    page = dealt(stage).play("AS").phone("Hare")
    with resting_thumb(page) as tap:
        tap(button(page, "Cheat!"))
    expect(headline(page)).to_have_text("You called “Cheat!”")


def test_a_second_press_before_the_answer_is_not_sent_again(stage):
    page = stage.join("Fox").phone("Fox")
    stage.must("Fox", "add_bot", who="pip").must("Fox", "add_bot", who="lulu")
    easy = opening(page, "Add").get_by_role("button", name="Easy")
    easy.evaluate("add => (add.click(), add.click())")
    expect(page.get_by_role("status").filter(has_text="Next game: 4 players")).to_be_visible()
    stage.settle(page)
    assert seated(stage) == ["Fox", "Pip", "Lulu", "Bolt"]


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def tab_to(page, target):
    for _ in range(40):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")


def test_a_whole_game_is_played_by_keyboard_and_announced(stage):
    page = stage.phone("Fox")
    tab_to(page, page.get_by_label("Name"))
    page.keyboard.type("Fox\n")
    expect(headline(page)).to_be_focused()
    stage.join("Bear", "Hare").rules(reveal_s=0).must("Fox", "demo").must(
        "Fox", "demo", on=False
    ).rig("AS 4H 4D", "2S QD", "3C 5C")
    tab_to(page, button(page, "Start the game"))
    press(page, "Enter")

    expect(announced(page)).to_contain_text("Your turn: aces.")
    expect(headline(page)).to_be_focused()
    press(page, "Tab", "Space", "Tab")
    expect(button(page, "Play one ace")).to_be_focused()
    press(page, "Enter")
    expect(announced(page)).to_contain_text("You: one ace.")

    stage.move_on().play("QD")
    expect(announced(page)).to_contain_text("Bear: one 2. Pile 2. Bear has 1 card left.")
    press(page, "Tab", "Tab", "Enter")
    expect(announced(page)).to_contain_text("Bear lied! Turned over: queen of diamonds.")
    caught_up(stage.move_on().play("3C"), page)
    expect(button(page, "Cheat!")).to_be_focused()
    press(page, "Shift+Tab", "Space")
    expect(announced(page)).to_contain_text("you let it go")

    caught_up(stage.allow("Bear"), page)
    press(page, "Shift+Tab", "Shift+Tab", "End", "Space", "ArrowUp", "Space")
    press(page, "Tab", "Enter")
    expect(announced(page)).to_contain_text("You: two 4s.")
    stage.move_on()
    expect(announced(page)).to_contain_text("You win!")
    expect(headline(page)).to_be_focused()


def test_a_dialog_holds_the_focus_and_hands_it_back(stage):
    page = dealt(stage).phone("Fox")
    tab_to(page, button(page, "Menu"))
    press(page, "Enter", "Shift+Tab")
    expect(button(page, "Leave the table")).to_be_focused()
    caught_up(stage.play("AS"), page)
    press(page, "Tab")
    expect(button(page, "Close")).to_be_focused()
    press(page, "Shift+Tab", "Enter")
    expect(page.get_by_role("dialog", name="Leave this game?")).to_be_focused()
    press(page, "Escape")
    expect(button(page, "Menu")).to_be_focused()


def test_the_phones_back_button_closes_a_dialog_and_stays_in_the_game(stage):
    page = dealt(stage).phone("Fox")
    for names in (("Menu", "Rules"), ("Menu",)):
        opening(page, *names)
        expect(page.get_by_role("dialog")).to_be_visible()
        page.go_back()
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(button(page, "Menu")).to_be_visible()


def test_back_leaves_the_page_once_a_dialog_has_been_closed_by_its_button(stage):
    page = stage.join(*TRIO).phone("Fox", path="/history")
    page.goto(ORIGIN)
    opening(page, "Menu", "Rules", "Got it").wait_for_function("() => history.state === null")
    page.go_back()
    expect(page).to_have_url(f"{ORIGIN}/history")


def test_the_arrows_scroll_the_rules_wherever_the_focus_is(stage):
    page = opening(dealt(stage).phone("Fox"), "Menu", "Rules")
    press(page, "ArrowDown")
    page.wait_for_function("() => document.querySelector('.sheet-body').scrollTop > 0")


def test_each_public_button_name_finds_one_button_whatever_people_are_called(stage):
    def count(*words):
        names = (re.compile(f"^{word}", re.IGNORECASE) for word in words)
        return [page.get_by_role("button", name=name).count() for name in names]

    page = stage.join("Fox", "Join", "Start", "Play").sleep("Join", "Start").phone("Owl")
    assert (count("Join", "Start"), page.get_by_label("Name").count()) == ([1, 0], 1)
    stage.join("Owl").must("Fox", "make_host", player=stage.id_of("Owl"))
    expect(page.get_by_role("button", name="Options for Play")).to_be_visible()
    assert count("Join", "Start", "Play") == [0, 1, 0]
    caught_up(stage.rules(preset="bluff").deal(first=4), page)
    assert count("Join", "Start", "Play", "Let it go", "Cheat!") == [0, 0, 1, 1, 1]
