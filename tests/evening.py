"""An evening at the real tables, on a fake clock, with no network.

evening = Evening().join("Fox", "Bear", "Hare")
evening.deal("AS 7H", "2S QD", "3C")      # rigged hands; with none, a seeded shuffle
evening.play("7H").challenge("Bear").wait(4)
evening.view("Fox")                       # what Fox's phone last got; view() is the TV's
"""

import hashlib
import json
from random import Random

from cheatparty.game import rules
from cheatparty.game.cards import matches
from cheatparty.game.moves import Play
from cheatparty.party.connection import Connection
from cheatparty.party.dealer import shuffling_dealer
from cheatparty.party.decisions.games import change_for_events
from cheatparty.party.tables import MAIN, Tables
from cheatparty.storage.database import Database
from cheatparty.storage.store import Store
from tests.clock import FakeClock
from tests.game.script import rigged_deal

OWNER_KEY = "the-owners-key"


def token_of(name):
    return hashlib.sha256(name.encode()).hexdigest()[:48]


def changed(view, change):
    """As docs/interface.md tells a client to."""
    you = view["you"] | change["you"] if view["you"] and change.get("you") else None
    if isinstance(news := change.get("seats"), dict):
        seats = [seat | news.get(str(index), {}) for index, seat in enumerate(view["seats"])]
        change = change | {"seats": seats}
    return view | change | ({"you": you} if you else {})


class Device:
    """One connection, and everything that it was sent."""

    def __init__(self, tables, token=None, *, table=MAIN, owner=False, **auth):
        self.views = []
        self.reactions = []
        self.is_silent = False  # Its Wi-Fi has died, and its socket is still open.
        auth |= {"token": token, "table": table, "key": OWNER_KEY if owner else None}
        self.connection = Connection(
            tables, auth, self._receive, owner_key=OWNER_KEY, probe=self._probe
        )

    def _probe(self, answered):
        if not self.is_silent:
            answered()

    def _receive(self, name, body):
        message = json.loads(body)
        self.latest = (name, message)
        if name == "reaction":
            self.reactions.append(message)
        else:
            self.views.append(changed(self.view, message) if name == "change" else message)

    @property
    def view(self):
        return self.views[-1]

    def act(self, do, **fields):
        return self.connection.act({"do": do, **fields})

    def close(self):
        self.connection.close()


