"""Playing on a phone: picking, calling, each preset, and what must not show."""

import re

from playwright.sync_api import expect

from tests.browser.finding import shown
from tests.browser.phone.page import (
    RECORD_BUZZES,
    announced,
    caught_up,
    headline,
    note,
    picked,
    stopped_phone,
)
from tests.browser.scenes.phone import (
    HANDS,
    TRIO,
    button,
    card,
    dealt,
    fill_the_disk,
    opening,
    paid_back,
    pick,
    practised,
    time_stands_still,
)


def test_play_says_the_claim_and_puts_down_the_picked_cards(stage):
    page = stopped_phone(dealt(practised(stage)), "Fox")
    expect(headline(page)).to_have_text("Your turn: aces")
    expect(shown(page, "your next ranks: 4, 7, 10")).to_be_visible()
    expect(button(page, "Play")).to_be_disabled()
    button(page, "Play").click(force=True)
    expect(note(page)).to_have_text("Choose at least one card.")

    pick(page, "AS 9H KD 9H")
    button(page, "Play two aces").click()
    expect(headline(page)).to_have_text("You: two aces")
    assert stage.table.scene.game.pile == ("AS", "KD")
    assert picked(page) == ""


def test_cards_picked_ahead_and_the_focus_survive_every_update_even_a_pickup(stage):
    hands = ("AS 4D 4H 9C", "2S 2H 3C 3D 4H 5S", "3S TH")
    page = dealt(stage, *hands).turn("AS").phone("Fox")
    pick(page, "4D 4H 9C")

    stage.play("2S 2H 3C 3D 4H").move_on().play("3S").challenge("Fox")
    caught_up(stage, page)
    expect(page.locator("[data-card]")).to_have_count(10)
    caught_up(stage.move_on(), page)
    stage.must("Fox", "pause").must("Fox", "resume").sleep("Hare").join("Owl")

    expect(button(page, "Play three 4s")).to_be_enabled()
    assert picked(page) == "4H 4D 9C"
    expect(card(page, "9C")).to_be_focused()
    expect(page.get_by_role("button", name="just picked up")).to_have_count(7)
    expect(button(page, "four of hearts")).to_have_attribute("aria-pressed", "true")


def test_one_of_two_identical_cards_can_be_played_and_leaves_the_other_unpicked(stage):
    page = dealt(stage, "AS AS 5D", *HANDS[1:]).phone("Fox")
    pick(page, "AS")
    button(page, "Play one ace").click()
    expect(card(page, "AS")).to_have_count(1)
    assert picked(page) == ""


def test_picking_cards_proposes_a_rank_and_one_tap_changes_it(stage):
    page = stopped_phone(dealt(stage, preset="british"), "Fox")
    expect(page.locator('[data-rank][aria-pressed="false"]')).to_have_count(13)
    pick(page, "AS 3H 3C 6D 6S")
    expect(note(page)).to_have_text("A play is at most 4 cards here.")
    expect(button(page, "Play four 3s")).to_be_enabled()
    opening(page, "K, kings", "Play four kings")
    expect(headline(page)).to_have_text("You: four kings")

    stage.move_on().turn("QD", "K").turn("4C", "Q")
    expect(headline(page)).to_have_text("Your turn: J, Q or K")
    assert due(page, "now") == "JC KS KD"
    pick(page, "JC")
    expect(button(page, "J, jacks")).to_have_attribute("aria-pressed", "true")
    expect(headline(opening(page, "Play one jack"))).to_have_text("You: one jack")


def due(page, when):
    cards = page.locator(f'[data-card][data-due="{when}"]')
    return cards.evaluate_all("cards => cards.map((card) => card.dataset.card).join(' ')")


def test_the_ranks_due_now_and_next_are_marked_but_not_on_a_hidden_hand(stage):
    page = dealt(practised(stage), "AS AH 4D 7D XX", *HANDS[1:]).phone("Fox")
    assert (due(page, "now"), due(page, "next")) == ("AS AH XX", "4D")
    expect(card(page, "4D")).to_have_accessible_description("next")
    expect(opening(page, "Hide").locator("[data-due]")).to_have_count(0)


def test_smuggled_cards_are_counted_only_as_your_next_turn_begins(stage):
    page = dealt(practised(stage)).phone("Fox")
    caught_up(stage.turn("AS 3H 9H").turn("2S").play("4C"), page)
    expect(shown(page, "Smuggled: 0")).to_be_visible()
    stage.move_on()
    expect(shown(page, "Smuggled: 2")).to_be_visible()
    expect(opening(page, "Hide").locator(".me")).not_to_contain_text("Smuggled")


