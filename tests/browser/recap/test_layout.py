"""The recap, the replay and the history fit their screens, judged from element boxes."""

from itertools import pairwise

import pytest

from tests.browser.scenes import recap as scenes
from tests.browser.stage import SMALL_PHONE

SCREENS = [(1280, 720), (1920, 1080), (3840, 2160), (1366, 650)]

# Every line of text, character and card: inside the margins and its panel, and clear of the rest.
FAULTS = """([selector, margin, smallest]) => {
  const root = document.querySelector(selector);
  const things = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode, parent = node.parentElement;
    if (!node.data.trim() || parent.closest(".for-readers, svg")) continue;
    const range = document.createRange();
    range.selectNode(node);
    const size = parseFloat(getComputedStyle(parent).fontSize);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      const slack = (bottom - top - size * 0.8) / 2;  // A line's box is taller than its letters.
      const box = { left, right, top: top + slack, bottom: bottom - slack };
      things.push({ name: node.data, parent, size, box });
    }
  }
  for (const art of root.querySelectorAll(".character, .card-face")) {
    things.push({ name: art.classList[0], parent: art, box: art.getBoundingClientRect() });
  }
  const inside = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const meet = (a, b) =>
    a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
  const [x, y] = [innerWidth * margin, innerHeight * margin];
  const safe = { left: x, right: innerWidth - x, top: y, bottom: margin ? innerHeight - y : 1e9 };
  return things.flatMap(({ name, parent, size, box }, index) => {
    const panel = parent.closest("li, td, th, .button, .verdict-felt");
    return [
      !inside(box, safe) && `${name} is outside the margins`,
      panel && !inside(box, panel.getBoundingClientRect()) && `${name} is outside its panel`,
      size < smallest && `${name} is only ${size}px`,
      box.right - box.left < 2 && !size && `${name} has no size`,
      ...things.slice(0, index).map((b) => meet(box, b.box) && `${name} is on ${b.name}`),
    ].filter(Boolean);
  });
}"""
RESIZED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def faults_on_tvs(page, selector, screens):
    found = []
    for width, height in screens:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(RESIZED)
        faults = page.evaluate(FAULTS, [selector, 0.05, 28 * height / 1080])
        found += [f"{width}x{height}: {fault}" for fault in faults]
    return found


@pytest.mark.parametrize(
    ("seats", "language", "screens"),
    [(3, "es", SCREENS[:1]), (6, "fr", SCREENS[3:]), (7, "en", SCREENS[1:2]), (12, "de", SCREENS)],
)
def test_every_slide_fits_the_tv_with_the_longest_names(stage, seats, language, screens):
    scenes.whole_game(stage, scenes.LONGEST[-seats:])
    tv = scenes.recap_at(stage, 0, language=language, reduced_motion="reduce")
    for number, (before, seconds) in enumerate(pairwise([0, *scenes.SLIDES]), start=1):
        scenes.move_time(stage, seconds - before)
        tv.wait_for_selector(f".recap-progress > :nth-child({number}) > span")
        assert faults_on_tvs(tv, ".recap", screens) == [], f"at {seconds} s"


def test_a_lie_of_a_whole_hand_fits_with_every_card_face_up(stage):
    stage.join("Fox", "Bear", "Hare").rules(decks=2).deal()
    hand = stage.view(stage.view()["seats"][stage.view()["to_play"]]["name"])["you"]["hand"]
    tv = scenes.recap_at(stage.turn(" ".join(hand)), 9, reduced_motion="reduce")
    assert tv.locator(".recap .card-face").count() == 35
    assert faults_on_tvs(tv, ".recap", SCREENS[:1]) == []


@pytest.mark.parametrize(("seats", "language"), [(3, "de"), (10, "es"), (12, "fr")])
def test_the_replay_fits_every_tv(stage, seats, language):
    page = scenes.replay_of(scenes.whole_game(stage, scenes.LONGEST[-seats:]), language=language)
    steps = stage.app.test_client().get(f"{page.url}.json").json["steps"]
    challenge = max(index for index, step in enumerate(steps) if step["is"] == "challenge")
    for position in (0, challenge, challenge + 1, len(steps) + 1):
        page.get_by_role("slider").fill(str(position))
        assert faults_on_tvs(page, "#app", SCREENS[1::2]) == [], f"at step {position}"


@pytest.mark.parametrize("language", ["es", "fr", "de"])
def test_the_replay_and_the_history_fit_the_narrowest_phone(stage, language):
    scenes.whole_game(stage, scenes.LONGEST[-4:])
    size = (SMALL_PHONE[0], 2000)  # Tall, so that the replay's controls do not float over it.
    for opened in (scenes.replay_of, scenes.history_of):
        page = opened(stage, size, language=language)
        page.evaluate(RESIZED)
        assert page.evaluate(FAULTS, ["#app", 0, 12]) == []
