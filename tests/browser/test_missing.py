import pytest
from playwright.sync_api import expect

from tests.browser.stage import ORIGIN


@pytest.mark.parametrize("screen", ["", "/tv"])
def test_a_mistyped_table_code_can_be_put_right(stage, screen):
    code = stage.app.test_client().post(f"{ORIGIN}/tables", json={}).json["table"]
    page = stage.open(f"/t/AAAA{screen}")
    expect(page.get_by_role("heading")).to_have_text("No table has that code")
    expect(page.get_by_label("Table code")).to_have_value("AAAA")

    page.get_by_label("Table code").fill(code.lower())
    page.keyboard.press("Enter")

    expect(page).to_have_url(f"{ORIGIN}/t/{code}{screen}")
    expect(page.locator("body")).to_have_attribute("data-table", code)


@pytest.mark.parametrize(
    ("path", "title", "ways"),
    [
        ("/t/%3Cb%3E/tv", "No table has that code", ["/tv"]),
        ("/games/unheard-of", "No replay here", ["/history", "/"]),
        ("/nowhere", "That page was a bluff", ["/"]),
    ],
)
def test_an_address_that_leads_nowhere_offers_a_way_back(stage, path, title, ways):
    page = stage.open(path)
    expect(page.get_by_role("heading")).to_have_text(title)
    links = page.get_by_role("link").evaluate_all("links => links.map((link) => link.href)")
    assert links == [ORIGIN + way for way in ways]
