"""Games at the real tables on the fake clock, and what each would have taken with real cards."""

from random import Random
from typing import NamedTuple

from cheatparty.game import length
from cheatparty.game.events import Challenged, Passed, Played
from cheatparty.guests.room import CHARACTERS
from tests.evening import Evening

from .guest import Diary, Guest

PICKUP_S = 6  # With real cards: turning a play over, and sorting the pile into a hand.
BETWEEN_GAMES_S = 45  # The winner, the recap, and a moment to deal again.
TICK_S = 0.25


class Timing(NamedTuple):
    table_s: float
    real_cards_s: float


class Sitting:
    """One table of modelled people, `regular` bots, and any of the cast."""

    def __init__(self, people, bots=0, *, cast=(), seed=0, **house_rules):
        self.evening, self.diary = Evening(seed=seed), Diary()
        self.remarks = set()
        for name in CHARACTERS[:people]:
            rng = Random(f"{seed}/{name}")
            self.evening.devices[name] = Guest(self.evening, name, rng, self.diary)
            self.evening.join(name)
        self.evening.add_bots(bots, "regular").rules(**house_rules)
        for who in cast:
            self.evening.must(self.evening.host, "add_bot", who=who)

    def close(self):
        self.evening.close()

    def game(self):
        """Deal, and play to the end."""
        evening = self.evening.deal()
        began_s = evening.clock.now_s()
        while evening.view()["phase"] != "over":
            evening.wait(TICK_S)
            views = evening.devices[None].views
            self.remarks.update(view["remark"]["id"] for view in views if view["remark"])
            del views[:-1]
        return Timing(evening.clock.now_s() - began_s, sum(map(self._real_s, evening.table.log)))

    def final(self):
        """The final of a mixed match of two games. Only it is timed."""
        self.evening.must(self.evening.host, "match", games=2, mix=True)
        self.game()
        self.evening.wait(BETWEEN_GAMES_S)
        return self.game()

    def match(self, minutes):
        """Play a match by the clock. Returns the seconds by which it overran, or fell short."""
        evening = self.evening.must(self.evening.host, "match", minutes=minutes)
        due_s = evening.clock.now_s() + minutes * 60
        self.game()
        while not evening.view()["match"]["over"]:
            evening.wait(BETWEEN_GAMES_S)
            self.game()
        return evening.clock.now_s() - due_s

    def _real_s(self, event):
        """The same turns and the same thinking, with no window. A bot is as quick as it is here."""
        match event:
            case Played() | Passed():
                bot_s = self.evening.view()["rules"]["bot_s"]
                return self.diary.thinking_s.get((event.turn, event.seat), bot_s)
            case Challenged():
                call = event.turn, event.challenger
                return self.diary.calling_s.get(call, length.ANSWERING.median_s) + PICKUP_S
        return 0
