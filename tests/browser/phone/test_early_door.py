"""A new phone can type before the page's script has come, and loses nothing when it does."""

import pytest
from playwright.sync_api import expect

from tests.browser.stage import ORIGIN, PHONE


def before_the_script(stage, language="en"):
    """The page, and a function that lets its script arrive."""
    held = []
    page = stage.attach(stage.windows.new(PHONE, language=language))
    page.route("**/main.js", lambda route: held.append(route))
    page.goto(ORIGIN, wait_until="commit")

    def arrive():
        while not held:
            page.wait_for_timeout(10)
        held[0].fallback()
        page.locator("#early-door").wait_for(state="detached")
        stage.settle(page)

    return page, arrive


@pytest.mark.parametrize("in_game", [False, True])
def test_the_field_keeps_its_place_its_text_and_its_caret(stage, in_game):
    if in_game:
        stage.join("Fox", "Bear", "Hare").deal()
    page, arrive = before_the_script(stage, "pt-PT")
    name = page.get_by_label("Nome", exact=True)
    name.fill("Aa")
    page.keyboard.press("ArrowLeft")
    before = name.bounding_box()
    arrive()
    page.keyboard.type("n")
    expect(name).to_have_value("Ana")
    assert name.bounding_box() == pytest.approx(before, abs=2)


@pytest.mark.parametrize(("button", "told"), [("Join", "You are in!"), ("Just watch", "audience")])
def test_a_tap_before_the_script_counts_once_it_has_come(stage, button, told):
    page, arrive = before_the_script(stage.join("Fox"))
    page.get_by_label("Name").fill("Ana")
    page.get_by_role("button", name=button).dblclick()
    expect(page.get_by_role("status")).to_have_text("Finding the table…")
    arrive()
    expect(page.get_by_role("heading", level=1)).to_contain_text(told)


def test_a_phone_that_may_have_a_seat_and_a_locked_table_get_no_name_field(stage):
    def has_a_field(**headers):
        client = stage.app.test_client(use_cookies=False)
        return "<input" in client.get(f"{ORIGIN}/", headers=headers).text

    assert (has_a_field(), has_a_field(Cookie="cheat_party_token=1")) == (True, False)
    stage.join("Fox").must("Fox", "lock")
    assert not has_a_field()
