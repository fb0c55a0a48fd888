"""What 2c3cb7c stored opens whole. format_2.sql was written by that version."""

from contextlib import closing

import pytest

from cheatparty.game.state import fold
from tests.evening import Evening
from tests.storage.released import written_in


@pytest.fixture
def upgraded(tmp_path):
    with closing(Evening(written_in(2, tmp_path))) as evening:
        yield evening.wake("Fox", "Bear", "Hare", "Owl")


def test_its_tables_open_as_they_were(upgraded):
    view = upgraded.view("Hare")
    assert (view["claim"], view["set_aside"]) == ({"seat": 1, "rank": "2", "count": 1}, None)
    assert (view["you"]["hand"], view["you"]["allowed"]) == (["3S", "7S", "JS"], True)
    assert [(each["name"], each["wins"]) for each in view["score"]] == [("Hare", 2), ("Fox", 1)]
    assert (view["rules"]["challenge_s"], upgraded.view("Owl")["you"]["guess"]) == (8, True)
    assert [seat.name for seat in list(upgraded.tables)[1].scene.room.seats] == ["Hen"]
    assert upgraded.tables.settings.get("address") == "192.168.1.20"


def test_its_match_goes_on_to_a_final_and_a_champion(upgraded):
    match = upgraded.view()["match"]
    assert (match["played"], match["final"], match["standings"][0]["points"]) == (1, False, 5)
    assert upgraded.must("Fox", "resume").end().view()["match"]["final"]
    assert upgraded.deal().end().view()["match"]["champions"]


def test_its_history_is_whole_with_the_game_that_was_not_packed_yet(upgraded):
    history = upgraded.tables.archive.page(1)
    winners = [fold(upgraded.log_of(game["id"])).winners for game in history["games"]]
    assert winners == [game["winners"] for game in history["games"]] == [(0,), (2,), (2,)]
    assert [each["points"] for each in history["matches"][0]["standings"]] == [12, 3, 0]
