"""What must hold after every step of the simulation."""

from collections import Counter
from contextlib import suppress

from msgspec.structs import replace

from cheatparty.game.events import Dealt
from cheatparty.game.refusal import Refusal
from cheatparty.party.decisions.games import deal
from cheatparty.storage.store import Store
from cheatparty.views.private import private_view
from cheatparty.views.public import public_view


def check_all(simulation):
    tables = simulation.tables
    for stored in Store(simulation.database).load():
        table, ledger = tables.find(stored.room.code), simulation.ledgers[stored.room.code]
        phones = [each for each in simulation.devices.values() if each.table is table]
        public = public_view(table.scene)
        ledger.note_result(table.scene)
        check_cards(table)
        ledger.check_acknowledged(stored, tables.archive)
        check_stored(table, stored, ledger)
        check_screens(table, public, phones)
        check_next_deal(table, phones)
        ledger.check_wins(table.scene.room)
        if public["match"]:
            ledger.check_standings(public["match"], tables.archive)
    check_one_table_each(tables)


def check_cards(table):
    if game := table.scene.game:
        held = sum(game.hands, game.pile + game.retired)
        assert sorted(held) == sorted(sum(table.log[0].hands, ())), "cards went astray"


def check_stored(table, stored, ledger):
    scene = table.scene
    # A restart's pause is not written: the next restart would bring it again.
    room = replace(stored.room, paused_by=stored.room.paused_by or scene.room.paused_by)
    kept = scene.game if scene.room.game else None
    assert (room, stored.game) == (scene.room, kept) or not room.game, (
        "the log and the table differ"
    )
    assert stored.version >= ledger.version, "the version fell"
    ledger.version = stored.version


def check_screens(table, public, phones):
    scene = table.scene
    for phone in phones:
        person = scene.room.holder_of(phone.token_hash)
        you = private_view(scene, person and scene.room.seat_of(person.id), person)["you"]
        fields = ("seats", "turn", "score", "votes", "slow", "show", "demo", "next_players")
        shown = (phone.view["you"], *(phone.view[each] for each in fields))
        assert shown == (you, *(public[each] for each in fields)), "a screen is out of date"


def check_next_deal(table, phones):
    """Runs the real deal, and keeps nothing of it."""
    with suppress(Refusal):
        dealt = deal(table.scene, _no_cards).room.dealt
        for you in filter(None, (phone.view["you"] for phone in phones)):
            assert (you["next_deal"] == "in") == (you["id"] in dealt), "the deal broke a promise"


def check_one_table_each(tables):
    """Every join in the simulation is a move."""
    people = (each for table in tables for each in table.scene.room.people)
    places = Counter(each.token_hash for each in people if each.is_guest and each.is_present)
    assert max(places.values(), default=1) == 1, "someone is at two tables"


def _no_cards(rules, players, turn):
    return [Dealt("dry run", rules, tuple(players), ())]
