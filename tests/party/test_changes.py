"""A client that asks for changes is sent only what differs, and they add up to the whole view."""

import pytest

from tests.evening import Device, token_of


@pytest.fixture
def bear(trio):
    return Device(trio.tables, token_of("Bear"), changes=True)


def test_the_first_message_is_a_whole_view(trio, bear):
    assert bear.latest == ("view", trio.view("Bear"))


def test_a_play_sends_only_what_it_changed(trio, bear):
    trio.play("AS")
    name, change = bear.latest
    assert (name, bear.view) == ("change", trio.view("Bear"))
    assert change["you"] == {"can": ["challenge", "allow", "play_next"]}
    assert {"phase", "claim", "pile"} <= change.keys()
    assert change["seats"] == {"0": {"cards": 3}}
    assert not {"rules", "turn", "score", "show", "asking"} & change.keys()


def test_seats_are_whole_when_their_number_changes(evening):
    tv = Device(evening.join("Fox").tables, changes=True)
    evening.join("Bear")
    assert tv.latest[1]["seats"] == evening.view()["seats"]


def test_you_is_whole_when_it_comes_and_null_when_it_goes(trio):
    owl = Device(trio.tables, token_of("Owl"), changes=True)
    trio.join("Owl")
    assert owl.latest[1]["you"] == trio.view("Owl")["you"]
    trio.must("Owl", "leave")
    assert owl.latest[1]["you"] is None


def test_a_lie_and_a_true_play_look_the_same(evening):
    def change_at(card):
        evening.deal("AS 5S", "2S 6S", "3S 7S")
        tv = Device(evening.tables, changes=True)
        evening.play(card)
        change = tv.latest[1] | {"version": 0}
        evening.must("Fox", "cancel")
        return change

    evening.join("Fox", "Bear", "Hare")
    assert change_at("AS") == change_at("5S")


def test_a_new_deadline_is_sent_although_nothing_else_has_changed(evening):
    evening.join("Fox", "Bear", "Hare").must("Fox", "match", minutes=60).wait(20)
    assert evening.must("Fox", "match", minutes=60).view()["match"]["ms_left"] == 3_600_000


def test_a_deal_that_moves_the_deadline_sends_the_new_one(evening):
    evening.join("Fox", "Bear", "Hare").must("Fox", "match", minutes=10).wait(590)
    tv = Device(evening.tables, changes=True)
    evening.deal()
    assert evening.view()["match"]["ms_left"] == tv.view["match"]["ms_left"] == 180_000
