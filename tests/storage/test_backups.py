"""The one file, its backups, falling back on one, restoring one, and erasing from them all."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from cheatparty.party.tables import IDLE_S
from cheatparty.storage import checkpoints
from cheatparty.storage.database import FILE_NAME, CannotOpen, Database, NotSaved
from cheatparty.storage.opening import Fallback
from tests.evening import Evening
from tests.server import wait_until
from tests.storage.folders import (
    NAMES,
    backups_in,
    history_in,
    history_in_file,
    history_of,
    holding,
    with_games,
)
from tests.storage.released import files_in, opened, written_in

JOURNAL = f"{FILE_NAME}-wal"


@pytest.fixture
def folder(tmp_path):
    return with_games(tmp_path / "Zoë's 100% #1?", 2)


@pytest.fixture
def evening(folder):
    with closing(Evening(folder, seed=2)) as evening:
        yield evening.join(*NAMES)


def dated(backup, day):
    return shutil.copy(backup, backup.with_name(f"cheat-party-{day}.sqlite3"))


def contents(folder):
    return {path: path.read_bytes() for path in files_in(folder)}


def running(statement):
    def damage(path):
        with opened(path) as sql:
            sql.execute(statement)

    return damage


def torn(path):
    path.write_bytes(path.read_bytes()[:4096] + b"\xff" * 4096 + path.read_bytes()[8192:])


DAMAGE = {
    "text": lambda path: path.write_bytes(b"Shopping list\n" * 100),
    "empty": lambda path: path.write_bytes(b""),
    "cut short": lambda path: os.truncate(path, 5000),
    "torn": torn,
    "garbled schema": lambda path: path.write_bytes(
        path.read_bytes().replace(b"TABLE", b"\xffABLE")
    ),
    "table missing": running("DROP TABLE moves"),
    "column renamed": running("ALTER TABLE games RENAME COLUMN summary TO sumnary"),
    "another program's": running("PRAGMA application_id = 7"),
}


def test_soon_after_a_game_the_file_alone_holds_it_and_a_damaged_journal_cannot_undo_it(
    monkeypatch, tmp_path
):
    monkeypatch.setattr(checkpoints, "EVERY_S", 0.01)
    with closing(Evening(tmp_path / "data")) as evening:
        evening.join(*NAMES).deal().end().deal().end()
        wait_until(lambda: (tmp_path / "data" / JOURNAL).stat().st_size < 2000)
        whole = history_of(evening.database)
        killed = shutil.copytree(tmp_path / "data", tmp_path / "killed")
    assert (len(whole[0]), history_in_file(killed / FILE_NAME)) == (2, whole)
    journal = bytearray((killed / JOURNAL).read_bytes())
    journal[100] ^= 1
    (killed / JOURNAL).write_bytes(journal)
    assert history_in(killed) == whole


def test_a_backup_is_made_when_an_evening_ends_and_only_if_a_game_has_finished(evening, folder):
    (backup,) = backups_in(folder)
    made = backup.stat().st_ino, backup.stat().st_mtime_ns
    evening.restart().database.settle()
    assert (backup.stat().st_ino, backup.stat().st_mtime_ns) == made
    evening.deal().end().wait(IDLE_S + 120).database.settle()
    assert len(history_in_file(backups_in(folder)[-1])[0]) == 3


def test_a_start_after_a_kill_makes_the_backup_that_the_stop_did_not(evening, folder, tmp_path):
    evening.deal().end()
    killed = shutil.copytree(folder, tmp_path / "killed")
    with closing(Database(killed)) as database:
        database.settle()
        assert len(history_in_file(backups_in(killed)[-1])[0]) == 3


@pytest.mark.parametrize("year", [1999, 2999])
def test_seven_days_are_kept_and_todays_is_one_of_them_whatever_the_date(folder, year):
    (todays,) = backups_in(folder)
    earlier = [dated(todays, f"{year}-01-{day}") for day in range(10, 20)]
    assert set(backups_in(with_games(folder, 1, seed=2))) == {*earlier[-6:], todays}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_an_unreadable_file_is_set_aside_and_the_latest_good_backup_opens(folder, damage, caplog):
    before, (todays,) = history_in(folder), backups_in(folder)
    dated(todays, "1999-12-31")
    for path in (todays, folder / FILE_NAME):
        damage(path)
    damaged = (folder / FILE_NAME).read_bytes()
    with closing(Evening(folder, seed=2)) as evening:
        assert history_of(evening.database) == before
        assert evening.database.fallback == Fallback("1999-12-31")
        assert evening.join(*NAMES).deal().end().database.fallback is None
    (aside,) = backups_in(folder, "unreadable")
    assert (aside.read_bytes(), str(aside) in caplog.text) == (damaged, True)


def test_with_no_backup_an_empty_file_opens(folder):
    shutil.rmtree(folder / "backups")
    torn(folder / FILE_NAME)
    with closing(Database(folder)) as database:
        assert (database.fallback, history_of(database)) == (Fallback(None), ([], []))


def test_a_file_that_has_gone_is_replaced_by_a_backup_too(folder):
    (folder / FILE_NAME).unlink()
    with closing(Database(folder)) as database:
        assert database.fallback == Fallback(backups_in(folder)[0].stem[-10:])
        assert date.fromisoformat(database.fallback.backup)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [(each, "is not a good Cheat Party backup") for each in DAMAGE.values()]
    + [(running("PRAGMA user_version = 99"), "comes from a newer Cheat Party")],
)
def test_what_is_no_backup_is_refused_and_changes_nothing(folder, tmp_path, damage, cause):
    damage(backup := shutil.copy(backups_in(folder)[0], tmp_path / "backup"))
    before = contents(tmp_path)
    with pytest.raises(CannotOpen, match=f"backup {cause}"):
        Database(folder, backup)
    assert contents(tmp_path) == before


def test_a_restore_after_a_kill_keeps_what_was_there_and_is_not_spoiled_by_the_journal(
    evening, folder, tmp_path
):
    (tmp_path / "old").mkdir()
    backup = written_in(2, tmp_path / "old") / FILE_NAME
    before = history_of(evening.deal().end().database)
    killed = shutil.copytree(folder, tmp_path / "killed")
    with closing(Database(killed, backup)) as database:
        assert history_of(database) == history_in_file(backup)
        assert history_in_file(database.kept_before_restore) == before


def test_a_restore_works_over_a_damaged_file_which_is_kept(folder):
    before = history_in(folder)
    torn(folder / FILE_NAME)
    damaged = (folder / FILE_NAME).read_bytes()
    with closing(Database(folder, backups_in(folder)[0])) as database:
        assert history_of(database) == before
        assert database.kept_before_restore.read_bytes() == damaged


def replace_with_copies(*names):
    def sync(folder):
        for name in names:
            shutil.copy(folder / name, folder / "download").replace(folder / name)

    return sync


@pytest.mark.skipif(os.name != "posix", reason="Windows lets nobody replace an open file")
@pytest.mark.parametrize(
    "sync",
    [
        replace_with_copies(FILE_NAME),
        replace_with_copies(JOURNAL),
        replace_with_copies(FILE_NAME, JOURNAL),
        shutil.rmtree,
    ],
)
def test_files_that_are_replaced_under_the_server_cost_no_game(evening, folder, tmp_path, sync):
    evening.deal().end().database.settle()
    sync(folder)
    whole = history_of(evening.deal().end().database)
    assert len(whole[0]) == 4
    assert history_in(shutil.copytree(folder, tmp_path / "killed")) == whole
    sync(folder)
    evening.close()
    assert history_in(folder) == whole


@pytest.mark.parametrize("is_a_backup", [True, False])
def test_a_file_that_is_overwritten_in_place_gives_way_to_the_latest_backup_and_says_so(
    folder, monkeypatch, caplog, is_a_backup
):
    monkeypatch.setattr(checkpoints, "EVERY_S", 3600)
    older = (backups_in(folder)[0] if is_a_backup else folder / FILE_NAME).read_bytes()
    games, _ = history_in(with_games(folder, 2, seed=2))
    with closing(Evening(folder, seed=3)) as evening:
        evening.join(*NAMES).deal().database.settle()
        (folder / FILE_NAME).write_bytes(older)
        os.utime(folder / FILE_NAME, (0, 0))  # A copy keeps its date.
        evening.database.check_files()
        assert evening.database.fallback == Fallback(backups_in(folder)[0].stem[-10:])
        assert "Another program wrote over" in caplog.text
        whole = history_of(evening.end().database)
    assert (whole[0][1:], history_in(folder)) == (games, whole)
    assert [each.read_bytes() for each in backups_in(folder, "replaced")] == [older]


def test_a_file_that_is_only_touched_stays(evening, folder):
    whole = history_of(evening.deal().end().database)
    os.utime(folder / FILE_NAME, (0, 0))
    evening.database.check_files()
    assert (history_of(evening.database), backups_in(folder, "replaced")) == (whole, [])


def with_every_kind_of_copy(folder):
    (backup,) = backups_in(folder)
    dated(backup, "1999-12-31")
    shutil.copy(backup, folder / "cheat-party.format-2.sqlite3")
    Database(folder, backup).close()
    (folder / FILE_NAME).write_bytes(b"torn" + (folder / FILE_NAME).read_bytes())
    return closing(Evening(folder, seed=2))


def test_deleting_the_history_reaches_every_copy_while_the_server_runs(folder):
    with with_every_kind_of_copy(folder) as evening:
        game = history_of(evening.database)[0][0]
        assert len(holding(folder, game)) == 6
        evening.tables.delete_history()
        evening.database.settle()
        assert holding(folder, game) + holding(folder, "Bear") == []


def test_forgetting_reaches_every_copy_and_leaves_a_backup_of_everyone_else(folder):
    with with_every_kind_of_copy(folder) as evening:
        (bear,) = (x for x in evening.tables.archive.page(1)["players"] if x["name"] == "Bear")
        evening.tables.forget_member(bear["id"])
        evening.database.settle()
        (backup,) = folder.glob("backups/*")
        assert history_in_file(backup) == history_of(evening.database)
        assert [name for name in contents(folder) if "format" in name.name] == []


def test_a_deletion_that_cannot_be_saved_changes_nothing_at_the_tables_either(evening):
    game = evening.deal().end().view()["game"]
    refuse = "CREATE TEMP TRIGGER full BEFORE DELETE ON games BEGIN SELECT RAISE(FAIL, 'full'); END"
    evening.database.sql.execute(refuse)
    with pytest.raises(NotSaved):
        evening.tables.delete_history()
    assert (evening.restart().view()["game"], len(history_of(evening.database)[0])) == (game, 3)


def test_an_exported_file_is_whole_by_itself(evening, tmp_path):
    exported = evening.deal().end().database.export().result()
    (tmp_path / "saved").write_bytes(b"".join(exported))
    assert not list(evening.folder.glob("*export*"))
    assert history_in_file(tmp_path / "saved") == history_of(evening.database)
    with closing(sqlite3.connect(tmp_path / "saved")) as sql:
        assert sql.execute("PRAGMA journal_mode").fetchone() == ("delete",)


def test_left_alone_for_days_it_writes_nothing(evening):
    changes = evening.deal().end().wait(IDLE_S + 120).database.sql.total_changes
    assert evening.wait(4 * IDLE_S).database.sql.total_changes == changes
