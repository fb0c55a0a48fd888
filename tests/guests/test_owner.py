"""The owner is in charge, and the host can lock the table."""

import pytest

from cheatparty.party.tables import IDLE_S
from tests.evening import Device, token_of


@pytest.fixture
def laptop(trio):
    return Device(trio.tables, owner=True)


def test_the_owner_hands_the_role_to_anyone(trio, laptop):
    assert laptop.act("make_host", player=trio.id_of("Hare"))["ok"]
    assert trio.host == "Hare"


def test_the_owner_can_remove_the_host_whose_role_passes_on(trio, laptop):
    assert laptop.act("remove", player=trio.id_of("Fox"))["ok"]
    assert (trio.host, trio.view("Fox")["removed"]) == ("Bear", True)


def test_the_owner_has_no_other_power_of_the_hosts(laptop):
    assert laptop.act("pause")["error"] == "not_host"


@pytest.mark.parametrize("auth", [{}, {"token": token_of("Bear")}])
def test_a_screen_without_the_key_is_not_the_owner(trio, auth):
    screen = Device(trio.tables, **auth)
    assert screen.act("lock", on=True)["error"] == "not_host"
    assert screen.act("make_host", player=trio.id_of("Bear"))["error"] == "not_host"


def test_the_owner_is_the_owner_while_playing_too_but_cannot_remove_themselves(trio):
    phone = Device(trio.tables, token_of("Bear"), owner=True)
    assert phone.act("remove", player=trio.id_of("Bear"))["error"] == "remove_self"
    assert phone.act("make_host", player=trio.id_of("Bear"))["ok"]


def test_a_lock_keeps_out_newcomers_and_whoever_was_removed(trio, laptop):
    trio.must("Fox", "remove", player=trio.id_of("Hare")).must("Fox", "lock", on=True)
    assert [trio.error(name, "join", name=name) for name in ("Owl", "Hare")] == ["locked"] * 2
    assert trio.join("Bear").restart().view()["locked"]
    assert Device(trio.tables, owner=True).act("lock", on=False)["ok"]
    assert trio.join("Owl").view()["watchers"][0]["name"] == "Owl"


def test_a_seat_can_still_be_asked_for_at_a_locked_table(trio):
    trio.must("Fox", "lock", on=True).sleep("Bear")
    request = trio.must("New", "ask_seat", player=trio.id_of("Bear")).view("New")["asking"]
    assert trio.must("Fox", "approve", request=request).view("New")["you"]["name"] == "Bear"


def test_a_lock_ends_with_the_evening(trio):
    assert not trio.must("Fox", "lock", on=True).restart(after_s=IDLE_S).view()["locked"]


def test_the_last_to_leave_unlocks_the_table(evening):
    assert not evening.join("Fox").must("Fox", "lock").must("Fox", "leave").view()["locked"]
