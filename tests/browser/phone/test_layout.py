"""The phone's layout, from element boxes: big targets, buttons that stay put, nothing clipped."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone.layout import FAULTS, resize
from tests.browser.phone.page import caught_up
from tests.browser.scenes.phone import (
    HANDS,
    LANDSCAPE,
    LONG_NAMES,
    TRIO,
    button,
    dealt,
    holding,
    pick,
    set_text_size,
)
from tests.browser.stage import PHONE, SMALL_PHONE
from tests.languages import LANGUAGES

SIZES = [SMALL_PHONE, PHONE, LANDSCAPE]
FINGERTIP = 44
THE_THREE = ".play, .allow, .call"

BOXES = """elements => elements.map((element) => {
  const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
  return { left, top, right, bottom, width, height };
})"""


def boxes(page, selector):
    return page.locator(selector).evaluate_all(BOXES)


def on_screen(box, size):
    return box["left"] >= 0 <= box["top"] and box["right"] <= size[0] and box["bottom"] <= size[1]


def test_any_hand_has_fingertip_targets_and_scrolls_only_when_they_cannot_all_fit(stage):
    page = stage.join(*TRIO).phone("Fox")
    scrolled = set()
    for count in (1, 2, 5, 13, 18, 27, 35, 52, 108):
        caught_up(stage.deal(*holding(count)), page)
        for size in SIZES:
            resize(page, size)
            cards, (hand,) = boxes(page, "[data-card]"), boxes(page, ".hand")
            assert len(cards) == count
            assert min(min(card["width"], card["height"]) for card in cards) >= FINGERTIP
            assert all(hand["left"] <= c["left"] and c["right"] <= hand["right"] for c in cards)
            room_for = (hand["width"] // FINGERTIP) * (hand["height"] // FINGERTIP)
            scrolls = cards[-1]["bottom"] > hand["bottom"] + 1
            assert scrolls == (count > room_for), (count, size)
            assert all(on_screen(box, size) for box in boxes(page, THE_THREE))
            if scrolls:
                scrolled.add(count)
        stage.must("Fox", "end")
    assert min(scrolled) > 18, "a hand as dealt to three must fit on every phone"


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_three_buttons_keep_their_places_in_every_phase_and_preset(stage, size):
    page = stage.join(*TRIO).phone("Fox", size)
    places = []

    def look():
        places.append(boxes(caught_up(stage, page), THE_THREE))

    for preset in ("classic", "british", "bluff"):
        stage.rules(preset=preset).deal(*HANDS)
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
    assert all(each == places[0] for each in places)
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


@pytest.mark.parametrize("language", [tag for tag in LANGUAGES if tag != "en"])
def test_nothing_in_a_game_is_clipped_by_long_names_long_words_or_large_text(stage, language):
    hands = ("AS 7H 7S 7D 7C 9H", "2S 2H 7H QD 9S", HANDS[2])
    dealt(stage, *hands, names=LONG_NAMES, preset="british", passing=True, call="doubt")
    page = stage.phone(LONG_NAMES[1], SMALL_PHONE, language=language)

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
