"""The replay page."""

from playwright.sync_api import expect

from tests.browser.finding import shown
from tests.browser.scenes.recap import replay_of, short_story, stop_timers
from tests.browser.stage import ORIGIN, PHONE, SMALL_PHONE


def cards_in(page, selector):
    return page.locator(selector).evaluate_all("""(boxes) => boxes.map((box) =>
      Array.from(box.querySelectorAll(".spread-card"), (card) => card.dataset.face).join(" "))""")


def test_a_remote_steps_through_the_game_with_every_card_face_up(stage):
    page = replay_of(short_story(stage))
    headline = page.get_by_role("heading", level=2)
    dealt = ["AS 5H 5D 7H 9C KS", "2S 2H 5S 8D JC", "4C 6H 6D 9H TC QS"]
    assert cards_in(page, ".hands li") == dealt

    for _ in range(3):
        page.keyboard.press("ArrowRight")
    expect(headline).to_have_text("Hare calls “Cheat!”")
    assert cards_in(page, ".hands li")[2] == "AS 2S 2H 4C 6H 6D 9H 9C TC QS"
    expect(page.locator(".hands .is-marked")).to_have_count(4)

    page.keyboard.press("ArrowLeft")
    expect(headline).to_have_text("Bear says two 2s")
    assert cards_in(page, ".felt-pile") == ["AS 9C 2S 2H"]

    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(headline).to_have_text("Hare says three 3s")


def test_next_lie_visits_each_lie_and_the_slider_reaches_the_winner(stage):
    page = replay_of(short_story(stage), PHONE)
    next_lie = page.get_by_role("button", name="Next lie")
    for claim, stamp, reason in [
        ("Fox says two aces", "Got through!", "by choice"),
        ("Hare says three 3s", "Got through!", "forced"),
        ("Fox says one 4", "A lie", "forced"),
        ("Bear says two 8s", "Got through!", "by choice"),
    ]:
        next_lie.click()
        expect(page.get_by_role("heading", name=claim, exact=True)).to_be_visible()
        expect(shown(page, stamp, exact=True)).to_be_visible()
        expect(shown(page, reason)).to_be_visible()
    expect(next_lie).to_be_disabled()
    page.get_by_role("slider").press("End")
    expect(page.get_by_role("heading", name="Bear wins!", exact=True)).to_be_visible()


def test_enter_plays_a_game_of_passes_to_its_end_and_stops(stage):
    stage.join("Fox", "Bear", "Hare").rules(preset="bluff").deal("XX 5S", "2S", "3S")
    stage.turn("XX", "K").pass_().pass_().pass_().must("Fox", "end")
    page = replay_of(stage)
    stop_timers(page)
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Pause")).to_be_focused()
    for headline in [
        "Fox says one king",
        *("Bear passes", "Hare passes", "Fox passes"),
        "Everyone passed, so the pile leaves the game",
        "3 players share the win",
    ]:
        page.clock.run_for(2000)
        expect(page.get_by_role("heading", name=headline, exact=True)).to_be_visible()
    expect(shown(page, "Out of the game: 1")).to_be_visible()
    expect(page.get_by_role("button", name="Play")).to_be_visible()


def test_the_way_back_leads_to_the_tv_that_opened_the_replay_even_by_way_of_the_history(stage):
    page = short_story(stage).must("Fox", "skip_recap").tv()
    page.locator("a[href^='games/']").click()
    page.get_by_role("link", name="History").click()
    page.get_by_role("link", name="Bear won").click()
    page.get_by_role("slider").wait_for()
    page.get_by_role("button", name="Language").click()
    page.get_by_role("button", name="Deutsch").click()
    page.get_by_role("link", name="Zurück zum Tisch").click()
    expect(page).to_have_url(f"{ORIGIN}/tv")


