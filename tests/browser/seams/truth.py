"""Reading one evening of the simulation off every screen, and holding what it says to the facts."""

import json
from contextlib import closing
from random import Random
from typing import NamedTuple

from cheatparty.game.refusal import Refusal
from cheatparty.party import commands
from cheatparty.party.decisions.change import Caller
from cheatparty.party.tables import decide, hash_token
from tests.browser.seams.claims import Claim, Comparison
from tests.browser.seams.film import FilmOfAMatch, most_telling
from tests.browser.seams.finger import Finger
from tests.browser.seams.screening import LIFT

SCREENS = ("tv", "phone", "shared phone")
SLIDE_MS = 3500  # No slide of an ending is up for less.
WEIGHTS = {
    # These would change who is on the phone, or leave the table that was filmed.
    "Add someone|Free the seat|I am someone else|another table|New table|Wi-Fi|Full screen": 0,
    "^Menu$|^Who is here|^Settings$": 1,
}
TOLD = """async () => {
  await projector.comeToRest();
  return document.querySelector(".notes")?.textContent;
}"""


class Finding(NamedTuple):
    where: str
    claim: Claim

    @property
    def fault(self):
        kind, said, _, truth = self.claim
        return f"{kind}: {said}, against {truth}"


class Audit:
    def __init__(self, projector, seed, moments):
        self.projector, self.page = projector, projector.page
        self.seed, self.moments = seed, moments
        self.film = self.facts = None
        self.answered = []

    def findings(self, screens=SCREENS):
        """Every claim that was put to the test, true or false."""
        with closing(FilmOfAMatch(self.seed)) as self.film:
            self.film.run()
            self.projector.serve(self.film.tables, self.answer)
            self.page.emulate_media(reduced_motion="reduce")
            for screen, reel in self.film.reels(Random(self.seed)).items():
                if screen in screens:
                    yield from self.play(screen, reel, Random(f"{self.seed} {screen}"))

    def play(self, screen, reel, rng):
        self.projector.resize(*((1280, 720, 100) if screen == "tv" else (390, 844, 100)))
        finger, is_open = Finger(self.page, rng, WEIGHTS), False
        for number in self.moments_of(reel, rng):
            frame, self.facts = reel.frames[number], reel.facts[number]
            view = frame[reel.tokens[0]]
            if not is_open:
                self.projector.open("/tv" if screen == "tv" else "/", "en", reel.tokens)
            # What was on screen for the last moment, such as a caption, is over by this one.
            self.page.evaluate("projector.skip(15000)")
            self.projector.show([frame])
            self.page.evaluate("projector.comeToRest()")
            where = f"seed {self.seed}, {screen}, frame {number}: {view['phase']}"
            for step, claims in self.steps(screen, view, finger):
                errors = [
                    Claim("page error", each, False, None) for each in self.projector.errors()
                ]
                yield from (Finding(f"{where}, {step}", claim) for claim in [*claims, *errors])
            # A phone keeps a podium, and lets go of whoever leaves.
            has_everyone = sorted(self.page.evaluate("projector.tokens()")) == sorted(reel.tokens)
            is_open = has_everyone and not (view["match"] and view["match"]["over"])

    def moments_of(self, reel, rng):
        """The most varied, some with a cost in them, and the start of the last endings."""
        views = {
            number: frame[reel.tokens[0]]
            for number, frame in enumerate(reel.frames)
            if reel.facts[number]
        }
        calls, endings = {}, {}
        for number, view in views.items():
            if view["claim"] and not view["paused"]:
                calls.setdefault((view["turn"], view["phase"], rng.random() < 0.3), number)
            elif view["result"] and view["result"]["counted"]:
                endings.setdefault((view["game"], view["match"] is None), number)
        return sorted(
            {
                *(views.keys() & most_telling(reel.frames, self.moments // 2)),
                *rng.sample(list(calls.values()), min(len(calls), self.moments)),
                *list(endings.values())[-max(2, self.moments // 3) :],
            }
        )

    def steps(self, screen, view, finger):
        """Each is what was done, and the claims that were then on the page."""

        def after(ms):
            reading = json.loads(self.page.evaluate("(ms) => reading.after(ms)", ms))
            return Comparison(reading, view, self.facts, is_shared=screen != "phone").claims()

        waits_ms = [800]
        if view["recap_ms_left"]:
            is_staged = screen == "tv" or view["show"]["on_phones"]
            slides = view["recap_ms_left"] // SLIDE_MS + 2
            waits_ms = [SLIDE_MS] * slides if is_staged else [800, SLIDE_MS * slides]
        elif view["phase"] in ("reveal", "forfeit") and view["ms_left"]:
            waits_ms = [0, view["ms_left"] * 0.9]
        for count, ms in enumerate(waits_ms, 1):
            yield f"{sum(waits_ms[:count]) / 1000:g} s on", after(ms)
        if self.page.evaluate(LIFT):
            yield "curtain lifted", after(0)
        taps, told = [], self.page.evaluate(TOLD)
        for _ in range(0 if view["claim"] and finger.rng.random() < 0.7 else self.moments):
            self.answered.clear()
            taps.append(finger.tap())
            told_before, told = told, self.page.evaluate(TOLD)
            # A page may refuse a tap by itself. A card may be one too many.
            if told and told != told_before and taps[-1] != "a card":
                self.answered.append(Claim("button", taps[-1], False, f"a note: {told}"))
            yield f"tap {taps}", list(self.answered)
            if taps[-1] == "The last turns":
                yield f"tap {taps}", after(0)
        self.page.keyboard.press("Escape")
        self.page.evaluate("dispatchEvent(new Event('blur'))")

    def answer(self, token, command):
        """The table as it stood at this frame decides, and nothing comes of it."""
        if command and not isinstance(parsed := commands.parse(command), commands.Signal):
            caller = Caller(hash_token(token)) if token else Caller(None, is_owner=True)
            try:
                decide(self.facts.scene, caller, parsed, self.film._deal)
                self.answered.append(Claim("button", command, True, None))
            except Refusal as refusal:
                self.answered.append(Claim("button", command, False, f"a refusal: {refusal}"))
        return {"answer": {"ok": True}}
