"""Parts of a page that are fetched when first shown."""

from playwright.sync_api import expect

from tests.browser.modules import run

MODULES = ["common/ui/preact.js", "common/ui/lazy.js", "common/text/i18n.js"]
MOUNT = """({ html, render, lazy, t }) => {
  const Late = lazy(
    async () => ({ word }) => html`<p class="verdict-stamp">${t("recap.title")} ${word}</p>`,
    { styles: ["recap/recap.css"], text: ["recap"] },
  );
  const box = document.body.appendChild(document.createElement("aside"));
  render(html`<${Late} word="late" fallback="Wait" />`, box);
  return box.textContent;
}"""


def test_a_late_part_arrives_with_its_style_and_its_text_in_any_language(stage):
    page = stage.unbundle().open("/nowhere")
    assert run(page, MODULES, MOUNT) == "Wait"
    expect(page.locator("aside p")).to_have_text("The truth comes out late")
    expect(page.locator("aside p")).to_have_css("text-transform", "uppercase")
    german = "({ chooseLanguage, t }) => chooseLanguage('de').then(() => t('recap.title'))"
    assert "alles raus" in run(page, MODULES, german)


def test_a_part_that_the_server_lacks_offers_to_try_again(stage):
    page = stage.unbundle().open("/nowhere")
    page.route("**/recap.css", lambda route: route.fulfill(status=404))
    run(page, MODULES, MOUNT)
    with page.expect_navigation():
        page.locator("aside button").click()


def test_a_page_whose_own_script_was_lost_loads_again_by_itself(stage):
    page = stage.open("/nowhere", prepare=lambda page: page.clock.install())
    page.route("**/main.js", lambda route: route.abort(), times=1)
    page.reload()
    expect(page.locator("#app")).to_be_empty()
    page.clock.fast_forward(8000)
    expect(page.locator("#app")).not_to_be_empty()
