"""A phone teaches its owner: the demonstration, and a coached first lap."""

from playwright.sync_api import expect

from tests.browser.finding import DEMO
from tests.browser.phone.page import headline
from tests.browser.scenes.phone import TRIO, button, opening, pick, sharing, starting, taught
from tests.browser.scenes.showdown_teaching import taught_showdown


def test_a_taught_lap_coaches_the_first_play_and_the_first_call_and_then_stops(stage):
    page = taught(stage).phone("Fox")
    coach = page.locator(".coach")
    expect(coach).to_contain_text("Tap your aces")
    pick(page, "3H 3C")
    expect(coach).to_contain_text("gold button")
    opening(page, "Play two aces")
    expect(coach).to_contain_text("Say “two aces” out loud")
    stage.move_on().play("2S")
    expect(coach).to_contain_text("Look at Bear")
    stage.move_on().turn("4C")
    expect(coach).to_have_count(0)


def test_a_shared_phone_coaches_its_people_between_their_turns(stage):
    page = sharing(taught(stage), "Bear", "Hare")
    coach = page.locator(".coach")
    expect(coach).to_contain_text("Watch the others")
    stage.play("3H")
    expect(coach).to_contain_text("Look at Fox")
    stage.move_on()
    expect(button(page, "I am Bear: show my cards")).to_be_visible()
    expect(coach).to_have_count(0)
    stage.play("2S")
    expect(coach).to_contain_text("Say “one 2” out loud")


def test_a_family_gets_to_a_taught_match_with_a_face_a_length_and_start(stage):
    host, bear = stage.join(*TRIO).phone("Fox"), stage.phone("Bear")
    opening(host, "Young: Hare", "Mixed match", "Start the match")
    expect(headline(bear)).to_have_text("Look up at the TV!")
    stage.must("Fox", "show", unseen=True)
    expect(bear.get_by_role("region", name=DEMO)).to_be_visible()
    view = stage.wait(45).view()
    expect(bear.locator(".coach")).to_be_visible()
    assert (view["pace"], view["seats"][2]["cushion"], view["match"]["mix"]) == (
        "family",
        True,
        True,
    )


def test_a_child_who_scanned_first_is_among_the_faces_that_may_be_young(stage):
    host = opening(stage.join(*TRIO).phone("Fox"), "Young: Fox")
    expect(button(host, "Young: Fox")).to_have_attribute("aria-pressed", "true")
    assert [seat["cushion"] for seat in stage.view()["seats"]] == [True, False, False]


def test_someone_alone_starts_against_the_cast_in_one_tap_and_can_skip_the_lesson(stage):
    page = starting(stage.join("Fox").phone("Fox"), "Start against Pip & Lulu")
    expect(page.locator(".coach")).to_be_visible()
    assert [seat["who"] for seat in stage.view()["seats"]] == [None, "pip", "lulu"]


def test_a_table_that_knows_the_game_is_not_coached_and_only_a_beginner_is_spared_the_extras(stage):
    stage.join(*TRIO).deal().end().must("Fox", "young", player=stage.id_of("Hare"))
    page, child = opening(stage.phone("Fox"), "Start the next game"), stage.phone("Hare")
    expect(child.locator(".due-card")).to_have_text("A")
    for extra in ("your next ranks", "Smuggled: 0"):
        expect(page.get_by_text(extra).first).to_be_visible()
        expect(child.get_by_text(extra)).to_have_count(0)
    expect(page.locator(".coach")).to_have_count(0)


def test_a_taught_showdown_coaches_the_choice_to_call_or_play_on(stage):
    taught_showdown(stage).play("QS")
    page = stage.phone("Bear")
    coach = page.locator(".coach")
    expect(coach).to_contain_text("If not, play on")
    pick(page, "QH")
    expect(coach).to_contain_text("gold button")
    opening(page, "Play one queen")
    stage.settle(page)
    stage.wait(0)
    expect(coach).to_contain_text("Say “one queen” out loud")
    stage.challenge("Hare")
    expect(coach).to_contain_text("lifts a lid")


def test_the_demonstration_is_of_the_tables_game(stage):
    page = stage.without_tv().join(*TRIO).must("Fox", "demo").phone("Bear")
    expect(page.get_by_role("region", name=DEMO)).to_contain_text("It’s aces")
    stage.must("Fox", "demo", on=False).rules(preset="showdown").must("Fox", "demo")
    expect(page.get_by_role("region", name=DEMO)).to_contain_text("everyone claims queens")
