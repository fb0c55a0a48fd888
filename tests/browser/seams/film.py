"""An evening of the simulation, with every view that its screens were sent."""

from itertools import combinations
from typing import NamedTuple

from cheatparty.game.house_rules import PRESETS
from cheatparty.party.tables import MAIN
from tests.evening import token_of
from tests.simulation.simulation import Simulation

NAMES = (
    *("Al", "Maya", "Grandpa Joe", "Zoë", "Bartholomew", "Ana María", "Oluwaseun", "Kit 🎉"),
    *("美咲", "Großmütterchen 👵", "Krzysztof Wójcik", "عبد الرحمن", "W" * 16, "Maximiliane-Luis"),
)
GAMES = ("showdown", "payback", None, *sorted(PRESETS.keys() - {"showdown", "payback"}))
GUESTS = (3, 5, 14, 4, 8, 2, 6)
MOST_FRAMES = 250


class Reel(NamedTuple):
    """What one device was sent. A frame has a view for each of its tokens, and a TV's is empty."""

    tokens: list[str]
    frames: list[dict]


class Film(Simulation):
    """The seed settles the first game, the crowd and the TV, so that a few in a row all differ."""

    def __init__(self, seed):
        self.frames = []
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
        frames = []
        for frame in self.frames:
            views = [frame.get(name) for name in names]
            is_whole = all(views) and (len(names) == 1 or all(map(_is_present, views)))
            if is_whole and dict(zip(tokens, views, strict=True)) not in frames[-1:]:
                frames.append(dict(zip(tokens, views, strict=True)))
        return Reel(tokens, frames)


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
