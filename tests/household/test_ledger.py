"""Many evenings of slips, namesakes and borrowed faces, against a ledger of who really played."""

from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from random import Random

import pytest

from cheatparty.guests.room import CHARACTERS
from tests.evening import Device, token_of
from tests.household.conftest import Evenings

NAMES = ("Ann", "Sam", "Zoe", "Zoë", "D'Arcy", "D’Arcy", "Gran", "sam", "Kit", "Mo", "Bo", "Lu")
EVENINGS, STEPS = 6, 45


def same(one, other):
    return one.lower().replace("’", "'") == other.lower().replace("’", "'")


@dataclass(eq=False)
class Human:
    """What ought to be on their card, and where they are tonight."""

    card: str | None = None
    name: str | None = None
    face: str | None = None
    games: int = 0
    wins: int = 0
    phone: Device | None = None
    has_played: bool = False
    chosen: str | None = None
    past: set = field(default_factory=set)  # Each game's id, with their seat in it.

    @property
    def you(self):
        return self.phone and self.phone.view["you"]


class Family:
    def __init__(self, seed):
        self.rng, self.evenings = Random(seed), Evenings(seed=seed)
        self.humans = [Human() for _ in range(7)]
        self.forgotten = set()
        self.done = Counter()

    @property
    def here(self):
        return [each for each in self.humans if each.you]

    @property
    def members(self):
        return [each for each in self.humans if each.card]

    def as_host(self, do, **fields):
        return next(each for each in self.here if each.you["host"]).phone.act(do, **fields)

    def say_who(self, human):
        """The truth, as a page asks for it. They may go by any name."""
        if not human.card:
            claim = {"new": True}
        elif self.rng.random() < 0.6 and human.phone.act("join", member=human.card)["ok"]:
            return
        else:
            claim = {"member": human.card}
        for name in (*self.rng.sample(NAMES, 3), f"Guest {self.humans.index(human)}"):
            if human.phone.act("join", name=name, **claim)["ok"]:
                return
        raise AssertionError("they could not join as themselves")

    def arrive(self, human):
        if human.you:
            return False
        if human.phone is None or self.rng.random() < 0.5:
            shared = self.rng.choice([None, "the tablet"])
            human.phone = Device(
                self.evenings.tables, token_of(str(self.rng.random())), device=shared
            )
            human.has_played, human.chosen = False, None
        self.say_who(human)
        if self.rng.random() < 0.5:
            self.done["slip"] += self.slip(human)
        return True

    def leave(self, human):
        return human.you and human.phone.act("leave")["ok"]

    def slip(self, human):
        """A child is somebody else for a while, with a new face and a cushion, and then owns up."""
        other = self.rng.choice(self.members or [human])
        if not human.you or human.has_played or other is human:
            return False
        claim = self.rng.choice([{"name": other.name}, {"member": other.card}])
        human.phone.act("join", **claim)
        if human.you["member"] != other.card:
            self.say_who(human)
            return False
        human.phone.act("character", character=self.rng.choice(CHARACTERS))
        self.as_host("cushion", player=human.you["id"], on=True)
        if len(self.here) >= 3 and self.rng.random() < 0.5:
            self.as_host("start")
            self.as_host("cancel")
        self.check()
        self.say_who(human)
        human.chosen = None
        return True

    def choose_face(self, human):
        face = self.rng.choice([each.face for each in self.members] or CHARACTERS)
        if not (human.you and human.phone.act("character", character=face)["ok"]):
            return False
        human.chosen = face
        human.face = face if human.has_played else human.face
        return True

    def nickname(self, human):
        name = self.rng.choice(NAMES)
        return human.has_played and human.you and human.phone.act("join", name=name)["ok"]

    def host_renames(self, human):
        name = self.rng.choice(NAMES)
        return human.you and self.as_host("rename", player=human.you["id"], name=name)["ok"]

    def play(self, gatecrasher):
        if len(self.here) < 3:
            return False
        assert self.as_host("start")["ok"]
        seats = {each.you["seat"]: each for each in self.here}
        first = seats[self.evenings.view()["to_play"]]
        first.phone.act("play", turn=first.phone.view["turn"], cards=first.you["hand"][:1])
        if gatecrasher.you and not gatecrasher.you["host"] and self.rng.random() < 0.2:
            del seats[gatecrasher.you["seat"]]
            assert self.as_host("remove", player=gatecrasher.you["id"])["ok"]
        assert self.as_host("end")["ok"]
        view = self.evenings.view()
        for seat, human in sorted(seats.items()):
            self.note_game(human, seat, view)
        return self.as_host("lobby")["ok"]

    def note_game(self, human, seat, view):
        name, others = human.you["name"], [each for each in self.members if each is not human]
        if not human.card:
            assert human.you["member"] not in {each.card for each in others} | self.forgotten
            human.card, human.name, human.face = human.you["member"], name, human.you["character"]
        elif not any(same(name, each.name) for each in others):
            human.name = name
        if not human.has_played:
            human.face = human.chosen or human.face
        human.has_played = True
        human.games += 1
        human.wins += seat in view["winners"]
        human.past.add((view["game"], seat))

    def owner_renames(self, human):
        name = f"Owner's {self.rng.randrange(10**6)}"
        if human.card:
            self.evenings.tables.rename_member(human.card, name)
            human.name = name
        return bool(human.card)

    def merge(self, human):
        """They turn out to be one person, who had two cards."""
        into = self.rng.choice(self.members or [human])
        if not human.card or human.you or into is human:
            return False
        self.evenings.tables.merge_member(human.card, into.card)
        into.games, into.wins = into.games + human.games, into.wins + human.wins
        into.past |= human.past
        self.humans[self.humans.index(human)] = Human()
        return True

    def forget(self, human):
        if not human.card:
            return False
        self.evenings.tables.forget_member(human.card)
        self.forgotten.add(human.card)
        self.humans[self.humans.index(human)] = Human(phone=human.phone if human.you else None)
        return True

    def check(self):
        rows = self.evenings.tables.archive.page(1)["players"]
        cards = {row["id"]: row for row in rows if not row["bot"]}
        assert {
            each: (row["name"], row["character"], row["games"], row["wins"])
            for each, row in cards.items()
        } == {each.card: (each.name, each.face, each.games, each.wins) for each in self.members}
        assert not any(self.evenings.tables.archive.members.find(each).cushion for each in cards)

    def check_history(self):
        archive = self.evenings.tables.archive
        named = {seat: each.name for each in self.members for seat in each.past}
        for page in range(archive.page(1)["pages"]):
            for game in archive.page(page + 1)["games"]:
                dealt = archive.log_of(game["id"])[0].players
                for seat, player in enumerate(game["players"]):
                    expected = named.get((game["id"], seat), "")
                    assert dealt[seat].name == expected
                    assert player["bot"] or player["name"] == expected

    def evening(self):
        steps = {
            self.arrive: 8,
            self.play: 4,
            self.slip: 5,
            self.choose_face: 3,
            self.leave: 2,
            self.nickname: 2,
            self.host_renames: 1,
            self.owner_renames: 1,
            self.merge: 1,
            self.forget: 0.5,
        }
        for step in self.rng.choices(list(steps), list(steps.values()), k=STEPS):
            self.done[step.__name__] += bool(step(self.rng.choice(self.humans)))
            self.check()
        self.check_history()
        self.evenings.next_evening()
        for human in self.humans:
            human.phone = None


@pytest.mark.parametrize("seed", range(5))
def test_every_card_equals_a_ledger_of_who_really_played(seed):
    family = Family(seed)
    with closing(family.evenings):
        for _ in range(EVENINGS):
            family.evening()
    assert all(family.done[each] for each in ("play", "slip", "choose_face", "leave"))
