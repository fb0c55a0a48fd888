"""A Showdown on phones. A rigged round is of queens, and every pie is under the first dish."""

from playwright.sync_api import expect

from tests.browser.finding import shown
from tests.browser.phone.page import RECORD_BUZZES, announced, caught_up, headline, stopped_phone
from tests.browser.scenes.phone import TRIO, button, match_played, pick, sharing
from tests.browser.scenes.showdown import HANDS, caught, dealt

PIED = '[data-mood="pied"]'


def lift(page, dish):
    """Once the dishes have settled, on a phone whose clock stands still."""
    expect(button(page, dish)).to_be_visible()
    page.clock.fast_forward(800)
    button(page, dish).click()


def test_two_people_with_no_tv_play_a_whole_game(stage):
    dealt(stage.without_tv(), 2, TRIO)
    fox, bear = (stopped_phone(stage, name) for name in ("Fox", "Bear"))
    pick(fox, "QS")
    button(fox, "Play one queen").click()
    expect(shown(fox, "Bear is deciding")).to_be_visible()
    expect(shown(bear, "Call it, or play on?")).to_be_visible()
    button(bear, "Let it go").click()
    expect(headline(bear)).to_have_text("Your turn: queens")
    pick(bear, "KS")
    button(bear, "Play one queen").click()
    button(fox, "Cheat!").click()
    expect(headline(bear)).to_contain_text("Fox called")
    bear.clock.fast_forward(3000)
    expect(shown(bear, "Bear must lift a lid")).to_be_visible()

    stage.move_on()
    expect(headline(fox)).to_have_text("Bear picks a dish")
    expect(button(fox, "Dish 2")).to_have_count(0)
    lift(bear, "Dish 2")
    expect(headline(bear)).to_have_text("Dish 2…")
    bear.clock.fast_forward(3000)
    expect(headline(bear)).to_have_text("Empty!")
    stage.move_on()
    expect(shown(fox, "Round 2 · No pie for Bear")).to_be_visible()

    view = stage.view("Bear")
    lie = next(card for card in view["you"]["hand"] if card[0] not in (view["ranks"][0], "X"))
    caught_up(stage.play(lie).challenge("Fox").move_on(), bear)
    expect(bear.locator(".service-dishes button")).to_have_count(3)
    lift(bear, "Dish 1")
    expect(headline(fox)).to_have_text("Dish 1…")
    fox.clock.fast_forward(4000)
    expect(fox.locator(f".service {PIED}")).to_be_visible()
    stage.move_on()
    expect(fox.get_by_role("img", name="Pies: 1 of 3")).to_be_visible()
    stage.lose_a_round("Bear", pie=True).lose_a_round("Bear", pie=True)
    expect(headline(fox)).to_have_text("You win!")


def test_the_first_tap_on_a_dish_stands_and_nothing_tells_before_the_lid_is_up(stage):
    page = stopped_phone(caught(stage, 3).move_on(), "Maya")
    expect(button(page, "Dish 1")).to_be_visible()
    page.clock.fast_forward(800)
    expect(button(page, "Dish 1")).to_be_enabled()
    page.evaluate(RECORD_BUZZES)
    with stage.lagging(page):
        for dish in ("Dish 1", "Dish 3", "Dish 1"):
            button(page, dish).dispatch_event("click")
    expect(headline(page)).to_have_text("Dish 1…")
    page.clock.run_for(2900)
    expect(page.locator(f"{PIED}, .dish-pie, .note")).to_have_count(0)
    assert page.evaluate("buzzes") == []

    page.clock.run_for(800)
    expect(page.locator(f".me {PIED}")).to_be_visible()
    expect(announced(page)).to_contain_text("A pie! You are out.")
    assert page.evaluate("buzzes") == [[500]]

    view = stage.move_on().view("Grandpa Joe")
    stage.play(view["you"]["hand"][0])
    button(page, "Lie").click()
    expect(page.get_by_text("Your guess is in.")).to_be_visible()
    expect(page.locator(f".me {PIED}")).to_be_visible()


def test_a_shared_phone_goes_to_whoever_decides_and_shows_no_hand_after_a_forfeit(stage):
    page = sharing(dealt(stage, 3, TRIO).play("AS").sleep("Fox", "Bear"), "Fox", "Bear")
    button(page, "I am Bear: show my cards").click()
    button(page, "Cheat!").click()
    expect(page.locator('[data-phase="reveal"]')).to_be_attached()
    stage.move_on()
    expect(headline(page)).to_have_text("Fox, pick a dish")
    button(page, "Dish 4").click()
    expect(page.locator(".lifted")).to_be_attached()
    stage.move_on()
    expect(button(page, "I am Fox: show my cards")).to_be_visible()
    expect(page.locator("[data-card]")).to_have_count(0)


def test_a_podium_makes_way_for_a_decision(stage):
    bear = match_played(stage, 2, of=2).wait(40).phone("Bear")
    expect(bear.locator(".match-name").first).to_be_visible()
    stage.must("Fox", "rules", preset="showdown").deal(*HANDS).play("QS")
    expect(shown(bear, "Call it, or play on?")).to_be_visible()
