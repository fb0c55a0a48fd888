"""What must hold after every step of the simulation."""

from collections import Counter
from contextlib import suppress

from msgspec.structs import replace

from cheatparty.game import rules
from cheatparty.game.events import Dealt, RoundDealt
from cheatparty.game.house_rules import MAX_SEATS
from cheatparty.game.refusal import Refusal
from cheatparty.party.commands import Join
from cheatparty.party.decisions.change import Caller
from cheatparty.party.decisions.deciding import decide
from cheatparty.party.decisions.games import deal
from cheatparty.storage.store import Store
from cheatparty.views.private import Private, private_view
from cheatparty.views.public import public_view

TIME = {"version", "ms_left", "ms_total", "recap_ms_left", "phase_ms", "demo_ms"}


def check_all(simulation):
    tables, store = simulation.tables, Store(simulation.database)
    for stored in map(store.load, store.rows()):
        table, ledger = tables.find(stored.room.code), simulation.ledgers[stored.room.code]
        phones = [each for each in simulation.devices.values() if each.table is table]
        public = public_view(table.scene)
        ledger.note_result(table.scene)
        check_cards(table)
        check_messages(phones)
        ledger.check_acknowledged(stored, simulation.log_of)
        check_stored(table, stored)
        ledger.check_wins(table.scene.room)
        if public["match"]:
            ledger.check_standings(public["match"], simulation.log_of)
        check_alarm(table, simulation.clock, is_failing=table is simulation.failing)
        if table is not simulation.failing:
            check_screens(table, public, phones)
            check_next_deal(table, phones)
            check_free_places(table.scene, public["places_free"])
            ledger.check_versions(table)
    check_one_table_each(tables)


def check_messages(phones):
    assert not (complaints := [each for phone in phones for each in phone.complaints]), complaints


def check_alarm(table, clock, *, is_failing):
    scene = table.scene
    is_set = any(getattr(ring, "__self__", None) is table._alarm for _, ring, _ in clock.alarms)
    is_timed = scene.in_play and not scene.paused_by and rules.phase_s(scene.game) is not None
    assert is_set or not (is_timed or table._is_behind), "a table has no alarm"
    assert is_failing or not table._is_behind, "a table fell behind with no fault of its own"


def check_cards(table):
    if game := table.scene.game:
        held = sum(game.hands, game.pile + game.retired)
        dealt = next(each for each in reversed(table.log) if isinstance(each, Dealt | RoundDealt))
        assert sorted(held) == sorted(sum(dealt.hands, ())), "cards went astray"


def check_stored(table, stored):
    scene = table.scene
    kept = scene.game if scene.room.game else None
    assert stored.room == scene.room, "the log and the table differ"
    assert _nameless(stored.game) == _nameless(kept), "the log and the table differ"


def _nameless(game):
    """A finished game is stored without people's names."""
    if game is None or game.ending is None:
        return game
    players = tuple(replace(each, name="", member=None) for each in game.players)
    spotters, guesses = (
        {watcher: replace(each, name="") for watcher, each in by_watcher.items()}
        for by_watcher in (game.spotters, game.guesses)
    )
    return replace(game, players=players, spotters=spotters, guesses=guesses)


def check_screens(table, public, phones):
    """Against a view that is built from nothing, and against a whole view that was sent."""
    scene = table.scene
    for phone in phones:
        person = scene.room.holder_of(phone.token_hash)
        stranger = Private.of_a_stranger(scene.room, phone.token_hash).whole()
        whole = public | (private_view(scene, person) if person else stranger)
        assert _timeless(phone.view) == _timeless(whole), "a screen is out of date"
        if phone.twin:
            assert _timeless(phone.twin.view) == _timeless(whole), "a screen is out of date"
        if phone.has_had_a_change:
            assert phone.view == phone.twin.view, "the changes do not add up to the view"


def _timeless(view):
    match = view["match"] and view["match"] | {"ms_left": None}
    return {name: view[name] for name in view.keys() - TIME} | {"match": match, "remark": None}


def check_next_deal(table, phones):
    """Runs the real deal, and keeps nothing of it."""
    with suppress(Refusal):
        seats = {each.id: each for each in deal(table.scene, _no_cards).room.seats}
        for you in filter(None, (phone.view["you"] for phone in phones)):
            seat = seats.get(you["id"])
            assert (you["next_deal"] == "in") == bool(seat), "the deal broke a promise"
            is_warned = you["standing"] in ("held", "idle")  # "A bot will play the next game".
            assert not seat or bool(seat.played_by) == is_warned, "a bot got a promised hand"


def check_free_places(scene, places_free):
    """Lets a newcomer join, and then deals. It keeps neither."""
    if places_free and len(scene.room.people) < MAX_SEATS:
        return
    with suppress(Refusal):
        room = decide(scene, Caller("newcomer"), Join("A newcomer"), _no_cards).room
        newcomer = room.holder_of("newcomer").id
        with_them = replace(scene, room=room, online=scene.online | {newcomer})
        gets_a_hand = newcomer in deal(with_them, _no_cards).room.dealt
        assert places_free or not gets_a_hand, "a table with room said that it was full"
        assert gets_a_hand or not places_free, "a full table offered a place"


def check_one_table_each(tables):
    """Every join in the simulation is a move."""
    people = (each for table in tables for each in table.scene.room.people)
    places = Counter(each.token_hash for each in people if each.is_guest and each.is_present)
    assert max(places.values(), default=1) == 1, "someone is at two tables"


def _no_cards(rules, players, turn):
    return [Dealt("dry run", rules, tuple(players), ())]
