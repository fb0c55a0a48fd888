import pytest

from cheatparty.party.tables import IDLE_S
from cheatparty.views.house import card
from tests.evening import Device, Evening, token_of


class Evenings(Evening):
    def next_evening(self):
        return self.restart(after_s=2 * IDLE_S)

    def on_a_new_phone(self, name, claim=None, **auth):
        phone = Device(self.tables, token_of(f"{name} {self.rng.random()}"), **auth)
        assert phone.act("join", name=name, **claim or {}) == {"ok": True}
        return phone

    def rows(self):
        return {each["name"]: each for each in self.tables.archive.page(1)["players"]}

    def card_id(self, name):
        return self.rows()[name]["id"]

    def card(self, name):
        members = self.tables.archive.members
        return card(members.find(self.card_id(name)), members.get)

    def records(self):
        records = self.view()["house"]["records"]
        return {each["kind"]: (each["name"], each["count"]) for each in records}

    def hare_wins(self):
        """Bear catches Fox twice and Fox Bear once. Hare gets three false cards through."""
        self.deal("AS 5S 9S KS", "2S 6S TS QS", "3S 7S JS 8S")
        self.turn("5S", challenger="Bear").turn("6S", challenger="Fox").turn("7S JS 8S")
        return self.turn("9S", challenger="Bear").turn("2S").turn("3S")


@pytest.fixture
def family(any_feat_is_a_record):
    """One game has been played. Hare, a frog, won it."""
    evenings = Evenings().join("Fox", "Bear", "Hare").must("Hare", "character", character="frog")
    yield evenings.hare_wins()
    evenings.close()
