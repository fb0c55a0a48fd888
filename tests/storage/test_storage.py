import sqlite3
from contextlib import closing

import pytest

from cheatparty.party.tables import IDLE_S
from cheatparty.storage.database import FILE_NAME, CannotOpen, Database
from tests.evening import Evening, token_of


@pytest.fixture
def evening(tmp_path):
    with closing(Evening(tmp_path)) as evening:
        yield evening


@pytest.fixture
def saved(trio, tmp_path):
    """The file of a game in progress, with no server on it."""
    trio.turn("AS").close()
    return tmp_path / FILE_NAME


def edit(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as sql:
        sql.execute(statement)


def refusal_to_open(path):
    before = path.read_bytes()
    with pytest.raises(CannotOpen) as caught:
        Database(path.parent)
    assert path.read_bytes() == before
    assert str(path) in str(caught.value)
    return str(caught.value)


def test_a_restart_brings_the_game_back_paused_with_its_window_in_full(trio):
    before = trio.turn("AS").play("6S").allow("Hare").wait(4).view("Hare")
    after = trio.restart().wake("Fox", "Bear", "Hare").view("Hare")
    assert after["version"] > before["version"]
    restored = {"paused": True, "paused_by": "restart", "ms_left": 5000}
    restored["you"] = before["you"] | {"can": []}
    assert after == before | restored | {"version": after["version"]}
    assert trio.wait(100).must("Fox", "resume").challenge("Fox").view()["reveal"]["taken"] == 2


def test_a_restart_keeps_the_result_the_score_and_the_rules(trio):
    before = trio.turn("AS AH 5S 9S").rules(preset="bluff").view()
    after = trio.restart().view()
    for field in ("phase", "winners", "result", "rules"):
        assert after[field] == before[field]
    assert (after["seats"][0]["wins"], after["paused"]) == (1, False)


def test_tokens_are_never_stored(saved):
    assert b"Fox" in saved.read_bytes()
    assert token_of("Fox").encode() not in saved.read_bytes()


def test_a_table_idle_for_twelve_hours_is_a_fresh_lobby_with_its_rules(evening):
    evening.join("Fox").add_bots(2).rules(preset="british").deal()
    assert evening.restart(after_s=IDLE_S - 1).view()["phase"] == "play"
    view = evening.restart(after_s=2).view()
    assert (view["phase"], view["seats"], view["preset"]) == ("lobby", [], "british")
    assert evening.join("Fox").add_bots(2).deal().view()["turn"] == 2


def test_a_server_left_running_overnight_also_opens_a_fresh_lobby(trio):
    assert trio.wait(IDLE_S + 60).view()["seats"] == []


def fill_the_disk(evening):
    evening.database.sql.execute("PRAGMA query_only = ON")


def free_the_disk(evening):
    evening.database.sql.execute("PRAGMA query_only = OFF")


def test_a_move_that_cannot_be_saved_does_not_happen_and_can_be_made_again(trio, caplog):
    fill_the_disk(trio)
    assert trio.act("Fox", "play", turn=1, cards=["AS"])["error"] == "not_saved"
    view = trio.sleep("Fox").wake("Fox").view("Fox")
    assert (view["not_saving"], view["pile"], len(view["you"]["hand"])) == (True, 0, 4)
    assert "Cannot write" in caplog.text
    free_the_disk(trio)
    assert not trio.play("AS").view()["not_saving"]


def test_a_full_disk_does_not_use_up_the_challenge_window(trio):
    fill_the_disk(trio.play("AS AH 5S 9S").wait(8))
    assert trio.act("Bear", "challenge", turn=1)["error"] == "not_saved"
    free_the_disk(trio.wait(60))
    view = trio.wait(1).view()
    assert (view["not_saving"], view["phase"], view["ms_left"]) == (False, "challenge", 10_000)
    assert trio.challenge("Bear").view()["reveal"]["lie"]


def test_a_timer_that_could_not_be_saved_runs_again_once_there_is_space(trio):
    fill_the_disk(trio.play("AS").challenge("Bear"))
    assert trio.wait(30).view()["phase"] == "reveal"
    free_the_disk(trio)
    assert trio.wait(1).view()["phase"] == "play"


def test_a_jump_of_the_date_does_not_end_a_game_in_progress(trio):
    trio.clock.START_DATE_S += 2 * IDLE_S
    assert trio.wait(120).view()["phase"] == "play"


def test_the_pause_of_a_restart_is_a_new_version(trio):
    before = trio.view()["version"]
    assert trio.restart().view()["version"] > before


def test_a_database_that_really_fills_keeps_every_acknowledged_change(evening):
    evening.join("Fox", watch=True).add_bots(3)
    evening.database.sql.execute("PRAGMA max_page_count = 1")
    finished = 0
    while (answer := evening.act("Fox", "start"))["ok"]:
        evening.wait(10)
        if not (answer := evening.act("Fox", "end"))["ok"]:
            break
        finished += 1
    assert "disk is full" in answer["message"]
    game = evening.view()["game"]
    assert evening.restart().view()["game"] == game
    assert evening.tables.archive.page(1)["total"] == finished


def test_data_from_a_newer_release_is_reported_and_kept(saved):
    edit(saved, "PRAGMA user_version = 99")
    assert "newer Cheat Party" in refusal_to_open(saved)


def test_a_second_server_is_turned_away_and_the_first_plays_on(trio, tmp_path):
    trio.restart()
    with pytest.raises(CannotOpen, match="Another Cheat Party"):
        Database(tmp_path)
    assert not trio.must("Fox", "resume").view()["paused"]


def test_a_checkpoint_reaches_the_disk_itself_on_macos(evening):
    assert evening.database.sql.execute("PRAGMA checkpoint_fullfsync").fetchone() == (1,)


def test_a_damaged_result_costs_the_table_only_that_result(trio):
    trio.end().database.sql.execute("UPDATE logs SET events = x'00'")
    view = trio.restart().view()
    assert (view["phase"], [seat["wins"] for seat in view["seats"]]) == ("lobby", [0, 1, 1])
