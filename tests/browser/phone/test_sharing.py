"""Several people on one phone: full players, whose hands nobody else ever sees."""

from unittest.mock import Mock

import pytest
from playwright.sync_api import expect

from cheatparty.game.refusal import Refusal
from cheatparty.party.decisions.moving import departure
from tests.browser.finding import shown
from tests.browser.phone.page import caught_up, headline, seated
from tests.browser.scenes import showdown
from tests.browser.scenes.phone import (
    LANDSCAPE,
    TRIO,
    button,
    card,
    dealt,
    lively_game,
    match_played,
    opening,
    pick,
    sharing,
)
from tests.browser.stage import ORIGIN
from tests.server import wait_until

HANDS = {"Fox": "AS 4H 9C", "Bear": "2S 5D", "Hare": "3C QH KD"}

# Every change to the page is looked at, which is more often than every frame. `holder` is whoever
# the test has last handed the phone to. Hidden elements count, since a screen reader may find them.
WATCH = """() => {
  window.holder = null;
  window.seen = new Set();
  const look = () => {
    for (const held of document.querySelectorAll("[data-card]")) {
      seen.add(`${holder} ${held.dataset.card}`);
    }
    const faces = document.querySelectorAll(".card-face").length;
    if (faces && !holder && !document.querySelector('[data-phase="reveal"], [data-phase="over"]')) {
      seen.add("everyone a face");
    }
  };
  new MutationObserver(look).observe(document.body, {
    subtree: true, childList: true, attributes: true, characterData: true,
  });
}"""

HOLD_LONG_TIMERS = """() => {
  const real = setTimeout;
  window.held = [];
  window.setTimeout = (act, ms, ...given) =>
    ms >= 5000 ? -held.push(() => act(...given)) : real(act, ms, ...given);
}"""


def lift(page, name):
    button(page, f"I am {name}: show my cards").click()
    expect(page.locator(".me")).to_contain_text(name)
    expect(page.locator("[data-card]").first).to_be_visible()
    return page


def add(page, name):
    opening(page, "Add", "Add someone on this phone").get_by_label("Name").fill(name)
    button(page, "Join").click()
    expect(page.get_by_role("button", name=f"Options for {name}")).to_be_visible()


def test_three_people_play_a_whole_game_on_one_phone_and_see_only_their_own_cards(stage):
    page = stage.join("Fox").sleep("Fox").phone("Fox")
    add(page, "Bear")
    add(page, "Hare")
    assert [seat["shared"] for seat in stage.view()["seats"]] == [True] * 3
    stage.deal().end().must("Fox", "lobby")
    page.evaluate(WATCH)
    stage.rig(*HANDS.values())
    opening(page, "Start the game")

    def turn(name, cards):
        expect(page.get_by_role("heading", name=f"Hand the phone to {name}")).to_be_visible()
        page.evaluate("(name) => (holder = name)", name)
        pick(lift(page, name), cards)
        opening(page, "Play one")
        expect(page.get_by_text(f"{name}, say it out loud!")).to_be_visible()
        page.evaluate("holder = null")

    def everyone_lets_it_go():
        button(page, "We all let it go").click()

    turn("Fox", "AS")
    everyone_lets_it_go()
    turn("Bear", "2S")
    expect(button(page, "Cheat! Bear")).to_be_disabled()
    everyone_lets_it_go()
    turn("Hare", "QH")
    button(page, "Cheat! Fox").click()
    expect(headline(page)).to_have_text("Hare lied!")
    assert stage.view()["reveal"]["challenger"] == 0
    stage.move_on()
    turn("Fox", "4H")
    everyone_lets_it_go()
    turn("Bear", "5D")
    stage.move_on()
    expect(headline(page)).to_have_text("Bear wins!")

    own = {f"{name} {held}" for name, hand in HANDS.items() for held in hand.split()}
    assert set(page.evaluate("[...seen]")) == own


