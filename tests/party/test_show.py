"""Where the show is put on, and phones that are shared."""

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
