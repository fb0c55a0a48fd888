import re
from typing import get_args

import pytest
from msgspec.structs import replace

from cheatparty.game import legality, state
from cheatparty.game.events import Dealt
from cheatparty.game.house_rules import MAX_SEATS
from cheatparty.guests import score, seating
from cheatparty.match import standings
from cheatparty.party import messages
from cheatparty.party.commands import AnyCommand
from cheatparty.party.decisions import moving
from cheatparty.party.decisions.change import Change
from cheatparty.party.table import Table
from cheatparty.party.tables import Tables
from cheatparty.party.timing import timers
from cheatparty.party.timing.agenda import Agenda
from cheatparty.storage.logs import Logs
from cheatparty.storage.store import Store
from cheatparty.views import private, public, sections, turn
from cheatparty.views.scene import Scene
from tests.simulation import simulation
from tests.simulation.mishaps import Planted
from tests.simulation.simulation import simulate

FEWEST_SEEDS, MOST_SEEDS = 48, 300


def test_the_table_survives_seeded_faults_in_every_command_and_the_game_then_finishes(caplog):
    untried = {each.__struct_config__.tag for each in get_args(AnyCommand)}
    for seed in range(MOST_SEEDS):
        untried -= simulate(seed)
        if seed >= FEWEST_SEEDS and not untried:
            break
    assert untried == set()
    assert "so a simpler one takes over" not in caplog.text
    faults = {each.exc_info[0] for each in caplog.records if each.exc_info}
    assert faults == {Planted}


def keeps_the_played_cards(real):
    return lambda game, play: replace(real(game, play), hands=game.hands)


def shows_the_pile(real):
    return lambda scene, game: real(scene, game) | {"top": list(game.pile[-1:])}


def does_nothing(real):
    return lambda *arguments: None


def forgets_the_host(real):
    return lambda self, room, *rest: real(self, replace(room, host=None), *rest)


def ignores_the_turn(real):
    return lambda game, turn: None


def promises_everyone_a_seat(real):
    return lambda scene, person: "in"


def deals_the_last_hand_to_a_bot(real):
    def ready_to_deal(room, online):
        room = real(room, online)
        guests = [each for each in room.seats if each.is_guest]
        return seating.give_to_bot(room, guests[-1]) if guests else room

    return ready_to_deal


def counts_the_bots(real):
    return lambda scene: MAX_SEATS - len(scene.room.seats)


def always_has_room(real):
    return lambda scene: real(scene) or 1


def gives_the_win_to_a_neighbour(real):
    return lambda room, hands: real(room, [hand - 1 for hand in hands])


def never_doubles(real):
    return lambda finish, doubled: real(finish, doubled=False)


def shows_the_waiting_play(real):
    return lambda scene, game: real(scene, game) | {"ready": getattr(game.ahead, "cards", False)}


def has_nothing_to_do(real):
    return lambda agenda, scene: 1e9


def takes_the_first_seat(real):
    return lambda change, room: room.seats[0]


def leaves_the_seats_as_they_were(real):
    return lambda seats, scene: seats


def leaves_out_the_time(real):
    return lambda self, before: real(self, before._replace(time=self.common.time))


def sends_everything(real):
    return lambda before, after: dict(after)


def sets_no_alarm(real):
    def fall_behind(table, fault):
        real(table, fault)
        table._alarm.cancel()

    return fall_behind


def upsets_every_table(real):
    def fall_behind(table, fault):
        for each in [*_tables_on(table._clock), table]:
            real(each, fault)

    return fall_behind


def _tables_on(clock):
    owners = (getattr(ring, "__self__", None) for _, ring, _ in clock.alarms)
    return next(each for each in owners if isinstance(each, Tables))


def sets_nothing_aside(real):
    return lambda tables, row: tables._go_live(tables._store.load(row))


def keeps_only_the_deal(real):
    return lambda logs, game, events, *rest: (
        isinstance(events[0], Dealt) and real(logs, game, events, *rest)
    )


def forgets_what_is_damaged(real):
    return lambda self, row, cause, room, at, version: self.open(room, at, version)


def stops_at_the_first_damage(real):
    def restore(tables, row):
        if not any(each.scene.room.set_aside for each in tables):
            real(tables, row)

    return restore


# Few evenings give these faults a chance. If a change moves that seed, the search goes on from it.
FIRST_SEED_TO_TRY = {
    "counted twice|was lost": 12,
    "damage spread": 6,
    "a full table offered a place": 35,
    "a freeze used up a window": 14,
}


@pytest.mark.parametrize(
    ("owner", "name", "fault", "complaint"),
    [
        (state, "_played", keeps_the_played_cards, "cards went astray"),
        (turn, "_game", shows_the_pile, "a hidden card was sent"),
        (Logs, "append", keeps_only_the_deal, "an acknowledged command was lost"),
        (Store, "_save", forgets_the_host, "the log and the table differ"),
        (legality, "why_wrong_turn", ignores_the_turn, "counted twice|was lost"),
        (Change, "witness", takes_the_first_seat, "a screen is out of date"),
        (sections, "after_a_move", leaves_the_seats_as_they_were, "a screen is out of date"),
        (messages.Messages, "_since", leaves_out_the_time, "the changes do not add up"),
        (messages, "differences", sends_everything, "a change repeated"),
        (Table, "_fall_behind", sets_no_alarm, "a table has no alarm"),
        (Table, "_fall_behind", upsets_every_table, "a table fell behind with no fault"),
        (Tables, "_restore", sets_nothing_aside, "damage kept the server from starting"),
        (Store, "_in_place_of", forgets_what_is_damaged, "damage went unnoticed"),
        (Tables, "_restore", stops_at_the_first_damage, "damage spread"),
        (Agenda, "next_in_s", has_nothing_to_do, "the game did not finish"),
        (turn, "_game", shows_the_waiting_play, "a hidden card was sent"),
        (private, "_next_deal", promises_everyone_a_seat, "the deal broke a promise"),
        (seating, "ready_to_deal", deals_the_last_hand_to_a_bot, "a bot got a promised hand"),
        (public, "_places_free", counts_the_bots, "a table with room said that it was full"),
        (public, "_places_free", always_has_room, "a full table offered a place"),
        (moving, "mover", does_nothing, "someone is at two tables"),
        (score, "with_wins", gives_the_win_to_a_neighbour, "a win changed hands"),
        (standings, "worth", never_doubles, "the standings differ from a recount"),
        (Scene, "may_play_for", does_nothing, "one person held the table up"),
        (timers, "_was_window_lost", does_nothing, "a freeze used up a window"),
    ],
)
def test_each_check_catches_a_planted_fault(monkeypatch, request, owner, name, fault, complaint):
    monkeypatch.setattr(owner, name, fault(getattr(owner, name)))
    monkeypatch.setattr(simulation, "MAX_CALM_STEPS", 2000)
    standings.ranked.cache_clear()
    request.addfinalizer(standings.ranked.cache_clear)
    complaints = []
    first = FIRST_SEED_TO_TRY.get(complaint, 1)
    for seed in range(first, first + 60):
        try:
            simulate(seed)
        except AssertionError as error:
            complaints.append(str(error))
            if re.search(complaint, str(error)):
                return
    pytest.fail(f"No seed complained that {complaint}: {complaints}")