def test_no_hand_shows_through_a_reload_the_app_switcher_or_a_screen_reader(stage):
    page = sharing(dealt(stage), *TRIO)
    for leave in (
        lambda: page.evaluate("dispatchEvent(new Event('blur'))"),
        lambda: page.evaluate(
            "document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))"
        ),
        lambda: button(page, "Done").click(),
        page.reload,
    ):
        pick(lift(page, "Fox"), "AS")
        leave()
        expect(button(page, "I am Fox: show my cards")).to_be_visible()
        words = page.locator("body").text_content()
        assert [
            private for private in ("of spades", "one ace", "Smuggled") if private in words
        ] == []
        expect(page.locator("[data-card]")).to_have_count(0)


def test_a_hand_looked_at_out_of_turn_closes_when_the_phone_is_wanted(stage):
    page = sharing(dealt(stage), "Bear", "Hare")
    expect(card(lift(opening(page, "See my cards", "I am Hare"), "Hare"), "4C")).to_be_visible()
    stage.play("AS")
    expect(button(page, "Cheat!")).to_be_enabled()
    stage.move_on()
    expect(button(page, "I am Bear: show my cards")).to_be_visible()
    expect(page.locator("[data-card]")).to_have_count(0)


@pytest.mark.parametrize(
    "taps",
    [
        ("Menu", "Close"),
        ("Menu", "Add a player", "Add someone", "Back"),
        ("Menu", "The last podium", "Close"),
        ("Menu", "Leave the table", "Yes, leave"),
    ],
    ids=lambda taps: taps[-2],
)
def test_a_hand_that_anything_has_covered_stays_behind_its_curtain(stage, taps):
    page = sharing(match_played(stage, 2, of=2).wait(40).sleep("Bear", "Hare"), "Hare", "Bear")
    expect(page.get_by_role("heading", name="champion")).to_be_visible()
    caught_up(stage.deal(*HANDS.values(), first=1), page)
    first, *rest = taps
    opening(lift(page, "Bear"), first).get_by_role("dialog").wait_for()
    page.evaluate(WATCH)
    expect(button(opening(page, *rest), "See my cards")).to_be_visible()
    assert page.evaluate("[...seen]") == []


def test_a_call_from_an_open_hand_is_watched_with_no_hand_under_it(stage):
    page = sharing(dealt(stage), "Bear", "Hare")
    opening(page, "See my cards", "I am Hare")
    expect(page.get_by_role("heading", name="Only Hare may look")).to_be_visible()
    lift(page, "Hare")
    stage.play("AS")
    button(page, "Cheat!").click()
    expect(headline(page)).to_contain_text("Hare")
    expect(page.locator("[data-card]")).to_have_count(0)


def test_a_curtain_that_was_asked_for_gives_way_to_that_of_whoever_is_due(stage):
    page = opening(sharing(dealt(stage), "Bear", "Hare"), "See my cards", "I am Hare")
    expect(button(page, "I am Hare: show my cards")).to_be_visible()
    stage.turn("AS")
    expect(page.get_by_role("heading", name="Hand the phone to Bear")).to_be_visible()


def test_someone_pied_guesses_in_the_open_and_has_no_call(stage):
    page = sharing(showdown.one_out(stage, 4), "Maya", "Grandpa Joe")
    showdown.any_play(stage)
    button(page, "Lie Maya").click()
    expect(button(page, "Lie Maya")).to_have_attribute("aria-pressed", "true")
    assert stage.view("Maya")["you"]["guess"] is True
    expect(button(page, "Cheat! Maya")).to_have_count(0)


@pytest.mark.parametrize("count", [4, 6, 12])
def test_every_sharers_call_is_on_a_screen_that_lies_on_its_side(stage, count):
    names = [f"Guest {letter}" for letter in "ABCDEFGHIJKL"[:count]]
    page = sharing(stage.join(*names).deal(), *names, size=LANDSCAPE)
    for name in names:
        expect(button(page, f"Cheat! {name}")).to_be_in_viewport(ratio=0.99)


def test_the_host_approves_a_seat_onto_their_own_phone_where_it_was_asked_for(stage):
    page = dealt(stage).sleep("Bear").phone("Fox")
    opening(page, "Menu", "Add a player", "Add someone", "I am Bear", "Approve")
    expect(button(page, "Cheat! Bear")).to_be_visible()


def test_the_browsers_back_leaves_the_newcomers_form_and_not_the_table(stage):
    page = opening(stage.join("Fox").phone("Fox"), "Add", "Add someone")
    expect(page.get_by_label("Name")).to_be_visible()
    page.go_back()
    expect(headline(page)).to_have_text("You are the host")


