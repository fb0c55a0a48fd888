"""Drawing one evening of the simulation on every page, and looking for faults in each picture."""

from contextlib import closing
from pathlib import Path
from random import Random
from typing import NamedTuple

from tests.browser.faults import FAULTS, expression_in, tv_limits
from tests.browser.seams.film import Film, most_telling
from tests.languages import LANGUAGES

TV_BOXES = expression_in(Path(__file__).parents[1] / "tv" / "tv_boxes.js")
ON_A_TV = f"""(limits) => projector.inspect(() => [
  ...({FAULTS})(limits),
  ...(document.querySelector("[data-screen=recap]") ? [] : {TV_BOXES}),
])"""

PAGES = ("tv", "phone", "shared phone", "history")
# Width, height, and the size of text in percent.
PHONES = (
    *((320, 568, 100), (320, 568, 200), (360, 640, 100), (375, 667, 200), (390, 844, 150)),
    *((568, 320, 100), (667, 375, 200), (820, 1180, 100), (1024, 768, 200)),
)
TVS = ((1280, 720, 100), (1280, 720, 100), (1366, 650, 100), (1024, 768, 200))
# Seconds into an ending: the winner, the last play, each slide, and the standings.
ENDING_S = (1, 7, 11, 15.5, 20, 24.5, 29, 36, 45)
SETTLING_MS = 800  # Some buttons ignore taps at first.

LIFT = """() => {
  const curtain = document.querySelector(".lift");
  curtain?.click();
  return curtain !== null;
}"""
TAP = """async (share) => {
  const scope = document.querySelector("[role=dialog]") || document;
  const untapped = "[lang], [aria-disabled=true], .be-the-tv";
  const buttons = [...scope.querySelectorAll(`button:not(${untapped})`)];
  const kinds = Map.groupBy(buttons.filter((each) => each.checkVisibility()), (each) =>
    each.matches("[data-card], [data-rank]") ? each.parentElement.className : each);
  const [button] = [...kinds.values()][Math.floor(share * kinds.size)] || [];
  button?.click();
  return button && (button.getAttribute("aria-label") || button.textContent).trim();
}"""
SCRUB = """async (share) => {
  const slider = document.querySelector("[type=range]");
  const last = Number(slider.max);
  const stride = Math.ceil(last / 40);
  for (let at = 0; at <= last + stride; at += stride) {
    slider.value = at > last ? Math.round(share * last) : at;
    await slider.dispatchEvent(new Event("input"));
  }
}"""


class Picture(NamedTuple):
    seed: int
    page: str
    language: str
    size: tuple[int, int, int]
    moment: str
    faults: list[str]

    def __str__(self):
        size = "{}x{}, text {}%".format(*self.size)
        return f"seed {self.seed}, {self.page} in {self.language} at {size}: {self.moment}"


class Screening:
    """Each method yields pictures, and the window shows each for as long as it is looked at."""

    def __init__(self, projector, seed, moments):
        self.projector, self.page = projector, projector.page
        self.seed, self.moments = seed, moments
        self.rng = Random(seed)
        self.name = self.language = self.size = None

    def pictures(self, pages=PAGES):
        with closing(Film(self.seed)) as film:
            film.run()
            self.projector.serve(film.tables)
            self.page.emulate_media(reduced_motion="no-preference" if self.seed % 3 else "reduce")
            reels = film.reels(self.rng)
            for self.name in pages:
                self.rng = Random(f"{self.seed} {self.name}")
                self.speak(PAGES.index(self.name))
                if self.name == "history":
                    yield from self.archive()
                elif self.name in reels:
                    yield from self.play(reels[self.name])

    def speak(self, step):
        """Each page has its own language, and meets each of them in turn as the seed rises."""
        self.language = list(LANGUAGES)[(self.seed + step) % len(LANGUAGES)]

    def play(self, reel):
        is_open = False
        for number in most_telling(reel.frames, self.moments):
            self.resize(TVS if self.name == "tv" else PHONES)
            if not is_open:
                path = "/tv" if self.name == "tv" else "/"
                self.projector.open(path, self.language, reel.tokens)
            self.projector.show(reel.frames[max(0, number - 1) : number + 1])
            view = reel.frames[number][reel.tokens[0]]
            moment = f"{view['rules']['game']} {view['phase']}"
            yield from self.let_time_pass(view, moment)
            if self.name != "tv":
                yield from self.tap_about(moment)
            # A tap may have added someone to the phone, or moved them off it.
            is_open = sorted(self.page.evaluate("projector.tokens()")) == sorted(reel.tokens)

    def let_time_pass(self, view, moment):
        ages_ms = [SETTLING_MS]
        if view["recap_ms_left"]:
            ages_ms = [1000 * each for each in sorted(self.rng.sample(ENDING_S, self.moments // 2))]
        elif view["phase"] in ("reveal", "forfeit") and view["ms_left"]:
            ages_ms = [0, view["ms_left"] * 0.9]
        for before_ms, age_ms in zip([0, *ages_ms], ages_ms, strict=False):
            self.page.evaluate(
                "(ms) => projector.comeToRest().then(() => projector.skip(ms))", age_ms - before_ms
            )
            is_shared = self.name == "shared phone"
            yield self.look(f"{moment}, {age_ms / 1000:g} s on", is_shared=is_shared)

    def tap_about(self, moment):
        """Opens whatever a tap or two may open, and shuts it again."""
        if self.page.evaluate(LIFT):
            moment += ", curtain lifted"
            yield self.look(moment)
        for _ in range(self.rng.choice([0, 1, 1, 2])):
            if label := self.page.evaluate(TAP, self.rng.random()):
                moment += f", tap {label[:30]}"
                yield self.look(moment)
        self.page.keyboard.press("Escape")
        self.page.evaluate("""async () => {
          dispatchEvent(new Event("blur"));
          await projector.comeToRest();
          projector.sawAHand();
        }""")

    def archive(self):
        """The history, and then one of the cards and one of the replays that it links to."""
        self.projector.open("/history", self.language)
        self.page.wait_for_selector(".games, .notice")
        self.resize(PHONES + TVS[:1])
        yield self.look("the first page")
        links = self.page.evaluate("[...document.links].map((each) => each.pathname + each.search)")
        for self.name, start in (("card", "/history?"), ("replay", "/games/")):
            if paths := [each for each in links if each.startswith(start) and "page=" not in each]:
                self.speak(4 if self.name == "replay" else 3)
                self.projector.open(self.rng.choice(paths), self.language)
                self.page.evaluate("projector.comeToRest()")
                for _ in range(self.moments // 2):
                    self.resize(PHONES + TVS[:1])
                    if self.name == "replay":
                        self.page.evaluate(SCRUB, self.rng.random() * 1.1)
                    yield self.look(self.page.url.split("/")[-1])

    def resize(self, sizes):
        self.size = self.rng.choice(sizes)
        self.projector.resize(*self.size)

    def look(self, moment, *, is_shared=False):
        faults = faults_of(self.projector, is_tv=self.name == "tv", is_shared=is_shared)
        return Picture(self.seed, self.name, self.language, self.size, moment, faults)


def faults_of(projector, *, is_tv=False, is_shared=False):
    """A phone that `is_shared` has had no curtain lifted since it was last put down."""
    page = projector.page
    if is_tv:
        faults = page.evaluate(ON_A_TV, tv_limits(**page.viewport_size))
    else:
        faults = page.evaluate(f"projector.inspect({FAULTS})")
    if is_shared and page.evaluate("projector.sawAHand()"):
        faults.append("no curtain: a hand was drawn")
    return [*faults, *(f"page error: {error}" for error in projector.errors())]
