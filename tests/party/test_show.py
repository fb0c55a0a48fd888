"""Where the show is put on, phones that are shared, and the demonstration."""

import pytest

from tests.evening import Device, token_of

NAMES = ("Fox", "Bear", "Hare")


def speakers(evening):
    awake = [name for name in NAMES if name in evening.devices]
    return [name for name in awake if evening.view(name)["you"]["speaker"]]


def test_with_no_tv_the_phones_carry_the_show_and_one_makes_the_sound(trio):
    assert (trio.view("Bear")["show"]["on_phones"], speakers(trio)) == (False, [])
    trio.sleep(None)
    assert (trio.view("Bear")["show"]["on_phones"], speakers(trio)) == (True, ["Fox"])
    assert speakers(trio.sleep("Fox")) == ["Bear"]


def test_a_phone_that_peeks_is_no_tv(trio):
    peeker = Device(trio.sleep(None).tables, peek=True)
    assert (peeker.view["you"], peeker.view["show"]["tv"]) == (None, False)


def test_reactions_reach_phones_only_while_they_carry_the_show(trio):
    trio.must("Bear", "react", reaction="gasp").must("Fox", "show", unseen=True)
    trio.must("Bear", "react", reaction="cry")
    assert [each["reaction"] for each in trio.devices["Hare"].reactions] == ["cry"]
    assert [each["reaction"] for each in trio.devices[None].reactions] == ["gasp", "cry"]


def test_the_host_alone_sets_the_sound_mid_game_and_it_survives_a_restart(trio):
    assert trio.error("Bear", "show", muted=True) == "not_host"
    assert trio.error("Fox", "show", music=4) == "bad_command"
    show = (
        trio.must("Fox", "show", muted=True).must("Fox", "show", music=0).restart().view()["show"]
    )
    assert (show["muted"], show["music"], show["voice"]) == (True, 0, True)


def test_people_on_one_phone_get_ten_seconds_more(trio):
    trio.sleep(*NAMES)
    for name, device in zip(NAMES, ("tablet", "tablet", "phone"), strict=True):
        trio.devices[name] = Device(trio.tables, token_of(name), device=device)
    assert [seat["shared"] for seat in trio.view()["seats"]] == [True, True, False]
    slowness = [trio.wait(each).view()["slow"] for each in (24, 1, 14, 1)]
    assert slowness == [None, "nudge", "nudge", "overdue"]
    assert not trio.sleep("Bear").wake("Bear").view()["seats"][0]["shared"]


@pytest.fixture
def lobby(evening):
    return evening.join(*NAMES)


def test_the_demonstration_runs_once_for_45_s_and_opens_no_vote(lobby):
    assert lobby.view()["offer_demo"]
    lobby.must("Fox", "demo").wait(40).must("Fox", "demo", on=True).join("Owl")
    view = lobby.view()
    assert (view["demo_ms"], view["offer_demo"], view["votes"]) == (40_000, False, None)
    assert lobby.wait(5).view()["demo_ms"] is None


def test_a_table_that_declines_it_is_not_asked_again_or_taught(lobby):
    assert not lobby.must("Fox", "demo", on=False).view()["offer_demo"]
    assert not lobby.deal().view()["taught"]


def test_after_it_the_first_lap_has_no_hurry(lobby):
    lobby.rules(turn_s=10).must("Fox", "demo").must("Fox", "demo", on=False)
    lobby.deal("AS 4S 7S", "2S 5S", "3S 6S")
    assert lobby.wait(29).view()["slow"] is None
    lobby.play("AS").move("Bear", "play_next", cards=["2S"])
    assert (lobby.view()["taught"], lobby.view()["ms_left"]) == (True, 10_000)
    view = lobby.wait(10.3).move_on().turn("3S").play("4S").view()
    assert (view["taught"], view["ms_left"]) == (False, 5000)
    assert not lobby.end().deal().view()["taught"]


def test_the_taught_lap_lasts_until_it_has_reached_everyone(lobby):
    lobby.rules(lead="winner").must("Fox", "demo").deal("AS 2S 3S 7S", "4S 8S", "5S 9S")
    for card in ("AS", "2S"):
        lobby.turn(card, challenger="Bear")
    assert lobby.turn("3S").turn("4S").view()["taught"]
    assert not lobby.turn("5S").view()["taught"]
