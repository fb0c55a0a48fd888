"""A finished game is packed in steps, and is whole after every one of them."""

from contextlib import closing
from itertools import chain

import pytest

from cheatparty.storage import logs
from tests.evening import Evening
from tests.story.stories import replay


@pytest.fixture
def ended(tmp_path, monkeypatch):
    monkeypatch.setattr(logs, "ROWS_AT_ONCE", 3)
    monkeypatch.setattr(logs, "EVENTS_AT_ONCE", 4)
    with closing(Evening(tmp_path)) as evening:
        evening.join("Fox", "Bear", "Hare").deal("AS 4S", "2S 5S", "3S 6S").join("Owl")
        evening.play("AS").move("Owl", "guess", lie=False).challenge("Hare").move_on()
        yield evening.play("5S").allow("Fox", "Hare").turn("3S").turn("4S")


def rows_of_moves(evening):
    return evening.database.sql.execute("SELECT count(*) FROM moves").fetchone()[0]


@pytest.mark.parametrize("steps", range(11))
def test_a_kill_after_any_step_loses_nothing_and_the_next_start_finishes(ended, steps):
    log, result = ended.table.log, ended.view()["result"]
    for _ in range(steps):
        ended.tables.archive.logs.pack_a_little()
    assert ended.restart().view()["result"] == result
    assert rows_of_moves(ended.wait(1)) == 0
    assert ended.tables.archive.log_of(log[0].game) == log


def test_a_replay_is_read_in_steps_and_without_the_guesses(ended):
    log = ended.table.log
    steps = list(ended.tables.archive.logs.bare_in_steps(log[0].game))
    assert len([step for step in steps if step]) > 1
    assert "Guessed" not in {type(event).__name__ for event in chain(*steps)}
    assert replay(chain(*steps)) == replay(log)


def test_the_next_deal_keeps_a_game_that_is_not_packed_yet(ended):
    log = ended.table.log
    assert ended.deal().tables.archive.log_of(log[0].game) == log


def test_deleting_the_history_halfway_leaves_none_of_it(ended):
    ended.tables.archive.logs.pack_a_little()
    ended.tables.delete_history()
    assert rows_of_moves(ended) == 0
    assert ended.wait(61).database.sql.execute("SELECT * FROM logs").fetchall() == []
