"""The real tables under seeded faults. `python -m tests.simulation.simulation N [FIRST]` runs N.

Commands are dropped, doubled and delayed; people come, go and change tables; phones sleep; the disk
fills; the server freezes and dies; a step of a table raises; a stored row is damaged. Every check
runs after every step. Then the faults stop, one person falls idle, and the game must finish
without them.
"""

import logging
import sys
from collections import defaultdict
from contextlib import closing, suppress

from msgspec.structs import replace

from cheatparty.bots.cast import CAST
from cheatparty.game import rules
from cheatparty.game.house_rules import MAX_SEATS, PRESETS
from cheatparty.guests.room import CHARACTERS
from cheatparty.party.table import RETRY_S
from cheatparty.party.tables import MAIN
from tests.chance import any_move, any_rules
from tests.evening import Device, Evening

from .checks import check_all, check_cards, check_messages
from .ledger import Ledger
from .mishaps import Planted, check_damage_is_contained, failing
from .phone import Phone

FAULTY_STEPS = 80
MAX_CALM_STEPS = 50_000
CALM_STEP_S = 2
LONGEST_WAIT_S = 60 + 2 * CALM_STEP_S
DAY_S = 24 * 60 * 60


class Simulation(Evening):
    def __init__(self, seed):
        self.ledgers = defaultdict(Ledger)
        self.at = defaultdict(lambda: MAIN)  # The table whose page each phone has open.
        self.in_flight = []
        self.accepted = set()  # The names of the commands.
        self.failing = None  # The table at which a step raises.
        # Small hands get through many more endings and deals in the same number of steps.
        self.hand_size = None if seed % 20 == 0 else 1 + seed % 4
        super().__init__(seed=seed)
        self.names = CHARACTERS[: self.rng.randint(2, 7)]
        if seed % 16 == 3:  # Enough to fill the table, or to put its bots out of their seats.
            self.names = (*CHARACTERS, "gran", "uncle")[: self.rng.choice([10, 13, 14])]
        self.codes = [MAIN, *(self.tables.open() for _ in range(self.rng.choice([0, 0, 1, 2])))]

    def _start(self):
        super()._start()
        self.devices.pop(None).close()
        self.wake(None)

    def _deal(self, house_rules, players, turn):
        dealt, *rest = super()._deal(house_rules, players, turn)
        if self.hand_size:
            hands = (tuple(self.rng.sample(hand, self.hand_size)) for hand in dealt.hands)
            dealt = replace(dealt, hands=tuple(hands))
        return [dealt, *rest]

    def wake(self, *names):
        for name in names:
            if name not in self.devices:
                auth = {"changes": self.rng.random() < 0.5} | self.auth_of(name)
                self.devices[name] = Phone(self.tables, name, self.at[name], **auth)
        return self

    def auth_of(self, name):
        """Anything more that this screen says of itself as it connects."""
        return {}

    def run(self):
        rng = self.rng
        self.join(*self.names[:-1]).rules(**any_rules(rng))
        bots = max(4 - len(self.names), rng.choice([0, 0, 1, 2, 6]))
        for _ in range(min(bots, MAX_SEATS - len(self.view()["seats"]))):
            self.add_bots(1, rng.choice(["rookie", "regular", "steady", "shark"]))
        self.must(self.host, **self.any_match()).deal()
        weights = {self.tap: 11, self.meddle: 4, self.deliver: 3, self.dawdle: 4, self.doze: 2}
        weights |= {self.wander: 0.5 * (len(self.codes) - 1), self.fail: 1.6}
        weights |= {self.change_phones: 0.3, self.wind_up: 0.5}
        for fault in rng.choices(list(weights), list(weights.values()), k=FAULTY_STEPS):
            fault()
            self.check()
        self.finish()

    def check(self):
        check_all(self)

    def awake(self):
        """One that connects to a failing table may have no view yet."""
        return [name for name in self.names if name in self.devices and self.devices[name].views]

    def send(self, name, command):
        """Usually at once, but perhaps late, twice or never."""
        for _ in range(self.rng.choice([0, 1, 1, 1, 1, 1, 2])):
            self.in_flight.append((name, self.at[name], command))
            if self.rng.random() < 0.8:
                self.deliver(-1)

    def deliver(self, index=None):
        if self.in_flight:
            chosen = index or self.rng.randrange(len(self.in_flight))
            name, code, command = self.in_flight.pop(chosen)
            if name in self.devices and self.at[name] == code:
                self.submit(name, command)

    def submit(self, name, command):
        phone, ledger = self.devices[name], self.ledgers[self.at[name]]
        phone.table.catch_up()
        before = phone.table.scene
        is_accepted = False
        with suppress(Planted):  # The socket answers that with `server_fault`.
            is_accepted = phone.act(**command)["ok"]
        if is_accepted:
            self.accepted.add(command["do"])
            ledger.note_command(before, phone.token_hash, command)
            ledger.note_result(phone.table.scene)
        else:
            after = phone.table.scene
            assert _substance(after) == _substance(before), "a refusal had an effect"

    def tap(self):
        moves = [(name, self.wish_of(name)) for name in self.awake()]
        if moves := [(name, move) for name, move in moves if move]:
            self.send(*self.rng.choice(moves))

    def wish_of(self, name):
        """What someone who wants to get on with the evening would send now, if anything."""
        view, you = self.view(name), self.devices[name].you
        if "pick" in you["can"]:
            return {"do": "pick", "preset": self.rng.choice(view["match"]["choices"])}
        if you["host"] and view["paused_by"] in ("host", "restart"):
            return {"do": "resume"}
        if you["host"] and view["phase"] in ("lobby", "over"):
            if view["demo"]:
                return {"do": "demo", "on": False}
            start = {"do": "start", "teach": self.rng.random() < 0.5}
            return start if "start" in you["can"] else {"do": "add_bot"}
        if "vote" in you["can"] and not you["voted"]:
            return {"do": "vote", "teach": self.rng.random() < 0.3}
        if "play_for" in you["can"]:
            return {"do": "play_for", "turn": view["turn"]}
        return any_move(self.rng, view)

    def any_match(self):
        lengths = [{"games": 0}, {"games": 2}, {"games": 2}, {"games": 4}, {"minutes": 10}]
        return {"do": "match", "mix": self.rng.random() < 0.5} | self.rng.choice(lengths)

    def meddle(self, name=None):
        rng = self.rng
        name = name or rng.choice(self.names)
        if rng.random() < 0.3:
            name = next((each for each in self.awake() if self.devices[each].you["host"]), name)
        if name not in self.wake(name).awake():
            return
        view = self.view(name)
        ids = [seat["id"] for seat in view["seats"]]
        player = {"player": rng.choice([*ids, rng.randint(1, 12)])}
        request = {"request": rng.choice([each["id"] for each in view["requests"]] or [99])}
        join = {"do": "join", "move": True}
        plain = "leave sit watch pause end end cancel lobby add_bot here demo vote reset_score ping"
        plain += " last_orders afresh"
        commands = [
            *[join | {"name": name}] * 4,
            join | {"name": rng.choice(self.names).upper(), "watch": rng.random() < 0.5},
            *({"do": do} for do in plain.split()),
            *({"do": do} | player for do in ("remove", "give_to_bot", "make_host", "ask_seat")),
            {"do": "cushion", "on": rng.random() < 0.7} | player,
            {"do": "rename", "name": rng.choice(self.names) + " II"} | player,
            {"do": "young", "on": rng.random() < 0.7} | player,
            {"do": "start", "teach": True, "cast": view["offer_cast"] or None},
            {"do": "vote", "yes": False},
            {"do": "pick", "preset": rng.choice(list(PRESETS))},
            {"do": "lift", "turn": view["turn"], "dish": rng.randrange(7)},
            {"do": "lock", "on": rng.random() < 0.3},
            *({"do": do} | request for do in ("approve", "approve", "decline")),
            {"do": "ask_seat"} | player,
            {"do": "add_bot", "who": rng.choice(list(CAST))},
            {"do": "order", "players": rng.sample(ids, len(ids))},
            {"do": "rules", "rules": any_rules(rng)},
            {"do": "rules", "pace": "family"},
            {"do": "character", "character": rng.choice(CHARACTERS)},
            {"do": "react", "reaction": "gasp"},
            {"do": "show", "unseen": rng.random() < 0.5},
            self.any_match(),
        ]
        self.send(name, rng.choice(commands))

    def change_phones(self):
        """Someone with no seat asks for the place of someone whose phone has gone to sleep."""
        placed = [name for name in self.awake() if self.view(name)["you"]]
        askers = [name for name in self.awake() if self.devices[name].you["seat"] is None]
        if not placed or not askers:
            return
        owner, asker = self.rng.choice(placed), self.rng.choice(askers)
        player = self.devices[owner].you["id"]
        self.sleep(owner).send(asker, {"do": "ask_seat", "player": player})
        for name in self.awake():
            for request in self.devices[name].you.get("approves", ()):
                answer = self.rng.choice(["approve", "approve", "decline"])
                self.send(name, {"do": answer, "request": request})

    def wind_up(self):
        for host in [name for name in self.awake() if self.devices[name].you["host"]]:
            self.send(host, {"do": "end"})
            self.check()
            self.send(host, {"do": self.rng.choice(["skip_recap", "lobby"])})
            for _ in range(3):
                self.check()
                self.meddle(host)

    def wander(self):
        name = self.rng.choice(self.names)
        self.open_page(name, self.rng.choice(self.codes))
        self.send(name, {"do": "join", "name": name, "move": True})

    def open_page(self, name, code):
        self.wake(name).sleep(name).at[name] = code
        self.wake(name)

    def dawdle(self):
        self.clock.advance(self.rng.choice([0.1, 1, 1, 3, 6, 35, 70]), self.check)

    def doze(self):
        name = self.rng.choice(self.names)
        if name in self.devices and self.rng.random() < 0.3:
            self.devices[name].fall_silent()
        elif name in self.devices:
            self.sleep(name)
        else:
            self.wake(name)

    def fail(self):
        mishaps = [self.die, self.fill_the_disk, self.freeze, self.trip, self.trip, self.damage]
        self.rng.choice([self.die, *mishaps])()

    def trip(self):
        """While one table is failing, the evening goes on around it."""
        self.failing = self.tables.find(self.rng.choice([MAIN, *self.codes]))
        with failing(self.failing, self.rng):
            for step in self.rng.choices([self.tap, self.meddle, self.doze], [4, 1, 1], k=3):
                step()
                self.check()
            self.clock.advance(self.rng.choice([0, 1, 7]), self.check)
        self.clock.advance(RETRY_S, self.check)
        self.failing = None

    def damage(self):
        check_damage_is_contained(self)

    def die(self):
        awake = self.awake()
        check_messages(self.devices.values())
        self.restart(after_s=self.rng.choice([1, 600]))
        if awake and self.rng.random() < 0.15:  # The first to come back finds it abandoned.
            first = self.rng.choice(awake)
            self.wake(first).send(first, {"do": "afresh"})
        self.wake(*awake)

    def fill_the_disk(self):
        self.database.sql.execute("PRAGMA query_only = ON")
        self.tap()
        self.dawdle()
        self.database.sql.execute("PRAGMA query_only = OFF")

    def freeze(self):
        before = self.table.scene.game
        self.clock.lapse(self.rng.choice([12, 12, 900, DAY_S, -DAY_S]))
        for table in self.tables:
            table.catch_up()
        if before and before.phase == "challenge" and rules.awaited(before) is None:
            assert self.view()["phase_ms"] == 0, "a freeze used up a window"

    def finish(self):
        with closing(Device(self.tables, owner=True)) as laptop:
            laptop.act("lock", on=False)
        for name in self.names:
            self.open_page(name, MAIN)
            self.submit(name, {"do": "join", "name": name.title(), "move": True})
        self.clock.advance(31, self.check)
        self.go_on_until(lambda view: view["phase"] in ("over", "lobby"))
        self.check()

    def go_on_until(self, is_done):
        idler = self.rng.choice(self.names)
        if self.rng.random() < 0.3 and len(self.seated_besides(idler)) >= 2:
            self.sleep(idler)
        stage, since_s = None, self.clock.now_s()
        for _ in range(MAX_CALM_STEPS):
            view = self.view()
            if is_done(view):
                return
            if stage != (stage := (view["turn"], view["phase"], view["paused"])):
                since_s = self.clock.now_s()
            is_spared = len(self.seated_besides(idler)) >= 2
            # Nobody is being waited for while a final's dishes are handed out.
            handout_s = view["showdown"]["handout_ms"] / 1000 if view["showdown"] else 0
            waited_s = self.clock.now_s() - since_s - handout_s
            assert waited_s <= LONGEST_WAIT_S or not is_spared, "one person held the table up"
            for name in self.awake():
                wish = None if is_spared and name == idler else self.wish_of(name)
                if wish and not is_done(self.view()):
                    self.submit(name, wish)
            self.clock.advance(CALM_STEP_S, self.watch_the_cards)
        raise AssertionError("the game did not finish")

    def seated_besides(self, idler):
        others = [self.devices[name].you for name in self.awake() if name != idler]
        return [you for you in others if you["dealt"] is not None and not you["held"]]

    def watch_the_cards(self):
        for table in self.tables:
            self.ledgers[table.scene.room.code].note_result(table.scene)
        check_cards(self.table)
        check_messages(self.devices.values())


def _substance(scene):
    """A table that is catching up stores its croupier's notes, whatever is refused."""
    return replace(scene.room, notes=None), scene.game


def simulate(seed):
    with closing(Simulation(seed)) as simulation:
        try:
            simulation.run()
        except Exception as error:
            error.add_note(f"Seed {seed}")
            raise
        return simulation.accepted


if __name__ == "__main__":
    logging.disable(logging.ERROR)  # The planted faults would fill the screen.
    count, first, *_ = *map(int, sys.argv[1:]), 0
    for each in range(first, first + count):
        simulate(each)
    print(f"{count} seeds passed, from {first}")