def test_only_the_caller_and_the_liar_see_which_cards_were_handed_over(stage):
    paid_back(stage)
    fox, bear, hare = (stage.phone(name, prepare=time_stands_still) for name in TRIO)
    expect(shown(fox, "Bear takes 3 cards · You hand over 2 more")).to_be_visible()
    expect(shown(fox, "You gave:")).to_be_visible()
    expect(hare.locator(".handed")).to_have_count(0)
    marked = bear.get_by_role("button", name="just handed to you")
    gave = stage.view("Fox")["you"]["gave"]
    assert marked.evaluate_all("cards => cards.map((card) => card.dataset.card)") == gave

    caught_up(stage.move_on().play("4C", "4"), fox)
    expect(fox.locator(".handed .card-face")).to_have_count(2)


def test_the_rules_sheet_knows_payback_a_limit_on_pickups_and_a_cushion(stage):
    stage.join(*TRIO).must("Fox", "cushion", player=stage.id_of("Hare"), on=True)
    sheet = opening(dealt(stage, preset="payback").phone("Bear"), "Menu", "Rules").get_by_role(
        "dialog"
    )
    for words in ("latest 6 cards", "get 2 of your cards", "With a cushion: Hare."):
        expect(sheet).to_contain_text(words)
    expect(sheet).not_to_contain_text("whole pile")


def test_in_bluff_you_can_pass_but_not_onto_an_empty_pile(stage):
    page = dealt(stage, preset="bluff").phone("Fox")
    expect(button(page, "Pass")).to_be_disabled()
    stage.turn("AS", "9").pass_().turn("4C")
    expect(headline(page)).to_have_text("Your turn: nines")
    button(page, "Pass").click()
    expect(shown(page, "you passed")).to_be_visible()
    assert stage.view()["passed"] == [0]


def test_a_lie_looks_sounds_and_feels_like_the_truth_on_the_players_own_phone(stage):
    def experience(cards):
        page = stopped_phone(stage.join(*TRIO), "Fox")
        page.evaluate(RECORD_BUZZES)
        stage.deal(f"{cards} 5D", *HANDS[1:])
        seen = []

        def look():
            around_the_hand = ".top-bar, main > :not(.middle), [role=log]"
            parts = caught_up(stage, page).locator(around_the_hand)
            seen.append(parts.evaluate_all("parts => parts.map((part) => part.outerHTML)"))
            seen.append(page.locator(".game").get_attribute("data-tone"))

        look()
        pick(page, cards)
        look()
        button(page, "Play two aces").click()
        expect(headline(page)).to_have_text("You: two aces")
        look()
        stage.challenge("Bear")
        look()
        seen.append(page.evaluate("buzzes"))
        stage.must("Fox", "end").must("Fox", "lobby")
        return seen

    practised(stage)
    assert experience("AS AH") == experience("8C 9C")


def test_the_verdict_reaches_neither_screen_nor_screen_reader_before_the_last_flip(stage):
    page = stopped_phone(dealt(stage).turn("AS").play("2S 2H"), "Fox")
    button(page, "Cheat!").click()
    expect(headline(page)).to_have_text("You called “Cheat!”")
    page.clock.run_for(1700)  # A face-off of 900 ms, and two flips of 450.
    expect(page.locator("[data-card]")).to_have_count(8)
    assert not re.search("truth|take 3", page.locator(".phone").text_content())

    page.clock.run_for(300)
    expect(headline(page)).to_have_text("Bear told the truth")
    expect(page.locator("[data-card]")).to_have_count(11)
    expect(announced(page)).to_contain_text(
        "Bear told the truth. Turned over: two of spades, two of hearts. You take 3 cards."
    )


def test_the_phone_buzzes_only_for_a_last_play_and_for_your_turn_unless_switched_off(stage):
    page = dealt(stage).phone("Bear")
    page.evaluate(RECORD_BUZZES)
    caught_up(stage.play("AS"), page)
    expect(page.locator(".game")).to_have_attribute("data-tone", "calm")
    caught_up(stage.move_on(), page)
    caught_up(stage.turn("2S").play(HANDS[2]), page)
    expect(page.locator(".game")).to_have_attribute("data-tone", "last")
    assert page.evaluate("buzzes") == [[120, 80, 120], [300]]

    opening(page, "Menu").get_by_role("switch", name="Vibrate").click()
    caught_up(stage.challenge("Fox").move_on().turn("3H"), page)
    expect(page.locator(".banner")).to_contain_text("Your turn")
    assert len(page.evaluate("buzzes")) == 2


