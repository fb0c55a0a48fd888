"""Remarks are captioned and spoken once, and the host's phone has the last word on sound."""

from playwright.sync_api import expect

from tests.browser.common.test_sound import COUNT_NOTES
from tests.browser.finding import shown
from tests.browser.scenes.tv import FRIENDS, HANDS, huge_pile, still_tv

VOICE = """
  window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.speak = ({ text }) => said.push(text);
  speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true }];
"""


def talking_tv(stage):
    script = f"{VOICE}{COUNT_NOTES} performance.now = () => 0;"
    page = stage.tv(prepare=lambda page: page.add_init_script(script))
    page.mouse.click(5, 5)
    expect(page.locator(".tv-prompt")).to_have_count(0)
    return page


def test_a_remark_is_captioned_and_spoken_once_and_with_the_voice_off_only_captioned(stage):
    page = talking_tv(stage.join(*FRIENDS))
    caption = page.locator(".table-caption")
    stage.deal(*HANDS)
    page.wait_for_function("() => said.length")
    expect(page.locator(".tv-box .croupier-speaking")).to_have_attribute("data-mood", "fond")
    first = caption.inner_text().strip()
    stage.sleep("Leo").wake("Leo").must("Maya", "show", voice=False)
    stage.must("Maya", "cancel").deal(*HANDS)
    expect(caption).not_to_have_text(first)
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    assert page.evaluate("said") == [first]


def test_a_remark_on_a_reveal_waits_for_the_verdict(stage):
    page = still_tv(huge_pile(stage))
    before = stage.view()["remark"]
    stage.challenge("Sam")
    assert stage.view()["remark"] != before
    expect(page.locator(".tv-face-off .table-call")).to_be_visible()
    expect(page.locator(".table-caption, .croupier-speaking")).to_have_count(0)
    stage.wait(3).sleep("Maya")
    expect(page.locator(".table-caption")).to_be_visible()


def test_one_of_the_cast_is_introduced_on_sitting_down(stage):
    page = still_tv(stage.join("Maya"))
    stage.must("Maya", "add_bot", who="pip")
    expect(shown(page, "Small, nervous and new to lying")).to_be_visible()


def test_the_hosts_phone_mutes_the_tv_mid_game_and_brings_it_back(stage):
    page = talking_tv(stage.join(*FRIENDS).must("Maya", "show", music=0).deal(*HANDS))

    def notes_of_a_reaction(name):
        page.evaluate("notes = 0")
        stage.must(name, "react", reaction="laugh")
        expect(page.locator(".tv-seat", has_text=name).locator(".table-reaction")).to_be_attached()
        return page.evaluate("notes")

    stage.must("Maya", "show", muted=True)
    expect(shown(page, "Muted by the host", exact=True)).to_be_visible()
    assert notes_of_a_reaction("Sam") == 0
    stage.must("Maya", "show", muted=False)
    expect(page.locator(".tv-prompt")).to_have_count(0)
    assert notes_of_a_reaction("Leo") > 0


def test_on_android_where_no_voice_is_surely_local_no_name_is_spoken(stage):
    script = f"{VOICE} localStorage['cheat-party.speech'] = 'on';"
    pages = [
        stage.tv(prepare=lambda page: page.add_init_script(script), user_agent=system)
        for system in ("Mozilla/5.0 (Windows NT 10.0)", "Mozilla/5.0 (Linux; Android 14)")
    ]
    for page in pages:
        page.mouse.click(5, 5)
    stage.join(*FRIENDS).deal(*HANDS).play("AS")
    for page in pages:
        expect(page.locator('[data-phase="challenge"]')).to_be_attached()
    pages[0].wait_for_function("() => said.join().includes('Maya')")
    assert [name for name in FRIENDS if name in pages[1].evaluate("said.join()")] == []
