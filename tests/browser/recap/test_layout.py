"""The recap and the replay fit a TV at their fullest, judged from element boxes."""

from itertools import pairwise

import pytest

from tests.browser.faults import FAULTS, tv_limits
from tests.browser.scenes import recap as scenes

SCREENS = [(1280, 720), (1920, 1080), (1366, 650)]

RESIZED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def faults_on_tvs(page, screens):
    found = []
    for width, height in screens:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(RESIZED)
        faults = page.evaluate(FAULTS, tv_limits(width, height) | {"art": ".character, .card-face"})
        found += [f"{width}x{height}: {fault}" for fault in faults]
    return found


@pytest.mark.parametrize(
    ("seats", "language", "screens"),
    [(6, "fr", SCREENS[2:]), (12, "de", SCREENS[:2])],
)
def test_every_slide_fits_the_tv_with_the_longest_names(stage, seats, language, screens):
    scenes.whole_game(stage, scenes.LONGEST[-seats:])
    tv = scenes.recap_at(stage, 0, language=language, reduced_motion="reduce")
    for number, (before, seconds) in enumerate(pairwise([0, *scenes.SLIDES]), start=1):
        scenes.move_time(stage, seconds - before)
        tv.wait_for_selector(f".recap-progress > :nth-child({number}) > span")
        assert faults_on_tvs(tv, screens) == [], f"at {seconds} s"


def test_a_lie_of_a_whole_hand_fits_with_every_card_face_up(stage):
    stage.join("Fox", "Bear", "Hare").rules(decks=2).deal()
    hand = stage.view(stage.view()["seats"][stage.view()["to_play"]]["name"])["you"]["hand"]
    tv = scenes.recap_at(stage.turn(" ".join(hand)), 9, reduced_motion="reduce")
    assert tv.locator(".recap .card-face").count() == 35
    assert faults_on_tvs(tv, SCREENS[:1]) == []


@pytest.mark.parametrize(("seats", "language"), [(10, "es"), (12, "fr")])
def test_the_replay_fits_every_tv(stage, seats, language):
    page = scenes.replay_of(scenes.whole_game(stage, scenes.LONGEST[-seats:]), language=language)
    steps = stage.app.test_client().get(f"{page.url}.json").json["steps"]
    challenge = max(index for index, step in enumerate(steps) if step["is"] == "challenge")
    for position in (0, challenge, challenge + 1, len(steps) + 1):
        page.get_by_role("slider").fill(str(position))
        assert faults_on_tvs(page, SCREENS[1:]) == [], f"at step {position}"