def test_a_podium_stays_through_the_turn_of_someone_who_shares_another_phone(stage):
    match_played(stage, 2, of=2).wait(40).join("Gran").sleep(*TRIO, "Gran")
    sharing(stage, "Fox", "Gran")
    page = sharing(stage, "Hare", "Bear")
    podium = page.get_by_role("heading", name="champion")
    expect(podium).to_be_visible()
    caught_up(stage.deal(*HANDS.values(), "6S 7S"), page)
    expect(page.get_by_text("The next game has begun.")).to_be_visible()
    expect(podium).to_be_visible()


def test_someone_moves_to_their_own_phone_and_whoever_is_left_lifts_one_last_curtain(stage):
    page = sharing(dealt(stage).sleep("Fox", "Bear"), "Bear", "Fox")
    opening(page, "See my cards", "Move Bear to their own phone", "Free the seat")
    own = opening(stage.phone(), "I am Bear")
    opening(page, "Approve")
    expect(card(own, "QD")).to_be_visible()
    page.reload()
    pick(lift(page, "Fox"), "AS")
    expect(headline(opening(page, "Play one"))).to_have_text("You: one ace")
    page.reload()
    expect(card(page, "9H")).to_be_visible()

    opening(page, "Menu", "Undo the deal", "Yes")
    expect(headline(page)).to_have_text("You are the host")
    expect(button(page, "On this phone")).to_have_count(0)
    page.reload()
    expect(page.locator(".me")).to_contain_text("Fox")


def test_someone_who_leaves_and_is_added_again_keeps_their_points(stage):
    page = stage.join("Fox", "Bear").phone("Fox")
    add(page, "Hare")
    stage.must("Fox", "match", games=3).deal("AS 5S 6S", "2S 7S 8S", "3S").end().must(
        "Fox", "lobby"
    )
    standings = stage.view()["match"]["standings"]
    stage.table.run(lambda scene: departure(scene, scene.room.seats[2].token_hash))
    expect(page.get_by_role("button", name="Options for Hare")).to_have_count(0)
    opening(page, "Add", "Add someone on this phone").get_by_label("Name").fill("Hare")
    opening(opening(page, "Join"), "I am Hare").get_by_role(
        "button", name="Options for Hare"
    ).wait_for()
    assert (stage.view()["match"]["standings"], standings[0]["name"]) == (standings, "Hare")


def test_each_person_has_their_own_character_and_adding_can_be_thought_better_of(stage):
    page = opening(stage.join("Fox").phone("Fox"), "Add", "Add someone", "Back")
    expect(headline(page)).to_have_text("You are the host")
    add(page, "Gran")
    opening(page, "On this phone", "I am Gran")
    expect(headline(page)).to_have_text("You are in!")
    opening(page, "Options for Gran", "Owl")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert [seat["character"] for seat in stage.view()["seats"]] == ["fox", "owl"]
    opening(page, "Menu", "Leave the table", "Yes, leave")
    expect(headline(page)).to_have_text("You are the host")
    assert seated(stage) == ["Fox"]


def test_whoever_is_left_is_not_told_that_a_sharers_leaving_went_unanswered(stage):
    page = opening(sharing(stage.join(*TRIO), "Fox", "Bear"), "On this phone", "I am Bear")
    opening(page, "Menu", "Leave the table")
    page.evaluate(HOLD_LONG_TIMERS)
    expect(headline(opening(page, "Yes, leave"))).to_have_text("You are the host")
    page.evaluate("held.forEach((ring) => ring())")
    assert stage.settle(page).get_by_text("did not answer").count() == 0


def test_a_deal_that_reaches_one_line_before_the_hosts_shows_no_hand(stage):
    page = opening(sharing(stage.join(*TRIO), "Bear", "Fox"), "On this phone", "I am Bear")
    expect(headline(page)).to_have_text("You are in!")
    page.evaluate(WATCH)
    stage.deafen_line(page, "Fox").deal(*HANDS.values(), first=1)
    expect(button(page, "I am Bear: show my cards")).to_be_visible()
    assert page.evaluate("[...seen]") == []


