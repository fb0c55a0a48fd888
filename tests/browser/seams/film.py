"""An evening of the simulation, with every view that its screens were sent."""

from itertools import combinations
from typing import NamedTuple

from msgspec.structs import replace

from cheatparty.game.house_rules import PRESETS
from cheatparty.party.tables import MAIN
from tests.browser.seams.facts import Facts
from tests.chance import any_rules
from tests.evening import token_of
from tests.simulation.simulation import Simulation

NAMES = (
    *("Al", "Maya", "Grandpa Joe", "Zoë", "Bartholomew", "Ana María", "Oluwaseun", "Kit 🎉"),
    *("美咲", "Großmütterchen 👵", "Krzysztof Wójcik", "عبد الرحمن", "W" * 16, "Maximiliane-Luis"),
)
GAMES = ("showdown", "payback", None, *sorted(PRESETS.keys() - {"showdown", "payback"}))
GUESTS = (3, 5, 14, 4, 8, 2, 6)
MOST_FRAMES = 250
MOST_STEPS = 70
BRISK = {"turn_s": 0, "challenge_s": 3, "reveal_s": 4, "bot_s": 0}


class Reel(NamedTuple):
    """What one device was sent. A frame has a view for each of its tokens, and a TV's is empty."""

    tokens: list[str]
    frames: list[dict]
    facts: list[Facts]  # For each frame. None while a failing table's screens may be behind it.


class Film(Simulation):
    """The seed settles the first game, the crowd and the TV, so that a few in a row all differ."""

    def __init__(self, seed):
        self.frames, self.facts = [], []
        self.results = {}  # By game: its log, and the ids of those who were dealt in.
        self.sharers = ()
        self.has_tv = seed % 2 == seed // 8 % 2
        self.first_game = GAMES[seed // 2 % len(GAMES)]
        super().__init__(seed)
        self.hand_size = self.rng.choice([2, 3, 4, None])
        self.names = self.rng.sample(NAMES, GUESTS[seed % len(GUESTS)])
        most_sharers = max(2, min(8, len(self.names) - 2))
        self.sharers = self.rng.sample(self.names, self.rng.randint(2, most_sharers))

    def auth_of(self, name):
        device = "shared" if name in self.sharers else None
        return {"changes": False, "device": device, "peek": name is None and not self.has_tv}

    def rules(self, **fields):
        super().rules(**fields)
        if self.first_game:
            self.must(self.host, "rules", preset=self.first_game)
        return self

    def deal(self):
        self.check()
        return super().deal()

    def submit(self, name, command):
        super().submit(name, command)
        self.check()

    def check(self):
        """The simulation's own checks have their own run."""
        here = {name: each for name, each in self.devices.items() if self.at[name] == MAIN}
        self.frames.append({name: each.view for name, each in here.items() if each.views})
        table = self.table
        scene, log = replace(table.scene, date_s=self.clock.date_s()), list(table.log)
        if scene.game and scene.game.winners:
            self.results.setdefault(scene.game.id, (log, scene.room.dealt))
        self.facts.append(None if self.failing is table else Facts(scene, log, self.results))

    watch_the_cards = check

    def damage(self):
        """No screen would show it."""

    def go_on_until(self, is_done):
        super().go_on_until(lambda view: is_done(view) or len(self.frames) > MOST_FRAMES)
        self.wake(self.name_of_host()).submit(self.name_of_host(), {"do": "end"})

    def name_of_host(self):
        room = self.table.scene.room
        hosts = (name for name in self.awake() if self.devices[name].you.get("id") == room.host)
        return next(hosts, self.names[0])

    def reel_of(self, *names):
        """A shared phone lets go of anyone who has left, so it is filmed while all are there."""
        tokens = [token_of(name) if name else "" for name in names]
        frames, facts = [], []
        for frame, so in zip(self.frames, self.facts, strict=True):
            views = [frame.get(name) for name in names]
            is_whole = all(views) and (len(names) == 1 or all(map(_is_present, views)))
            if is_whole and dict(zip(tokens, views, strict=True)) not in frames[-1:]:
                frames.append(dict(zip(tokens, views, strict=True)))
                facts.append(so)
        return Reel(tokens, frames, facts)

    def reels(self, rng):
        loners = [name for name in self.names if name not in self.sharers] or self.names
        reels = {
            "phone": self.reel_of(loners[rng.choice([0, 0, -1])]),
            "shared phone": self.reel_of(*self.sharers),
        }
        return reels | ({"tv": self.reel_of(None)} if self.has_tv else {})


class FilmOfAMatch(Film):
    """The evening ends with a short match that is played out, by some who sit on cushions."""

    def finish(self):
        super().finish()
        self.hand_size = self.rng.choice([2, 3, 4])
        self.as_host("lobby")
        self.as_host("lock", on=False)
        for name in self.wake(*self.names).names:
            self.submit(name, {"do": "join", "name": name})
        self.as_host("rules", rules=any_rules(self.rng) | BRISK)
        self.as_host("rules", preset=self.first_game or "classic")
        self.as_host("match", games=2, mix=self.rng.random() < 0.4)
        for seat in self.view()["seats"]:
            self.as_host("cushion", player=seat["id"], on=self.rng.random() < 0.3)
        self.play_a_game()
        if not (self.view()["match"] or {}).get("over"):
            self.play_a_game()
        # With the match put away, the last game has standings of its own.
        self.as_host("skip_recap")
        self.as_host("match", games=0)

    def as_host(self, do, **fields):
        self.submit(self.name_of_host(), {"do": do, **fields})

    def play_a_game(self):
        """Calls are frequent, and most of all of a last play."""
        self.as_host("start")
        for _ in range(MOST_STEPS):
            view = self.view()
            if view["phase"] in ("over", "lobby"):
                return
            for name in self.awake():
                is_calling = "challenge" in self.devices[name].you["can"] and (
                    self.rng.random() < (1 if view["last_play"] else 0.4) / len(view["seats"])
                )
                wish = {"do": "challenge", "turn": view["turn"]} if is_calling else None
                if self.view()["phase"] != "over" and (wish := wish or self.wish_of(name)):
                    self.submit(name, wish)
            self.clock.advance(2, self.check)
        self.as_host("end")


def _is_present(view):
    return view["you"] and view["you"]["standing"] != "left"


def most_telling(frames, count):
    """The numbers of the frames in which the most pairs of features meet for the first time."""
    unmet = {}
    for number, frame in enumerate(frames):
        features = frozenset().union(*map(_features, frame.values()))
        unmet.setdefault(features, (number, set(combinations(sorted(features), 2))))
    unmet, chosen = dict(unmet.values()), []
    while unmet and len(chosen) < count:
        chosen.append(max(unmet, key=lambda number: len(unmet[number])))
        met = unmet.pop(chosen[-1])
        for pairs in unmet.values():
            pairs -= met
    return sorted(chosen)


def _features(view):
    """Whatever is switched on, so that a new field of the view counts with no more to do."""
    you, match = view["you"] or {}, view["match"] or {}
    named = [view["phase"], view["rules"]["game"], view["paused_by"], you.get("standing")]
    parts = {"view": view, "you": you, "match": match, "result": view["result"] or {}}
    return {
        *(f"{view['phase']} {each}" for each in (*named, *you.get("can", ()))),
        *(f"{part}.{name}" for part, fields in parts.items() for name in fields if fields[name]),
        f"about {len(you.get('hand', ())) // 12} dozen cards",
    }
