"""The phone's layout, from element boxes: big targets, buttons that stay put, nothing clipped."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone.layout import FAULTS, redrawn, resize
from tests.browser.phone.page import caught_up
from tests.browser.scenes.phone import (
    ANDROID,
    HANDS,
    LANDSCAPE,
    LONG_NAMES,
    TABLET,
    TRIO,
    button,
    dealt,
    holding,
    opening,
    pick,
    set_text_size,
)
from tests.browser.stage import PHONE, SMALL_PHONE

SIZES = [SMALL_PHONE, PHONE, LANDSCAPE]
FINGERTIP = 44
THE_THREE = ".play, .allow, .call"

BOXES = """elements => elements.map((element) => {
  const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
  return { left, top, right, bottom, width, height };
})"""


COVERED = """() => {
  const OVER = ".note, .notice, .hint, .remark, .cheers li, .live-reveal, .tray, .ranks, .handed";
  const meet = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  const all = (selector) => Array.from(document.querySelectorAll(selector));
  return all(OVER).flatMap((over) =>
    all("button")
      .filter((button) => !over.contains(button))
      .filter((button) => meet(over.getBoundingClientRect(), button.getBoundingClientRect()))
      .map((button) => `${over.className} over ${button.textContent}`),
  );
}"""


def within(box, outer):
    sides = [("left", 1), ("top", 1), ("right", -1), ("bottom", -1)]
    return all((box[side] - outer[side]) * inwards >= -0.5 for side, inwards in sides)


def boxes(page, selector):
    return page.locator(selector).evaluate_all(BOXES)


def on_screen(box, size):
    return box["left"] >= 0 <= box["top"] and box["right"] <= size[0] and box["bottom"] <= size[1]


def test_a_hand_has_fingertip_targets_and_forty_fit_a_small_android_with_no_scrolling(stage):
    page = stage.without_tv().join(*TRIO).phone("Fox")
    for count, sizes in ((1, SIZES), (18, SIZES), (40, [ANDROID, PHONE, TABLET])):
        caught_up(stage.deal(*holding(count)), page)
        for size in sizes:
            resize(page, size)
            cards, (hand,) = boxes(page, "[data-card]"), boxes(page, ".hand")
            assert len(cards) == count
            assert min(min(card["width"], card["height"]) for card in cards) >= FINGERTIP
            assert all(within(card, hand) for card in cards), (count, size)
            assert all(on_screen(box, size) for box in boxes(page, THE_THREE))
        stage.must("Fox", "end")


@pytest.mark.parametrize("count", [9, 40])
def test_nothing_that_comes_and_goes_moves_or_covers_a_card_or_a_control(stage, count):
    dealt(stage.without_tv(), *holding(count + 1), preset="british", reveal_s=10).turn("AS", "A")
    page = stage.phone("Fox", ANDROID)
    resize(page, ANDROID)
    cards = boxes(page, "[data-card]")

    def still_clear(thing):
        caught_up(stage, page).locator(thing).first.wait_for()
        redrawn(page)
        assert (boxes(page, "[data-card]"), page.evaluate(COVERED)) == (cards, []), thing

    button(page, "Play").click(force=True)
    still_clear(".note")
    stage.must("Hare", "react", reaction="laugh").play("7H", "2")
    opening(page, "React")
    still_clear(".tray")
    page.keyboard.press("Escape")
    stage.challenge("Hare")
    still_clear(".table-reveal")
    stage.move_on().play("4C", "5")
    still_clear(".strip")  # Whoever may still call sees the hand sizes, until they pick a card.
    page.locator("[data-card]").first.click()
    still_clear(".ranks")
    stage.challenge("Fox").move_on()
    still_clear(".many-keys")
    stage.sleep("Bear").must("New", "ask_seat", player=stage.id_of("Bear")).must("Fox", "pause")
    still_clear(".request")


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_three_buttons_keep_their_places_in_every_phase_and_preset(stage, size):
    page = stage.join(*TRIO).phone("Fox", size)
    places = []

    def look():
        places.append(boxes(caught_up(stage, page), THE_THREE))

    for preset in ("classic", "british", "bluff"):
        stage.rules(preset=preset).deal(*HANDS)
        first = len(places)
        look()
        for challenger in (None, "Fox"):
            view = stage.view()
            stage.play(stage.view(TRIO[view["to_play"]])["you"]["hand"][0], view["ranks"][0])
            look()
            if challenger:
                stage.challenge(challenger)
                look()
            stage.move_on()
            look()
        stage.must("Fox", "pause")
        expect(button(page, "Resume")).to_be_visible()
        look()
        stage.must("Fox", "end")
        # Where there is passing, Pass has a share of Play's row for the whole game.
        assert all(each == places[-1] for each in places[first:])
    assert all(each[1:] == places[0][1:] for each in places)
    assert all(on_screen(box, size) and box["height"] >= FINGERTIP for box in places[0])


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_late_tap_on_the_three_buttons_cannot_deal_again_or_cut_the_result_short(stage, size):
    page = dealt(stage).phone("Fox", size)
    three = boxes(page, THE_THREE)
    caught_up(stage.end(), page)
    hosts = boxes(page, ".start button, .pair .button")
    assert len(hosts) == 3
    for late in three:
        assert all(box["bottom"] <= late["top"] or box["right"] <= late["left"] for box in hosts)


def test_nothing_in_a_game_is_clipped_by_long_names_long_words_or_large_text(stage):
    hands = ("AS 7H 7S 7D 7C 9H", "2S 2H 7H QD 9S", HANDS[2])
    dealt(stage, *hands, names=LONG_NAMES, preset="british", passing=True, call="doubt")
    page = stage.phone(LONG_NAMES[1], SMALL_PHONE, language="de")

    def check():
        caught_up(stage, page)
        for size, text in ((LANDSCAPE, 200), (SMALL_PHONE, 200), (SMALL_PHONE, 100)):
            set_text_size(page, text)
            resize(page, size)
            faults = page.evaluate(FAULTS)
            assert not faults, (size, text, faults)
            assert all(on_screen(box, size) for box in boxes(page, THE_THREE))
            assert boxes(page, ".hand")[0]["height"] >= FINGERTIP

    stage.play("7H 7S 7D 7C", "7")
    check()
    caught_up(stage.move_on(), page).locator('[data-rank="7"]').click()
    pick(page, "2S 2H 7H QD")
    check()
    stage.play("QD", "7").challenge(LONG_NAMES[0]).move_on().play("AS", "7").challenge(
        LONG_NAMES[1]
    )
    stage.move_on()
    expect(page.locator("[data-rank]")).to_have_count(13)
    check()


def test_buttons_and_cards_keep_their_edges_in_forced_colours(stage):
    page = dealt(stage).phone("Fox", forced_colors="active")
    edgeless = """parts => parts.filter((part) => {
      const { borderTopStyle, outlineStyle } = getComputedStyle(part);
      return borderTopStyle === "none" && outlineStyle === "none";
    }).length"""
    assert page.locator(".action, .face").evaluate_all(edgeless) == 0


def test_a_request_is_within_reach_on_a_short_paused_screen_and_hidden_cards_are_counted(stage):
    dealt(stage, *holding(30)).sleep("Bear").must("New", "ask_seat", player=stage.id_of("Bear"))
    page = stage.must("Fox", "pause").phone("Fox", (320, 460))
    expect(button(page, "Approve")).to_be_in_viewport(ratio=1)
    expect(page.locator(".hand-more")).to_be_in_viewport()
