import pytest

from cheatparty.party.tables import EMPTY_S, MAX_TABLES, SWEEP_S
from tests.evening import Device, token_of
from tests.game.script import refusal_of


@pytest.fixture
def code(evening):
    return evening.tables.open()


def test_nothing_crosses_between_tables(trio, code):
    fox, sent = Device(trio.tables, token_of("Fox"), table=code), len(trio.devices[None].views)
    assert (fox.view["table"], fox.view["you"], fox.view["seats"]) == (code, None, [])
    assert fox.act("play", turn=1, cards=["AS"])["error"] == "not_joined"
    for command in ({"do": "join", "name": "Fox"}, {"do": "rules", "preset": "bluff"}):
        assert fox.act(**command) == {"ok": True}
    fox.act("react", reaction="clap")
    assert (len(trio.devices[None].views), trio.devices[None].reactions) == (sent, [])
    heard = len(fox.views)
    trio.play("AS")
    assert len(fox.views) == heard


def test_every_table_survives_a_restart_and_codes_ignore_case(evening, code):
    Device(evening.tables, token_of("Owl"), table=code).act("join", name="Owl")
    assert Device(evening.restart().tables, table=code.lower()).view["host"] == "Owl"


def test_an_empty_table_expires_but_not_one_with_people_or_a_tv(evening, code):
    with_person, with_tv = evening.tables.open(), evening.tables.open()
    owl = Device(evening.tables, token_of("Owl"), table=with_person)
    owl.act("join", name="Owl")
    owl.connection.close()
    Device(evening.tables, table=with_tv)
    evening.wait(EMPTY_S + SWEEP_S).restart()
    assert refusal_of(evening.tables.find, code) == "no_such_table"
    assert evening.tables.find(with_person)
    assert evening.tables.find(with_tv)


def test_the_number_of_tables_has_a_limit(evening):
    assert len({evening.tables.open() for _ in range(MAX_TABLES - 1)}) == MAX_TABLES - 1 >= 200
    assert refusal_of(evening.tables.open) == "too_many_tables"


def test_starting_afresh_keeps_only_the_history(trio, code):
    trio.end().deal().tables.start_afresh()
    assert (trio.restart().view()["phase"], trio.view()["seats"]) == ("lobby", [])
    assert refusal_of(trio.tables.find, code) == "no_such_table"
    assert trio.tables.archive.page(1)["total"] == 1
