"""With no TV in sight, the phones carry the whole show."""

from playwright.sync_api import expect

from tests.browser.finding import shown
from tests.browser.phone.page import headline
from tests.browser.scenes.evening import phone_no_tv_big_face, phone_no_tv_deep_hand
from tests.browser.scenes.phone import (
    HANDS,
    TRIO,
    button,
    dealt,
    match_played,
    opening,
    paid_back,
    pick,
    starting,
    time_stands_still,
)

REMEMBER_CHEER = """(list) => {
  const remember = () => (window.cheer = window.cheer || list.textContent);
  new MutationObserver(remember).observe(list, { childList: true });
}"""


def test_a_whole_game_is_played_and_shown_with_no_tv_page(stage):
    stage.without_tv().join(*TRIO).rig("AS 4H", "2S QD", "3C 5D")
    fox, bear = stage.phone("Fox"), stage.phone("Bear")
    expect(button(bear, "Add")).to_be_visible()
    expect(fox.get_by_text("shutting it stops the party")).to_be_visible()
    pick(starting(fox), "AS")
    opening(fox, "Play one ace")
    expect(headline(bear)).to_have_text("Fox: one ace")
    expect(bear.get_by_role("list", name="Seats")).to_contain_text("Fox, 1 card")

    pick(bear, "QD")
    expect(button(opening(bear, "Play one 2"), "Ready: one 2")).to_be_visible()
    stage.move_on()
    expect(headline(fox)).to_have_text("Bear: one 2")
    opening(fox, "Cheat!")
    for page in (fox, bear):
        expect(page.locator(".live-reveal")).to_contain_text("Liar!")
        expect(page.locator(".live-reveal .card-face text")).to_have_text(["Q", "Q"])
    fox.locator(".cheers").evaluate(REMEMBER_CHEER)
    opening(bear, "React", "Cry")
    fox.wait_for_function("() => (window.cheer || '').includes('Bear')")

    stage.move_on().turn("3C")
    pick(fox, "4H")
    expect(headline(opening(fox, "Play one 4"))).to_have_text("You: one 4")
    stage.move_on()
    expect(bear.locator(".last-play")).to_contain_text("True!")
    stage.wait(9).must("Hare", "watch")
    for page in (fox, bear):
        expect(page.get_by_role("region", name="The truth comes out")).to_be_visible()
    expect(headline(opening(bear, "Close"))).to_have_text("Fox wins!")
    expect(headline(opening(fox, "Skip the recap"))).to_have_text("You win!")


def test_a_verdict_that_was_missed_can_be_read_afterwards(stage):
    page = paid_back(stage.without_tv()).move_on().phone("Hare")
    expect(shown(page, "Your turn")).to_be_visible()
    stage.turn("4C", "4")
    turns = opening(page, "The last turns").get_by_role("dialog").get_by_role("listitem")
    verdict = "Fox called “Cheat!” · Bear lied! · Bear takes 3 cards · Fox hands over 2 more"
    expect(turns).to_have_text(["You: one 4", f"Bear: two 2s{verdict}", "Fox: one ace"])


def test_the_podium_is_on_the_phones(stage):
    page = (
        match_played(stage.without_tv(), 2, of=2)
        .wait(15.5)
        .phone("Hare", prepare=time_stands_still)
    )
    expect(headline(page)).to_have_text("Fox is the champion!")
    expect(page.locator(".match-podium .character")).to_have_count(3)


def test_with_a_tv_a_phone_shows_just_the_turned_cards_until_the_host_says_it_is_unseen(stage):
    dealt(stage, reveal_s=10).play("AS 3H").challenge("Bear")
    page = stage.wait(6).phone("Hare")
    expect(page.locator(".turned .card-face")).to_have_text(["A", "3"])
    expect(page.locator(".live-reveal, .cheers, .look-back")).to_have_count(0)
    stage.must("Fox", "show", unseen=True)
    expect(page.locator(".live-reveal")).to_contain_text("Liar!")


def test_one_phone_alone_makes_the_sound(stage):
    count_notes = """window.notes = 0;
      const { start } = AudioScheduledSourceNode.prototype;
      AudioScheduledSourceNode.prototype.start = function (...when) {
        notes += 1;
        start.apply(this, when);
      };"""
    stage.without_tv().join(*TRIO).must("Fox", "show", music=0).deal(*HANDS)
    host, bear = (
        stage.phone(name, prepare=lambda page: page.add_init_script(count_notes))
        for name in ("Fox", "Bear")
    )
    for page in (host, bear):
        page.wait_for_selector(".cheers", state="attached")
        page.wait_for_load_state("networkidle")
        headline(page).click()
    stage.play("3H").challenge("Bear")
    host.wait_for_function("() => notes > 0")
    expect(bear.locator(".live-reveal")).to_contain_text("Liar!")
    assert bear.evaluate("notes") == 0


def test_a_claimants_tell_is_on_their_own_large_face(stage):
    page = phone_no_tv_big_face(stage)
    face = page.locator(".spotlit")
    expect(face.get_by_role("img", name="Gasp")).to_be_attached()
    assert face.bounding_box()["height"] > 80


def test_a_deep_hand_still_has_a_face_larger_than_its_tell_can_hide(stage):
    page = phone_no_tv_deep_hand(stage)
    expect(page.locator(".spotlight")).to_have_count(0)
    face = page.locator(".claimant .character").bounding_box()
    assert min(face["width"], face["height"]) >= 48