def test_a_browser_that_loses_its_storage_still_knows_that_it_is_shared(stage):
    page = stage.join("Fox", "Hare").phone("Fox")
    add(page, "Bear")
    stage.deal(*HANDS.values())
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(button(page, "Cheat! Bear")).to_be_visible()
    expect(page.locator("[data-card]")).to_have_count(0)


def test_a_phone_that_was_handed_to_a_newcomer_who_went_back_is_curtained(stage):
    page = opening(dealt(stage).phone("Fox"), "Menu", "Add a player", "Add someone")
    expect(page.get_by_label("Name")).to_be_visible()
    page.evaluate(WATCH)
    expect(button(opening(page, "Back"), "I am Fox: show my cards")).to_be_visible()
    assert page.evaluate("[...seen]") == []
    page.reload()
    expect(button(lift(page, "Fox"), "Hide")).to_be_visible()


def test_a_tab_that_was_open_before_someone_was_added_is_curtained_too(stage):
    page = stage.join("Fox", "Hare").phone("Fox")
    older = stage.second_tab(page)
    expect(headline(older)).to_have_text("You are the host")
    older.evaluate(WATCH)
    add(page, "Bear")
    stage.deal(*HANDS.values())
    for tab in (page, older):
        expect(button(tab, "Cheat! Bear")).to_be_visible()
    assert older.evaluate("[...seen]") == []


def test_a_newcomer_whose_line_is_refused_can_go_back(stage, monkeypatch):
    page = opening(stage.join("Fox").phone("Fox"), "Add")
    full = Mock(side_effect=Refusal("too_many_connections", "Full."))
    monkeypatch.setattr("tests.browser.stage.Connection", full)
    expect(opening(page, "Add someone").get_by_text("The party is full")).to_be_visible()
    expect(headline(opening(page, "Back"))).to_have_text("You are the host")


def test_a_sharer_is_told_that_a_bot_has_their_seat_and_can_take_it_back(stage):
    dealt(stage).turn("AS").must("Fox", "give_to_bot", player=stage.id_of("Bear"))
    page = sharing(stage, "Hare", "Bear")
    told = page.get_by_text("Bear, a bot has your seat.")
    expect(told).to_be_visible()
    while stage.view()["phase"] == "play":
        stage.wait(0.1)
    expect(headline(page)).to_contain_text("Bear: ")
    expect(page.get_by_text("say it out loud")).to_have_count(0)
    expect(button(opening(page, "Close"), "Take it back")).to_have_count(0)
    stage.must("Fox", "end")
    expect(shown(page, "The host ended the game")).to_be_visible()
    opening(page, "On this phone", "I am Bear", "Take it back")
    expect(told).to_have_count(0)
    assert stage.view("Bear")["you"]["standing"] == "playing"


def test_a_result_names_each_sharer_and_a_closed_recap_stays_closed_for_all(stage):
    page = opening(sharing(lively_game(stage).wait(9), "Bear", "Fox"), "Close")
    opening(page, "On this phone", "I am Bear")
    expect(page.locator(".me")).to_contain_text("Bear")
    expect(shown(page, "Fox wins!Bear came 3rd.")).to_be_visible()
    expect(page.locator(".own-figures h2")).to_have_text(["Bear", "Fox"])


def test_everyone_on_a_phone_votes_and_stays_connected_while_it_reads_the_history(stage):
    stage.join(*TRIO, "Gran", "Hen").sleep("Bear", "Hare")
    page = sharing(stage, "Bear", "Hare")
    opening(page, "Menu").get_by_role("link", name="History").click()
    page.wait_for_url("**/history")
    page.get_by_role("heading", level=1).wait_for()
    wait_until(lambda: stage.settle(page) and stage.view()["seats"][2]["shared"])
    page.goto(ORIGIN)
    stage.wait(31)
    expect(opening(page, "Vote to deal").get_by_text("Votes: 2 of 3")).to_be_visible()


def test_a_reaction_goes_out_as_whoever_says_that_it_is_theirs(stage):
    stage.settle(opening(sharing(dealt(stage), *TRIO), "React", "I am Hare", "Laugh"))
    assert stage.devices[None].reactions == [{"seat": 2, "name": "Hare", "reaction": "laugh"}]
