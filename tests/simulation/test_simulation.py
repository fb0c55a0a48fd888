import re

import pytest
from msgspec.structs import replace

from cheatparty.game import bars, state
from cheatparty.guests import score
from cheatparty.guests.match import standings
from cheatparty.party.decisions import moving
from cheatparty.party.screens import Screens
from cheatparty.party.timing.agenda import Agenda
from cheatparty.party.timing.timers import Timers
from cheatparty.storage.store import Store
from cheatparty.views import private, public
from cheatparty.views.scene import Scene
from tests.simulation import simulation
from tests.simulation.simulation import simulate


@pytest.mark.parametrize("first_seed", range(0, 120, 30))
def test_the_table_survives_seeded_faults_and_the_game_then_finishes(first_seed, caplog):
    for seed in range(first_seed, first_seed + 30):
        simulate(seed)
    assert "so a simpler one takes over" not in caplog.text


def keeps_the_played_cards(real):
    return lambda game, play: replace(real(game, play), hands=game.hands)


def shows_the_pile(real):
    return lambda scene, game: real(scene, game) | {"top": list(game.pile[-1:])}


def does_nothing(real):
    return lambda *arguments: None


def forgets_the_host(real):
    return lambda store, room, *rest: real(store, replace(room, host=None), *rest)


def ignores_the_turn(real):
    return lambda game, turn: None


def promises_everyone_a_seat(real):
    return lambda scene, person: "in"


def gives_the_win_to_a_neighbour(real):
    return lambda room, hands: real(room, [hand - 1 for hand in hands])


def never_doubles(real):
    return lambda finish, doubled: real(finish, doubled=False)


def shows_the_waiting_play(real):
    return lambda scene, game: real(scene, game) | {"ready": getattr(game.ahead, "cards", False)}


@pytest.mark.parametrize(
    ("owner", "name", "fault", "complaint"),
    [
        (state, "_played", keeps_the_played_cards, "cards went astray"),
        (public, "_game", shows_the_pile, "a hidden card was sent"),
        (Store, "append", does_nothing, "an acknowledged command was lost"),
        (Store, "save", forgets_the_host, "the log and the table differ"),
        (bars, "by_turn", ignores_the_turn, "counted twice|was lost"),
        (Screens, "publish_to", does_nothing, "a screen is out of date"),
        (Agenda, "_wake", does_nothing, "the game did not finish"),
        (public, "_game", shows_the_waiting_play, "a hidden card was sent"),
        (private, "_next_deal", promises_everyone_a_seat, "the deal broke a promise"),
        (moving, "mover", does_nothing, "someone is at two tables"),
        (score, "with_wins", gives_the_win_to_a_neighbour, "a win changed hands"),
        (standings, "worth", never_doubles, "the standings differ from a recount"),
        (Scene, "may_play_for", does_nothing, "one person held the table up"),
        (Timers, "start_window_again", does_nothing, "a freeze used up a window"),
    ],
)
def test_each_check_catches_a_planted_fault(monkeypatch, request, owner, name, fault, complaint):
    monkeypatch.setattr(owner, name, fault(getattr(owner, name)))
    monkeypatch.setattr(simulation, "MAX_CALM_STEPS", 2000)
    standings.ranked.cache_clear()
    request.addfinalizer(standings.ranked.cache_clear)
    complaints = []
    for seed in range(1, 60):
        try:
            simulate(seed)
        except AssertionError as error:
            complaints.append(str(error))
            if re.search(complaint, str(error)):
                return
    pytest.fail(f"No seed complained that {complaint}: {complaints}")
