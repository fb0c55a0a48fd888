"""The real tables under seeded faults. `python -m tests.simulation.simulation N` runs N seeds.

Commands are dropped, doubled and delayed; phones sleep; the disk fills; the server dies. Every
check runs after every step. Then the faults stop, and the game must finish.
"""

import json
import logging
import re
import sys
from collections import Counter
from contextlib import closing

from msgspec.structs import replace

from cheatparty.game.events import Allowed, Challenged, Guessed, Passed, Played
from cheatparty.guests.room import CHARACTERS
from cheatparty.party.tables import hash_token
from cheatparty.storage.store import Store
from cheatparty.views.private import private_view
from cheatparty.views.public import public_view
from tests.chance import any_move, any_rules
from tests.evening import Device, Evening, token_of

FAULTY_STEPS = 80
MAX_CALM_STEPS = 50_000
CARD = re.compile(r'"([2-9TJQKA][SHDC]|XX)"')
HASH = re.compile(r"[0-9a-f]{48}")
EVENT_OF = {
    "play": Played,
    "pass": Passed,
    "allow": Allowed,
    "challenge": Challenged,
    "guess": Guessed,
}


class Phone(Device):
    """Checks each message as it is sent, against the table as it is at that moment."""

    def __init__(self, simulation, name):
        self.table = simulation.table
        self.token_hash = name and hash_token(token_of(name))
        super().__init__(simulation.tables, name and token_of(name))

    def _receive(self, name, body):
        room, game = self.table.scene.room, self.table.scene.game
        visible = Counter()
        for seat, hand in enumerate(game.hands if game else ()):
            if (me := room.holder_of(self.token_hash)) and me.id == room.dealt[seat]:
                visible.update(hand * 3)  # A card can also be listed as picked up, and as waiting.
        if game and game.phase == "reveal":
            visible.update(game.play.cards)
        if not (game and game.phase == "over"):
            assert not Counter(CARD.findall(body)) - visible, "a hidden card was sent"
        assert not HASH.search(body), "a token or its hash was sent"
        if name == "view":
            self.views = [json.loads(body)]


