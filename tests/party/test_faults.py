"""A fault at any step of a table's one way stays there, and the table goes on."""

from unittest.mock import patch

import pytest

from cheatparty.game import rules
from cheatparty.party.bot_seats import BotSeats
from cheatparty.party.memory import Memory
from cheatparty.party.screens import Screens
from cheatparty.party.timing.agenda import Agenda
from cheatparty.party.timing.timers import Timers
from cheatparty.storage.archive import Archive
from tests.evening import Device, token_of

AFTER_STORING = [
    (Timers, "follow"),
    (Memory, "follow"),
    (Screens, "publish"),
    (BotSeats, "show"),
    (Agenda, "next_in_s"),
]


def failing(owner, name):
    return patch.object(owner, name, side_effect=RuntimeError("planted"))


def test_an_alarm_that_fails_is_set_again_and_reported_once(trio, caplog):
    with failing(rules, "move_on"):
        assert trio.play("AS").challenge("Bear").wait(30).view()["phase"] == "reveal"
    assert trio.wait(1).view()["phase"] == "play"
    assert caplog.text.count("RuntimeError: planted") == 1


@pytest.mark.parametrize(("owner", "name"), AFTER_STORING)
def test_a_play_that_was_stored_counts_and_then_gets_its_whole_window(trio, owner, name):
    with failing(owner, name):
        trio.play("5S").wait(19.5)
    view = trio.wait(0.5).view("Bear")
    assert (view["claim"], view["ms_left"]) == ({"seat": 0, "rank": "A", "count": 1}, 5000)
    assert trio.challenge("Bear").view()["reveal"]["lie"]


def test_a_command_that_fails_halfway_through_storing_changes_nothing(trio):
    before = trio.turn("AS").table.scene
    with failing(Archive, "add"), pytest.raises(RuntimeError, match="planted"):
        trio.act("Fox", "end")
    assert trio.table.scene == before
    assert trio.restart().view()["phase"] == "play"


def test_a_move_between_tables_that_cannot_be_saved_is_shown_at_both_and_made_at_neither(trio):
    other = Device(trio.tables, token_of("Bear"), table=trio.tables.open())
    trio.database.sql.execute("PRAGMA query_only = ON")
    assert other.act("join", name="Bear", move=True)["error"] == "not_saved"
    assert (other.view["not_saving"], trio.view()["not_saving"]) == (True, True)
    assert (other.view["you"], trio.view("Bear")["you"]["standing"]) == (None, "playing")
    trio.database.sql.execute("PRAGMA query_only = OFF")
    assert (trio.wait(1).view()["not_saving"], other.view["not_saving"]) == (False, False)