def test_letting_go_is_final_and_a_slower_caller_is_told_who_was_first(stage):
    page = stopped_phone(dealt(stage), "Bear")
    stage.play("AS")
    expect(button(page, "Cheat!")).to_contain_text("5")
    page.clock.run_for(1500)
    expect(button(page, "Cheat!")).to_contain_text("4")
    button(page, "Let it go").click()
    expect(button(page, "Cheat!")).to_be_disabled()

    caught_up(stage.move_on().turn("2S").play("4C").challenge("Fox"), page)
    button(page, "Cheat!").click(force=True)
    expect(note(page)).to_have_text("Fox called first.")


def test_a_hidden_hand_shows_only_backs_and_stays_hidden_after_a_reload(stage):
    page = opening(dealt(stage).phone("Fox"), "Hide")
    page.reload()
    expect(page.locator("[data-card] .card-back")).to_have_count(9)
    expect(page.locator(".card-face")).to_have_count(0)
    expect(opening(page, "Show").locator("[data-card] .card-face")).to_have_count(9)


def test_hints_stop_after_three_plays(stage):
    page = dealt(stage).phone("Fox")
    for own, bears, hares in (("AS", "2S", "4C"), ("3H", "2H", "5D"), ("3C", "7H", "8S")):
        expect(shown(page, "you may lie")).to_be_visible()
        pick(page, own)
        opening(page, "Play one")
        expect(headline(page)).to_contain_text("You: one")
        stage.move_on().turn(bears).turn(hares)
    expect(headline(page)).to_have_text("Your turn: tens")
    expect(page.locator(".hint")).to_have_count(0)


def test_an_offline_phone_says_so_and_a_play_made_on_it_counts_once_it_is_back(stage):
    page = dealt(stage).phone("Fox")
    pick(page, "AS")
    stage.cut(page)
    expect(headline(page)).to_have_text("Offline")
    button(page, "Play one ace").click()
    stage.mend(page)
    expect(headline(page)).to_have_text("You: one ace")


def test_everyone_sees_how_long_until_a_bot_steps_in(stage):
    page = stopped_phone(dealt(stage), "Bear")
    stage.sleep("Fox").wait(20).join("Owl")
    expect(page.get_by_role("timer")).to_have_text("A bot steps in after 40 s")


def test_a_full_disk_is_explained_and_the_refused_play_stays_picked(stage):
    page = dealt(stage).phone("Fox")
    pick(page, "AS")
    fill_the_disk(stage)
    button(page, "Play one ace").click()
    expect(page.get_by_text("The game cannot be saved")).to_be_visible()
    assert picked(page) == "AS"


def test_a_watcher_guesses_and_learns_the_score_only_with_the_verdict(stage):
    page = stopped_phone(dealt(stage).join("Owl").play("3H"), "Owl")
    expect(page.locator("[data-card]")).to_have_count(0)
    button(page, "Lie").click()
    expect(button(page, "Lie")).to_have_attribute("aria-pressed", "true")
    expect(button(page, "Truth")).to_be_disabled()

    caught_up(stage.challenge("Bear"), page)
    expect(shown(page, "Your guess is in.", exact=True)).to_be_visible()
    expect(page.locator(".card-face")).to_have_count(0)
    page.clock.run_for(2000)
    expect(shown(page, "You guessed right! Your score: 1 of 1.", exact=True)).to_be_visible()

    stage.must("Fox", "end")
    expect(page.get_by_text("Owl: 1 of 1 right")).to_be_visible()
    stage.deal()
    expect(page.locator("[data-card]")).to_have_count(13)


def test_an_empty_pile_does_not_cover_a_watchers_list_of_seats(stage):
    page = dealt(stage).join("Owl").phone("Owl")
    felt, seats = (page.locator(part).bounding_box() for part in (".felt", ".seats"))
    assert felt["y"] + felt["height"] <= seats["y"]


def test_a_reaction_reaches_the_tv_from_your_seat(stage):
    page = opening(dealt(stage).phone("Bear"), "React")
    page.get_by_role("button", name="Laugh").click()
    expect(page.locator(".tray")).to_have_count(0)
    stage.settle(page)
    assert stage.devices[None].reactions == [{"seat": 1, "name": "Bear", "reaction": "laugh"}]


def test_names_stay_text(stage):
    name = "<img src=x>&amp;"
    page = dealt(stage, names=(name, *TRIO[1:])).play("AS").phone("Bear")
    expect(headline(page).locator("bdi")).to_have_text(name)
    expect(announced(page)).to_contain_text(name)
    expect(opening(page, "Menu", "Who is here").get_by_role("dialog")).to_contain_text(name)
    expect(page.locator("img")).to_have_count(0)


def test_the_top_bar_is_the_banner_in_a_game_as_between_games(stage):
    page = dealt(stage).phone("Fox")
    expect(page.get_by_role("banner").get_by_role("button", name="Menu")).to_be_visible()
    expect(page.get_by_role("main").get_by_role("heading", level=1)).to_be_visible()
