"""Each of the simulation's checks can fail: a fault is planted for it, at one of a few seams."""

import json
import re

import pytest
from msgspec.structs import replace

from cheatparty.game.events import Dealt
from cheatparty.game.refusal import Refusal
from cheatparty.guests import seating
from cheatparty.party import commands, tables
from cheatparty.party.decisions.change import Change
from cheatparty.storage.store import Store
from tests.clock import FakeClock
from tests.simulation import checks, mishaps, simulation
from tests.simulation.phone import Phone

SEEDS = range(1, 200)
FAULTS = []


def seam(owner, name):
    """A decorator for faults that stand in for this function. Each is handed the real one first."""

    def noticed_as(complaint):
        def plant(fault):
            FAULTS.append(pytest.param(owner, name, fault, complaint, id=fault.__name__))

        return plant

    return noticed_as


on_the_wire = seam(Phone, "_receive")
on_the_way_in = seam(Phone, "act")
in_a_decision = seam(tables, "decide")
on_the_disk = seam(Store, "write")
at_a_start_up = seam(mishaps, "_opened")
in_the_next_deal = seam(checks, "deal")


@on_the_wire("a hidden card was sent")
def sends_the_pile(real, phone, name, body):
    game = phone.table.scene.game
    real(phone, name, body)
    real(phone, "extra", json.dumps(game and game.pile))


@on_the_wire("a token or its hash was sent")
def sends_the_hash(real, phone, name, body):
    real(phone, name, body)
    real(phone, "extra", json.dumps(phone.token_hash))


@on_the_wire("a screen is out of date")
def loses_a_play(real, phone, name, body):
    if not (phone.views and json.loads(body).get("claim")):
        real(phone, name, body)


@on_the_wire("the changes do not add up")
def leaves_out_the_version(real, phone, name, body):
    fields = json.loads(body)
    if name == "change":
        fields.pop("version", None)
    real(phone, name, json.dumps(fields))


@on_the_wire("a change repeated")
def sends_a_change_twice(real, phone, name, body):
    for _ in range(2):
        real(phone, name, body)


@seam(Change, "game_after")("cards went astray")
def loses_the_pile(real, change, scene):
    game = real(change, scene)
    return game and replace(game, pile=())


@in_a_decision("counted twice|was lost")
def ignores_the_turn(real, scene, command, **given):
    if scene.game and hasattr(command, "turn"):
        command = replace(command, turn=scene.game.turn)
    return real(scene, command=command, **given)


@on_the_way_in("someone is at two tables")
def forgets_to_move(real, phone, do, **fields):
    return real(phone, do, **(fields | {"move": False} if do == "join" else fields))


@in_a_decision("a win changed hands")
def gives_everyone_a_win(real, scene, command, **given):
    if isinstance(command, commands.Here):
        seats = tuple(replace(each, wins=each.wins + 1) for each in scene.room.seats)
        return Change(replace(scene.room, seats=seats))
    return real(scene, command=command, **given)


@in_a_decision("one person held the table up")
def lets_nobody_play_for_another(real, scene, command, **given):
    if isinstance(command, commands.PlayFor | commands.Vote):
        raise Refusal("planted", "")
    return real(scene, command=command, **given)


@on_the_disk("an acknowledged command was lost")
def keeps_only_the_deal(real, store, entries):
    def without_moves(events):
        return events if events and isinstance(events[0], Dealt) else ()

    real(store, [each._replace(events=without_moves(each.events)) for each in entries])


@on_the_disk("the log and the table differ")
def forgets_the_host(real, store, entries):
    rooms = (each.room and replace(each.room, host=None) for each in entries)
    real(store, [each._replace(room=room) for each, room in zip(entries, rooms, strict=True)])


def has_set_aside(database):
    return database.sql.execute("SELECT 1 FROM set_aside").fetchone()


@at_a_start_up("damage kept the server from starting")
def gives_up(real, database, evening):
    opened = real(database, evening)
    if has_set_aside(database):
        raise ValueError
    return opened


@at_a_start_up("damage spread")
def loses_every_table(real, database, evening):
    opened = real(database, evening)
    return {} if has_set_aside(database) else opened


@at_a_start_up("damage went unnoticed")
def keeps_nothing_aside(real, database, evening):
    opened = real(database, evening)
    database.sql.execute("DELETE FROM set_aside")
    return opened


@in_the_next_deal("the deal broke a promise")
def seats_nobody(real, scene, dealer):
    return Change(replace(real(scene, dealer).room, seats=()))


@in_the_next_deal("a bot got a promised hand")
def gives_a_hand_to_a_bot(real, scene, dealer):
    room = real(scene, dealer).room
    guests = [each for each in room.seats if each.is_guest]
    return Change(seating.give_to_bot(room, guests[-1]) if guests else room)


@in_the_next_deal("a table with room said that it was full")
def deals_to_everyone(real, scene, dealer):
    everyone = tuple(each.id for each in scene.room.people)
    return Change(replace(real(scene, dealer).room, dealt=everyone))


@in_the_next_deal("a full table offered a place")
def deals_to_nobody(real, scene, dealer):
    return Change(replace(real(scene, dealer).room, dealt=()))


@seam(checks, "public_view")("the standings differ from a recount")
def adds_a_point(real, scene):
    view = real(scene)
    if match := view["match"]:
        standings = [each | {"points": each["points"] + 1} for each in match["standings"]]
        return view | {"match": match | {"standings": standings}}
    return view


@seam(simulation.Simulation, "check")("a table fell behind with no fault")
def blames_the_wrong_table(real, evening):
    evening.failing = None
    real(evening)


@seam(FakeClock, "call_later")("a table has no alarm")
def sets_no_alarm(real, clock, delay_s, callback):
    return lambda: None


@seam(FakeClock, "advance")("the game did not finish")
def stands_still(real, clock, seconds, *rest):
    real(clock, 0, *rest)


@seam(FakeClock, "lapse")("a freeze used up a window")
def counts_a_freeze_as_time(real, clock, seconds):
    clock.time_s += 0.1


@pytest.mark.parametrize(("owner", "name", "fault", "complaint"), FAULTS)
def test_a_check_catches_the_fault(monkeypatch, owner, name, fault, complaint):
    real = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given, **named: fault(real, *given, **named))
    monkeypatch.setattr(simulation, "MAX_CALM_STEPS", 2000)
    complaints = set()
    for seed in SEEDS:
        try:
            simulation.simulate(seed)
        except AssertionError as error:
            if re.search(complaint, str(error)):
                return
            complaints.add(str(error)[:100])
    pytest.fail(f"No seed complained that {complaint}: {complaints}")
