"""What 2c3cb7c stored opens whole. format_2.sql was written by that version."""

import subprocess
import sys
from contextlib import closing

import pytest

from cheatparty.game.state import fold
from cheatparty.storage.database import FILE_NAME
from tests.evening import Evening
from tests.storage.released import dump, written_in

DIES_AT_STATEMENT = """
import itertools, os, pathlib, sqlite3, sys
from cheatparty.storage.database import Database
connect, statements = sqlite3.connect, itertools.count(1)
def traced(*arguments, **options):
    sql = connect(*arguments, **options)
    sql.set_trace_callback(lambda _: next(statements) == int(sys.argv[2]) and os._exit(9))
    return sql
sqlite3.connect = traced
Database(pathlib.Path(sys.argv[1]))
print(next(statements) - 1)
"""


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


@pytest.mark.slow
@pytest.mark.parametrize("version", [1, 2])
def test_a_kill_at_any_point_of_the_upgrade_leaves_the_old_format_whole(tmp_path, version):
    def upgrade(folder, statement):
        command = [sys.executable, "-c", DIES_AT_STATEMENT, str(folder), str(statement)]
        return subprocess.run(command, capture_output=True, check=False)

    (tmp_path / "counted").mkdir()
    statements = int(upgrade(written_in(version, tmp_path / "counted"), 0).stdout)
    before = dump(written_in(version, tmp_path) / FILE_NAME)
    for statement in [*range(10, statements, statements // 5), statements]:
        assert upgrade(tmp_path, statement).returncode == 9
        assert dump(tmp_path / FILE_NAME) == before
    with closing(Evening(tmp_path)) as evening:
        assert evening.view()["phase"] == "challenge"
