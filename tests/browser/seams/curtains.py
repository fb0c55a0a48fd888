"""A shared phone at a live table, tapped at random while spy.js watches for hands."""

from contextlib import closing
from random import Random
from typing import NamedTuple

from tests.browser.seams.finger import Finger
from tests.chance import any_move
from tests.evening import Device, Evening, token_of

SHARERS = ("Fox", "Bear", "Hare")
LONER = "Gran"
GAMES = ("classic", "showdown", "payback", "bluff")
# The ways to a hand, and from it to what may cover it.
WEIGHTS = {
    "show my cards": 20,
    "See my cards|^I am |^Menu|^Join$|^Back$": 5,
    "Add a player|Add someone|last podium|^Leave|^Yes, leave|^Close$|^Cheat!": 2,
}


class Walk(NamedTuple):
    taps: list[str]
    looks: int  # How many times a hand was drawn.
    faults: list[str]


class Party(Evening):
    """Three share a phone, and one has her own. A match is over, and the next game is on."""

    def __init__(self, seed):
        super().__init__(seed=seed)
        self.lines = {}  # The shared phone's, by token.
        self.join(*((*SHARERS, LONER) if seed % 2 else (LONER, *SHARERS)))
        self.must(self.host, "match", games=2)
        for _ in range(2):
            self.deal().end()
        self.sleep(*SHARERS)
        for name in SHARERS:
            self.answer(token_of(name), None)
        self.game = GAMES[seed // 2 % len(GAMES)]

    def answer(self, token, command):
        if token not in self.lines:
            self.lines[token] = Device(self.tables, token, device="shared")
        answer = command and self.lines[token].act(**command)
        return {"answer": answer, "frame": self.frame()}

    def frame(self):
        return {token: line.view for token, line in self.lines.items()}

    def go_on(self, tokens):
        """Someone moves, or time passes. `tokens` are those that the phone still has."""
        for token in self.lines.keys() - set(tokens):
            self.lines.pop(token).close()
        everyone = [self.devices[LONER], *self.lines.values()]
        view = self.view()
        for host in (each for each in everyone if each.view["you"] and each.view["you"]["host"]):
            host.act("resume")
            if view["phase"] in ("lobby", "over"):
                host.act("match", games=0)
                host.act("rules", preset=self.game)
                host.act("start")
                host.act("demo", on=False)
        for each in self.rng.sample(everyone, 1) + everyone[:1]:
            if move := any_move(self.rng, each.view):
                each.act(**move)
        self.wait(self.rng.choice([1, 1, 6]))


def walk(projector, seed, steps):
    rng, page, taps = Random(seed), projector.page, []
    finger = Finger(page, rng, WEIGHTS)
    with closing(Party(seed)) as party:
        projector.serve(party.tables, party.answer)
        projector.resize(375, 667, 100)
        projector.open("/", "en", list(party.lines))
        page.evaluate("spy.begin(), projector.comeToRest()")
        for step in range(steps):
            luck = rng.random() if step else 0
            if luck < 0.12:
                party.go_on(page.evaluate("projector.tokens()"))
                projector.show([party.frame()])
            elif luck < 0.14:
                page.evaluate("spy.putDown()")
                taps.append("(put down)")
            elif luck < 0.18:
                page.keyboard.press("Escape")
                taps.append("(Escape)")
            else:
                taps.append(finger.tap())
            report = page.evaluate("projector.comeToRest().then(spy.report)")
            if report["faults"]:
                break
    errors = [f"page error: {error}" for error in projector.errors()]
    faults = [f"{fault}, after {taps[-8:]}" for fault in report["faults"]]
    return Walk(taps, report["looks"], faults + errors)
