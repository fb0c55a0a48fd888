"""The TV's sounds, rendered without a loudspeaker, and its voice."""

from tests.browser.modules import run

RENDER = """({ SCORE, band }) => Promise.all(Object.entries(SCORE).map(async ([name, play]) => {
  const context = new OfflineAudioContext(1, 3 * 44100, 44100);
  play(band(context.destination));
  const samples = (await context.startRendering()).getChannelData(0);
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return { name, peak, end: samples.findLastIndex((sample) => Math.abs(sample) > 0.001) / 44100 };
}))"""

COUNT_NOTES = """
  window.notes = 0;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when); };
"""

VOICES = """
  window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.speak = ({ text, voice }) => said.push([voice.name, text]);
  speechSynthesis.getVoices = () => [
    { name: "Cloud", lang: "en-US", localService: false, default: true },
    { name: "Nuage", lang: "fr-FR", localService: false },
    { name: "Stimme", lang: "de-DE", localService: true },
    { name: "Voice", lang: "en-GB", localService: true },
  ];
  localStorage.setItem("cheat-party.speech", "on");
"""

MODULES = [
    "common/text/i18n",
    "common/audio/speaker",
    "common/audio/speech",
]

MOUNT_MUTE = """({ h, render, useSound, setWanted }) => {
  setWanted(true);
  function Mute() {
    const { muted, blocked, toggle } = useSound();
    return h("button", { onClick: toggle }, blocked ? "blocked" : muted ? "off" : "on");
  }
  render(h(Mute), document.body.appendChild(document.createElement("div")));
}"""


def open_with(stage, script):
    return stage.expose().open("/nowhere", prepare=lambda page: page.add_init_script(script))


def test_every_sound_can_be_heard_does_not_clip_and_dies_away(stage):
    sounds = run(
        stage.expose().open("/nowhere"),
        ["common/audio/effects", "common/audio/instruments"],
        RENDER,
    )
    assert sounds
    assert [sound for sound in sounds if not 0.08 < sound["peak"] < 1 or sound["end"] > 2.5] == []


def test_a_muted_tv_stays_silent_after_a_reload(stage):
    page = open_with(stage, COUNT_NOTES)

    def notes_of_a_tick():
        return run(page, MODULES, "({ playSound }) => (notes = 0, playSound('tick'), notes)")

    def button(name):
        return page.get_by_role("button", name=name, exact=True)

    run(page, MODULES, MOUNT_MUTE)
    page.keyboard.press("Enter")
    button("on").wait_for()
    assert notes_of_a_tick() == 1

    button("on").click()
    assert notes_of_a_tick() == 0
    page.reload()
    run(page, MODULES, MOUNT_MUTE)
    button("off").click()
    button("on").wait_for()
    assert notes_of_a_tick() == 1


def test_claims_are_spoken_only_by_a_voice_on_the_device_in_the_pages_language(stage):
    script = """async ({ chooseLanguage, speak, setWanted }) => {
      setWanted(true);
      for (const language of ["en", "fr", "de"]) {
        await chooseLanguage(language);
        speak(language);
      }
      return said;
    }"""
    assert run(open_with(stage, VOICES), MODULES, script) == [["Voice", "en"], ["Stimme", "de"]]


def test_a_muted_tv_does_not_speak(stage):
    page = open_with(stage, VOICES + "localStorage.setItem('cheat-party.muted', 'yes');")
    script = "({ speak, setWanted }) => (setWanted(true), speak('Two sevens'), said)"
    assert run(page, MODULES, script) == []