class Evening:
    def __init__(self, folder=None, seed=1):
        self.clock = FakeClock()
        self.rng = Random(seed)
        self.folder = folder
        self.database = Database(folder)
        self._rigged = None
        self._start()

    def _start(self):
        self.tables = Tables(Store(self.database), self.clock, self.rng, self._deal)
        self.devices = {None: Device(self.tables)}

    def _deal(self, house_rules, players, turn):
        events = shuffling_dealer(self.rng)(house_rules, players, turn)
        if not self._rigged:
            return events
        (hands, first), self._rigged = self._rigged, None
        assert len(hands) == len(players), "a rigged deal needs one hand for each seat"
        return rigged_deal(events[0].game, house_rules, players, hands, first=first, turn=turn)

    @property
    def table(self):
        return self.tables.find(MAIN)

    @property
    def host(self):
        return self.view()["host"]

    def view(self, name=None):
        return self.devices[name].view

    def audience(self):
        return {each["name"]: each["standing"] for each in self.view()["watchers"]}

    def id_of(self, name):
        return next(each.id for each in self.table.scene.room.people if each.name == name)

    def act(self, who, /, do, **fields):
        """The acknowledgement. A device that is not connected connects first."""
        self.wake(who)
        return self.devices[who].act(do, **fields)

    def must(self, who, /, do, **fields):
        answer = self.act(who, do, **fields)
        assert answer == {"ok": True}, answer
        return self

    def error(self, who, /, do, **fields):
        """The refusal's code, having checked that the refusal changed nothing."""
        self.wake(who)
        before = (self.table.scene, self.table.version)
        answer = self.act(who, do, **fields)
        assert not answer["ok"], f"{do} was accepted"
        assert (self.table.scene, self.table.version) == before
        return answer["error"]

    def join(self, *names, **fields):
        for name in names:
            self.must(name, "join", name=name, **fields)
        return self

    def add_bots(self, count, level="steady"):
        for _ in range(count):
            self.must(self.host, "add_bot", level=level)
        return self

    def rules(self, **fields):
        return self.must(self.host, "rules", rules=fields)

    def rig(self, *hands, first=0):
        """The next deal gives these hands, whoever starts it."""
        self._rigged = (hands, first) if hands else None
        return self

    def deal(self, *hands, first=0):
        return self.rig(*hands, first=first).must(self.host, "start")

    def move(self, who, do, **fields):
        return self.must(who, do, turn=self.view()["turn"], **fields)

    def _to_play(self):
        return self.view()["seats"][self.view()["to_play"]]["name"]

    def play(self, cards, rank=None):
        return self.move(self._to_play(), "play", cards=cards.split(), rank=rank)

    def pass_(self):
        return self.move(self._to_play(), "pass")

    def challenge(self, who):
        return self.move(who, "challenge")

    def allow(self, *names):
        for name in names:
            self.move(name, "allow")
        return self

    def wait(self, seconds):
        self.clock.advance(seconds)
        return self

    def move_on(self):
        """Wait until the window or the reveal has just run out."""
        view = self.view()
        while (self.view()["turn"], self.view()["phase"]) == (view["turn"], view["phase"]):
            assert self.view()["ms_left"] is not None
            assert not self.view()["paused"]
            self.wait(0.05)
        return self

    def turn(self, cards, rank=None, *, challenger=None):
        """A whole turn: the play, any challenge, and on to the next."""
        self.play(cards, rank)
        if challenger:
            self.challenge(challenger)
        return self.move_on()

    def lose_a_round(self, who, *, pie):
        """In a Showdown, they are wrong about the first call that they have a part in, and lift."""
        while self.view()["phase"] != "reveal":
            game, player = self.table.scene.game, self._to_play()
            true = [card for card in game.hands[game.to_play] if matches(card, game.ranks[0])]
            false = [card for card in game.hands[game.to_play] if card not in true]
            self.play((false + true if player == who else true + false)[0])
            caller = self.view()["awaited"]
            assert caller is not None, f"{who} had no way to lose this round"
            name = self.view()["seats"][caller]["name"]
            is_lie = bool(false) if player == who else not true
            self.move(name, "challenge" if (player if is_lie else name) == who else "allow")
        seat, showdown = self.move_on().view()["forfeit"]["seat"], self.table.scene.game.showdown
        dish = next(
            each for each in showdown.dishes[seat] if (each == showdown.pie_under[seat]) == pie
        )
        return self.move(who, "lift", dish=dish).move_on()

    def end(self):
        """The host ends the game with the hands as they are. A play first makes it count."""
        game = self.table.scene.game
        if game.play is None:
            play = Play(game.turn, game.hands[game.to_play][:1], game.ranks[0])
            self.table.run(
                lambda scene: change_for_events(scene, rules.decide(game, game.to_play, play))
            )
        return self.must(self.host, "end")

    def play_out(self):
        """Bots take every seat and finish the game; then the people take their seats back."""
        people = [each for each in self.table.scene.room.seats if each.is_guest]
        for person in people:
            self.must(self.host, "give_to_bot", player=person.id)
        for _ in range(20_000):
            if self.view()["phase"] == "over":
                return self.join(*(person.name for person in people))
            self.wait(0.5)
        raise AssertionError("the game did not finish")

    def log_of(self, game):
        logs = self.tables.archive.logs
        return logs.whole(game) if logs.has(game) else None

    def sleep(self, *names):
        for name in names:
            self.devices.pop(name).close()
        return self

    def wake(self, *names):
        for name in names:
            if name not in self.devices:
                self.devices[name] = Device(self.tables, token_of(name))
        return self

    def restart(self, *, after_s=0):
        """The server dies with no goodbye and starts again. Only the TV has reconnected."""
        self.clock.alarms.clear()
        self.clock.advance(after_s)
        if self.folder:
            self.database.close()
            self.database = Database(self.folder)
        self._start()
        return self

    def close(self):
        self.database.close()