def test_a_deal_brings_the_tv_and_a_phone_back_from_the_replay(stage):
    short_story(stage).must("Fox", "skip_recap")
    tv, phone = stage.tv(), stage.phone("Bear")
    for page in (tv, phone):
        page.locator("a[href^='games/']").click()
        page.get_by_role("slider").wait_for()
    stage.deal()
    expect(tv.locator("[data-screen=table]")).to_be_visible()
    expect(phone.locator("[data-card]").first).to_be_visible()


def test_a_reload_keeps_the_position_and_a_new_visit_starts_at_the_deal(stage):
    page = replay_of(short_story(stage))
    page.get_by_role("slider").fill("3")
    page.reload()
    expect(page.get_by_role("heading", name="Hare calls “Cheat!”", exact=True)).to_be_visible()
    page.get_by_role("link", name="History").click()
    page.get_by_role("link", name="Bear won").click()
    expect(page.get_by_role("slider")).to_have_value("0")


def test_forty_cards_stay_readable_on_a_phone_and_the_arrows_scroll_to_them(stage):
    forty = " ".join(rank + suit for rank in "A23456789T" for suit in "SHDC")
    stage.join("Fox", "Bear", "Hare").deal(f"{forty} KS", "JS", "QS").turn(forty).end()
    page = replay_of(stage, PHONE)
    for position in ("0", "1"):
        page.get_by_role("slider").fill(position)
        page.wait_for_function("""() => [...document.querySelectorAll(".card-face")].every(
          (card) => card.getBoundingClientRect().width >= 24)""")
    page.keyboard.press("ArrowDown")
    assert page.evaluate("scrollY") > 0


def step_on(page, steps):
    for _ in range(steps):
        page.keyboard.press("ArrowRight")
    return page.get_by_role("heading", level=2)


def test_a_play_that_was_open_when_the_game_was_ended_goes_back_to_its_hand(stage):
    stage.join("Fox", "Bear", "Hare").deal("AS 5H", "2S 8D 9D", "4C 6H").turn("AS")
    page = replay_of(stage.play("2S 8D").must("Fox", "end"))
    expect(step_on(page, 3)).to_have_text("Bear takes that play back")
    expect(step_on(page, 1)).to_have_text("Fox wins!")
    assert cards_in(page, ".hands li, .felt-pile") == ["AS", "5H", "2S 8D 9D", "4C 6H"]


def test_a_payback_and_the_swept_pile_are_steps_of_their_own(stage):
    stage.join("Fox", "Bear", "Hare").rules(payback=1, pickup=3)
    stage.deal("AS AH AD 5H", "2S 8D", "4C 6H").turn("AS AH AD").turn("8D", challenger="Hare")
    page = replay_of(stage.end())
    expect(step_on(page, 4)).to_have_text("Hare hands these to Bear")
    expect(page.locator(".hands .is-marked")).to_have_count(1)
    expect(step_on(page, 1)).to_have_text("The rest of the pile leaves the game")
    assert [len(cards.split()) for cards in cards_in(page, ".felt-pile, .hands li")] == [0, 1, 5, 1]


def test_the_controls_and_a_hand_are_on_screen_together_with_text_twice_the_size(stage):
    page = replay_of(short_story(stage), SMALL_PHONE)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    hand = page.locator(".hands li").nth(1)
    hand.evaluate("(hand) => hand.scrollIntoView()")
    for part in (hand, page.locator(".controls")):
        expect(part).to_be_in_viewport(ratio=0.99)
    cards = hand.bounding_box()
    assert cards["y"] + cards["height"] <= page.locator(".controls").bounding_box()["y"]


def test_buttons_and_cards_keep_their_edges_in_forced_colours(stage):
    page = replay_of(short_story(stage), forced_colors="active")
    edges = page.locator(".button, .card-face").evaluate_all("""(all) => all.map(getComputedStyle)
      .map((style) => style.borderTopStyle === "solid" || style.outlineStyle === "solid")""")
    assert len(edges) > 20
    assert all(edges)
