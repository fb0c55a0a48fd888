"""What a phone fetches before its first hand, and the rest, which comes in the background."""

import pytest
from playwright.sync_api import expect


def reloaded_without(stage, file, answer):
    page = stage.join("Fox", "Bear", "Hare").deal("AS 4H", "2S", "3S").phone("Fox")
    page.route(file, answer)
    page.reload()
    expect(page.locator("[data-card]")).to_have_count(2)
    return page


@pytest.mark.parametrize("file", ["**/rest.js", "**/rest.css", "**/setup+*.json"])
def test_a_hand_does_not_wait_for_the_rest_which_is_asked_for_until_it_comes(stage, file):
    page = reloaded_without(stage, file, lambda route: route.abort())
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.unroute(file)
    expect(page.get_by_role("dialog", name="Menu")).to_have_css("position", "fixed")


def test_no_reveal_sheet_ending_or_other_game_fetches_anything(stage):
    page = stage.without_tv().join("Fox", "Bear", "Hare").deal("AS 4H", "2S", "3S").phone("Fox")
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    stage.play("4H").challenge("Bear")
    expect(page.locator(".live-reveal")).to_be_visible()
    stage.end()
    expect(page.get_by_role("button", name="Lobby")).to_be_visible()
    stage.must("Fox", "rules", preset="showdown").deal("AS QS", "KS QH", "QD KH")
    expect(page.get_by_role("img", name="dishes").first).to_be_visible()
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_role("dialog", name="Menu")).to_be_visible()
    # The browser asks for these when it likes, and nothing waits for them.
    assert [url for url in fetched if not url.endswith((".woff2", "/icon.svg"))] == []


def test_a_page_whose_own_script_was_lost_loads_again_by_itself(stage):
    page = stage.open("/nowhere", prepare=lambda page: page.clock.install())
    page.route("**/main.js", lambda route: route.abort(), times=1)
    page.reload()
    expect(page.locator("#app")).to_be_empty()
    page.clock.fast_forward(8000)
    expect(page.locator("#app")).not_to_be_empty()