class Simulation(Evening):
    def __init__(self, seed):
        self.acknowledged = []
        self.in_flight = []
        self.stored_version = 0
        # Small hands get through many more endings and deals in the same number of steps.
        self.hand_size = None if seed % 20 == 0 else 2 + seed % 3
        super().__init__(seed=seed)
        self.names = CHARACTERS[: self.rng.randint(2, 6)]

    def _start(self):
        super()._start()
        self.devices.pop(None).connection.close()
        self.wake(None)

    def _deal(self, rules, players, turn):
        dealt, began = super()._deal(rules, players, turn)
        if self.hand_size:
            hands = (tuple(self.rng.sample(hand, self.hand_size)) for hand in dealt.hands)
            dealt = replace(dealt, hands=tuple(hands))
        return [dealt, began]

    def wake(self, *names):
        self.devices |= {name: Phone(self, name) for name in names if name not in self.devices}
        return self

    def run(self):
        rng = self.rng
        self.join(*self.names[:-1]).rules(**any_rules(rng))
        for _ in range(max(4 - len(self.names), rng.choice([0, 0, 1, 2, 7]))):
            self.add_bots(1, rng.choice(["rookie", "steady", "shark"]))
        self.deal()
        faults = [self.tap, self.meddle, self.deliver, self.dawdle, self.doze, self.fail]
        for fault in rng.choices(faults, weights=[10, 3, 3, 4, 2, 1], k=FAULTY_STEPS):
            fault()
            self.check()
        self.finish()

    def awake(self):
        return [name for name in self.names if name in self.devices]

    def send(self, name, command):
        """Usually at once, but perhaps late, twice or never."""
        for _ in range(self.rng.choice([0, 1, 1, 1, 1, 1, 2])):
            self.in_flight.append((name, command))
            if self.rng.random() < 0.8:
                self.deliver(-1)

    def deliver(self, index=None):
        if self.in_flight:
            name, command = self.in_flight.pop(index or self.rng.randrange(len(self.in_flight)))
            if name in self.devices:
                self.submit(name, command)

    def submit(self, name, command):
        before, view = self.table.scene, self.view(name)
        if not self.devices[name].act(**command)["ok"]:
            after = self.table.scene
            assert (after.room, after.game) == (before.room, before.game), "a refusal had an effect"
        elif command["do"] in EVENT_OF:
            who = view["you"]["id" if command["do"] == "guess" else "seat"]
            self.acknowledged.append((view["game"], EVENT_OF[command["do"]], command["turn"], who))

    def tap(self):
        moves = [(name, any_move(self.rng, self.view(name))) for name in self.awake()]
        if moves := [(name, move) for name, move in moves if move]:
            self.send(*self.rng.choice(moves))
        elif host := next((name for name in self.awake() if self.is_host(name)), None):
            self.send(host, {"do": "resume" if self.view()["paused"] else "start"})

    def is_host(self, name):
        return (self.view(name)["you"] or {}).get("host")

    def meddle(self):
        rng, view = self.rng, self.view()
        name = rng.choice(self.names)
        ids = [seat["id"] for seat in view["seats"]]
        player = {"player": rng.choice([*ids, 99])}
        request = {"request": rng.choice([each["id"] for each in view["requests"]] or [99])}
        commands = [
            *[{"do": "join", "name": name}] * 4,
            *({"do": do} for do in ("leave", "sit", "watch", "pause", "end", "lobby", "add_bot")),
            *({"do": do} | player for do in ("remove", "give_to_bot", "make_host", "ask_seat")),
            *({"do": do} | request for do in ("approve", "approve", "decline")),
            {"do": "ask_seat"} | player,
            {"do": "order", "players": rng.sample(ids, len(ids))},
            {"do": "rules", "rules": any_rules(rng)},
        ]
        self.wake(name).send(name, rng.choice(commands))

    def dawdle(self):
        self.clock.advance(self.rng.choice([0.1, 1, 1, 3, 6, 35, 70]), self.check)

    def doze(self):
        name = self.rng.choice(self.names)
        self.sleep(name) if name in self.devices else self.wake(name)

    def fail(self):
        if self.rng.random() < 0.5:
            awake = self.awake()
            self.restart(after_s=self.rng.choice([1, 600])).wake(*awake)
        else:
            self.database.sql.execute("PRAGMA query_only = ON")
            self.tap()
            self.dawdle()
            self.database.sql.execute("PRAGMA query_only = OFF")

    def finish(self):
        self.wake(*self.names)
        for name in self.names:
            self.submit(name, {"do": "join", "name": name.upper()})
        self.wait(31)
        for name in self.names:
            self.submit(name, {"do": "resume"})
        for _ in range(MAX_CALM_STEPS):
            if self.view()["phase"] in ("over", "lobby"):
                self.check()
                return
            for name in self.names:
                if move := any_move(self.rng, self.view(name)):
                    self.submit(name, move)
            self.clock.advance(2, self.check_cards)
        raise AssertionError("the game did not finish")

    def check(self):
        self.check_cards()
        (stored,) = Store(self.database).load()
        self.check_acknowledged(stored)
        scene = self.table.scene
        # A restart's pause is not written: the next restart would bring it again.
        room = replace(stored.room, paused_by=stored.room.paused_by or scene.room.paused_by)
        kept = scene.game if scene.room.game else None
        assert (room, stored.game) == (scene.room, kept) or not room.game, (
            "the log and the table differ"
        )
        assert stored.version >= self.stored_version, "the version fell"
        self.stored_version = stored.version
        public = public_view(scene)
        for device in self.devices.values():
            person = scene.room.holder_of(device.token_hash)
            you = private_view(scene, person and scene.room.seat_of(person.id), person)["you"]
            shown = (device.view["seats"], device.view["turn"], device.view["you"])
            assert shown == (public["seats"], public["turn"], you), "a screen is out of date"

    def check_cards(self):
        if game := self.table.scene.game:
            held = sum(game.hands, game.pile + game.retired)
            assert sorted(held) == sorted(sum(self.table.log[0].hands, ())), "cards went astray"

    def check_acknowledged(self, stored):
        assert len(set(self.acknowledged)) == len(self.acknowledged), "a command counted twice"
        logs = {stored.room.game: stored.log}
        recorded = set()
        for game in {game for game, *_ in self.acknowledged}:
            for event in logs.get(game) or self.tables.archive.log_of(game) or ():
                if type(event) in EVENT_OF.values():
                    who = getattr(event, event.__struct_fields__[1])
                    recorded.add((game, type(event), event.turn, who))
        assert recorded >= set(self.acknowledged), "an acknowledged command was lost"


def simulate(seed):
    with closing(Simulation(seed)) as simulation:
        try:
            simulation.run()
        except Exception as error:
            error.add_note(f"Seed {seed}")
            raise


if __name__ == "__main__":
    logging.getLogger("cheatparty.storage.database").disabled = True
    for each in range(int(sys.argv[1])):
        simulate(each)
    print(f"{sys.argv[1]} seeds passed")
