"""Nothing on the TV is clipped, overlapping, under 28 px at 1080p, or in the 5% margins."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from cheatparty.web.invitation import Survey, Wifi
from tests.browser.scenes.tv import still_tv

BOXES = (Path(__file__).parent / "tv_boxes.js").read_text("utf-8")
FULL_HD = (1920, 1080)
OTHER_SIZES = [(1280, 720), (3840, 2160), (1366, 650), (1024, 768)]
WIDEST = [
    name
    for letter, emoji, kanji in zip("WMQO", "🎉🦊🐻🍕", "龍鳳凰麒", strict=True)
    for name in (emoji * 16, letter * 16, kanji * 16)
]
WATCHERS = ["🐸" * 16, "🐷" * 16, "麟" * 16]
WORDIEST_RULES = {
    "order": "near",
    "lead": "winner",
    "max_cards": 8,
    "passing": True,
    "jokers": True,
    "decks": 2,
    "ending": "places",
    "call": "doubt",
    "turn_s": 120,
    "challenge_s": 30,
    "reveal_s": 10,
    "payback": 3,
    "pickup": 3,
}


class Inspection:
    """One page, looked at again and again. Faults are collected, so a failure lists them all."""

    def __init__(self, stage, **options):
        self.stage = stage
        self.page = still_tv(stage, size=FULL_HD, reduced_motion="reduce", **options)
        self.faults = []

    def look(self, what):
        self.stage.settle(self.page)
        expect(self.page.locator("main")).to_have_attribute(
            "data-phase", self.stage.view()["phase"]
        )
        self.faults += [f"{what}: {fault}" for fault in self.page.evaluate(BOXES)]

    def look_at_every_size(self, what):
        for width, height in [*OTHER_SIZES, FULL_HD]:
            self.page.set_viewport_size({"width": width, "height": height})
            # Resize events are handled before the next frame's callbacks.
            self.page.evaluate("new Promise(requestAnimationFrame)")
            self.look(f"{what} at {width}x{height}")


def evening_of(stage, names):
    """Goes through every screen, and yields the name of each."""
    yield "lobby"
    stage.deal("AS QH QD QC QS 4D 4C 4H", *["2S 3S 5S 6S 7S 8S 9S TS JS KS"] * (len(names) - 1))
    stage.sleep(names[1]).must(names[0], "give_to_bot", player=stage.id_of(names[-1]))
    yield "turn"
    stage.join(names[-1]).play("AS QH QD QC QS 4D 4C 4H", "Q")
    stage.move(WATCHERS[0], "guess", lie=True).move(WATCHERS[1], "guess", lie=True)
    yield "last play"
    stage.challenge(names[2])
    yield "face-off"
    stage.wait(7).must("a new phone", "ask_seat", player=stage.id_of(names[1]))
    yield "verdict"
    stage.wake(names[1]).move_on()
    yield "after a verdict"
    stage.must(names[0], "end")
    yield "celebration"
    stage.must(names[0], "skip_recap")
    yield "standings"
    stage.must(names[0], "lobby")


def crowd(stage, seats):
    stage.join(*WIDEST[:seats]).join(*WATCHERS, watch=seats < len(WIDEST))
    return stage.rules(**WORDIEST_RULES)


def test_every_number_of_seats_fits_with_the_widest_names(stage):
    inspection = Inspection(crowd(stage, 3), language="de")
    for seats in range(3, 13):
        stage.join(*WIDEST[:seats])
        for screen in evening_of(stage, WIDEST[:seats]):
            if screen in ("lobby", "last play", "verdict", "standings"):
                inspection.look(f"{seats} seats, {screen}")
    assert not inspection.faults, "\n".join(inspection.faults)


def test_a_full_table_fits_every_size_of_screen(stage):
    stage.invitation.wifi = Wifi("W" * 32, "open sesame")
    inspection = Inspection(crowd(stage, 12), language="fr")
    for screen in evening_of(stage, WIDEST):
        if screen in ("lobby", "last play", "verdict", "standings"):
            inspection.look_at_every_size(screen)
    assert not inspection.faults, "\n".join(inspection.faults)


@pytest.mark.parametrize("language", ["de", "pl"])
def test_the_longest_words_fit_even_when_things_go_wrong(stage, language):
    stage.survey = Survey(stage.survey.choices, "container")
    inspection = Inspection(crowd(stage, 12), language=language)
    for screen in evening_of(stage, WIDEST):
        inspection.look(screen)
    stage.sleep(WIDEST[0]).must("a new phone", "ask_seat", player=stage.id_of(WIDEST[0]))
    inspection.look("a request in the lobby")
    stage.rules(ending="first").deal("AS QH", *["2S"] * 11).restart().wake(WIDEST[0])
    inspection.page.wait_for_selector("[data-paused=true]")
    inspection.look("restarted")
    stage.must(WIDEST[0], "resume").sleep(WIDEST[0]).wait(5)
    stage.must("another phone", "ask_seat", player=stage.id_of(WIDEST[3]))
    inspection.look("a request that the TV answers")
    stage.wake(*WIDEST[:2]).turn("AS QH", "7").wait(6).wake(WIDEST[2])
    inspection.look("a winning lie")
    assert not inspection.faults, "\n".join(inspection.faults)


def test_whoever_has_the_floor_has_a_third_of_the_screens_height(stage):
    inspection = Inspection(crowd(stage, 12))
    for screen in evening_of(stage, WIDEST):
        if screen in ("turn", "last play", "face-off", "verdict"):
            faces = stage.settle(inspection.page).locator(".tv-star .character").all()
            assert len(faces) == (2 if screen in ("face-off", "verdict") else 1)
            assert all(face.bounding_box()["height"] >= FULL_HD[1] / 3 for face in faces)


def test_a_whole_deck_played_at_once_fits(stage):
    deck = " ".join(rank + suit for rank in "A23456789TJQK" for suit in "SHDC")
    stage.join(*WIDEST[:3]).rules(reveal_s=10, decks=2).deal(f"{deck} {deck}", "2S", "3S")
    inspection = Inspection(stage.play(f"{deck} {deck}"))
    inspection.look("claim")
    stage.challenge(WIDEST[1]).wait(7).sleep(WIDEST[2])
    inspection.look("verdict")
    expect(inspection.page.locator(".table-card")).to_have_count(104)
    assert not inspection.faults, "\n".join(inspection.faults)


def test_the_inspection_notices_each_kind_of_fault(stage):
    inspection = Inspection(stage.join(*WIDEST[:3]).deal())
    inspection.page.evaluate("""() => {
      const [first, second, third] = document.querySelectorAll(".tv-seat");
      first.style.top = "50rem";
      second.style.left = third.style.left;
      document.querySelector(".tv-headline span").style.fontSize = "12rem";
      document.querySelector("h1").style.fontSize = "1.3rem";
    }""")
    kinds = {fault.split(":")[0] for fault in inspection.page.evaluate(BOXES)}
    assert kinds == {"in the margin", "overlap", "spills", "small"}
