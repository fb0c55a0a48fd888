"""A kill or a full disk, at any step, loses nothing and leaves nothing half done.

tests/platforms/check_full_disk.py fills a real disk.
"""

import os
import shutil
import subprocess
import sys
from contextlib import closing, suppress

import pytest

from cheatparty.storage.database import FILE_NAME, CannotOpen, Database, NotSaved
from tests.storage import interrupted
from tests.storage.folders import (
    backups_in,
    history_in,
    history_in_file,
    history_of,
    holding,
    with_games,
)
from tests.storage.released import files_in, written_in

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.name != "posix", reason="needs fork")]

NOTHING = ([], [])


def killed_at_each_step(job, folder, *arguments):
    command = [sys.executable, "-m", interrupted.__name__, job, folder, *arguments]
    subprocess.run(command, check=True)
    copies = folder.parent.glob(f"{folder.name}-*")
    return sorted(copies, key=lambda copy: int(copy.name.rpartition("-")[2]))


def short_of_space(job, folder, *arguments):
    """No file may grow past a limit, which rises from nothing until the job has room."""
    import resource

    unlimited = resource.getrlimit(resource.RLIMIT_FSIZE)
    size = (folder / FILE_NAME).stat().st_size
    for limit in [*range(0, 2 * size, size // 6), 100 * size]:
        copy = shutil.copytree(folder, folder.with_name(f"{folder.name}-{limit}"))
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, unlimited[1]))
        try:
            with suppress(CannotOpen, NotSaved):
                interrupted.JOBS[job](copy, *arguments)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, unlimited)
        yield copy


@pytest.fixture(params=[killed_at_each_step, short_of_space])
def interrupt(request, monkeypatch):
    """Gives the folder as each interrupted run left it, and last as a whole run did."""
    monkeypatch.setattr("logging.root.manager.disable", 50)  # pytest's own log is a file too.
    return request.param


@pytest.fixture
def folder(tmp_path):
    return with_games(tmp_path / "data", 2)


def outcomes(folders, check=lambda folder, found: None):
    """What the next start finds in each, without repeats."""
    seen = []
    for folder in folders:
        found = history_in(folder)
        check(folder, found)
        assert not [path for path in files_in(folder) if ".partial" in path.name]
        seen += [found] if found not in seen[-1:] else []
    return seen


def test_a_backup(interrupt, folder):
    (old,) = backups_in(folder)
    older = history_in_file(old := old.rename(folder.parent / "older"))
    before = history_in(with_games(folder, 1, seed=2))
    shutil.copy(old, backups_in(folder)[0])

    def has_a_whole_backup(copy):
        assert history_in_file(*backups_in(copy)) in (older, before)
        return copy

    def is_backed_up(copy, _found):
        assert history_in_file(*backups_in(copy)) == before

    copies = map(has_a_whole_backup, interrupt("start_and_stop", folder))
    assert outcomes(copies, is_backed_up) == [before]


def test_a_restore(interrupt, folder, tmp_path):
    (backup,) = backups_in(with_games(tmp_path / "other", 3, seed=2, names=("Owl", "Pig", "Hen")))
    before, after = history_in(folder), history_in_file(backup)

    def kept_what_was_there(copy, found):
        assert found == before or history_in_file(*backups_in(copy, "before-restore")) == before

    assert outcomes(interrupt("restore", folder, backup), kept_what_was_there) == [before, after]


def test_deleting_the_history(interrupt, folder):
    before = history_in(folder)

    def is_everywhere_or_nowhere(copy, found):
        assert bool(holding(copy, before[0][0])) == bool(backups_in(copy)) == (found == before)

    copies = interrupt("delete_history", folder)
    assert outcomes(copies, is_everywhere_or_nowhere) == [before, NOTHING]


def test_forgetting_a_member(interrupt, folder):
    before = history_in(folder)

    def is_so_in_the_backup_too(copy, found):
        assert history_in_file(*backups_in(copy)) == found

    after = (before[0], ["Fox", "Hare"])
    assert outcomes(interrupt("forget_bear", folder), is_so_in_the_backup_too) == [before, after]


@pytest.mark.parametrize("version", [1, 2, 3])
def test_an_upgrade(interrupt, tmp_path, version):
    (folder := tmp_path / "data").mkdir()
    whole = history_in_file(written_in(version, folder) / FILE_NAME)

    def kept_the_old_format(copy, _found):
        assert (copy / f"cheat-party.format-{version}.sqlite3").exists()

    assert outcomes(interrupt("start_and_stop", folder), kept_the_old_format) == [whole]


def test_falling_back_on_a_backup(interrupt, folder):
    before, damaged = history_in(folder), b"Shopping list\n" * 4000
    (folder / FILE_NAME).write_bytes(damaged)
    for copy in interrupt("start_and_stop", folder):
        with closing(Database(copy)) as database:
            assert history_of(database) == before
        assert [each.read_bytes() for each in backups_in(copy, "unreadable")] == [damaged]
