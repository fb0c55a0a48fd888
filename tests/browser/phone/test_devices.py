"""What real phones lack or do differently, staged in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.modules import run
from tests.browser.phone.page import caught_up

NO_WEB_AUDIO = "delete window.AudioContext; delete window.webkitAudioContext;"
NO_BUZZ = """
  delete Navigator.prototype.vibrate;
  window.glows = [];
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => Array.from(addedNodes));
    for (const { className, style } of added) if (className === "glow") glows.push(style.boxShadow);
  }).observe(document, { subtree: true, childList: true });
"""
SHY_VOICE = """
  window.asked = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.speak = ({ text }) => asked.push(text);
  speechSynthesis.cancel = () => asked.push(null);
  speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true }];
"""
VIDEO = """() => {
  const video = document.querySelector("video");
  if (!video || video.paused || !video.videoWidth) return null;
  const { top, bottom } = video.getBoundingClientRect();
  const { scrollHeight, clientHeight } = document.documentElement;
  return {
    audible: !video.muted || video.srcObject.getAudioTracks().length > 0,
    session: navigator.audioSession && navigator.audioSession.type,
    inSight: top >= 0 && bottom <= innerHeight && getComputedStyle(video).clip === "auto",
    scrolls: scrollHeight > clientHeight,
  };
}"""


def phone_with(stage, script, name="Bear"):
    return stage.phone(name, prepare=lambda page: page.add_init_script(script))


def dealt(stage):
    return stage.join("Fox", "Bear", "Hare").deal("AS 5S", "2S 6S", "3S")


@pytest.mark.parametrize(
    ("script", "sound"),
    [
        ("", {"audible": False, "session": None}),
        ("navigator.audioSession = { type: 'auto' }", {"audible": True, "session": "ambient"}),
    ],
    ids=["Android", "iPhone"],
)
def test_keeping_the_screen_on_leaves_a_guests_music_and_the_layout_alone(stage, script, sound):
    page = phone_with(dealt(stage), script)
    page.locator("[data-card]").last.tap()
    assert page.wait_for_function(VIDEO).json_value() == sound | {"inSight": True, "scrolls": False}


def test_a_phone_that_cannot_buzz_glows_for_its_turn_and_for_a_last_play(stage):
    page = phone_with(dealt(stage), NO_BUZZ)
    caught_up(stage.play("5S"), page)
    assert page.evaluate("glows") == []
    caught_up(stage.move_on(), page)
    caught_up(stage.play("2S").move_on().play("3S"), page)
    turn, last_play = page.evaluate("glows")
    assert ("--gold" in turn, "--red" in last_play) == (True, True)


def test_a_phone_with_no_web_audio_loads_every_part_that_makes_sound(stage):
    stage.without_tv().join("Fox", "Bear", "Hare").must("Fox", "match", games=2).must("Fox", "demo")
    page = phone_with(stage, NO_WEB_AUDIO, "Fox")
    expect(page.locator(".demo")).to_be_visible()


def test_a_touch_unlocks_the_voice_and_a_line_that_never_starts_is_given_up(stage):
    def prepare(page):
        page.add_init_script(SHY_VOICE)
        page.clock.install()

    page = stage.expose().open("/nowhere", prepare=prepare, has_touch=True)
    modules = ["common/audio/speaker", "common/audio/speech"]

    page.touchscreen.tap(5, 5)
    assert page.evaluate("asked") == [], "This phone is not the one to make the sound."
    run(page, modules, "({ setWanted }) => setWanted(true)")
    page.touchscreen.tap(5, 5)
    run(page, modules, "({ speak }) => speak('Two sevens')")
    page.clock.fast_forward(3000)
    assert page.evaluate("asked") == ["", None, "Two sevens", None]
