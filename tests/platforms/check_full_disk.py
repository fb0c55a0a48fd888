"""The tests of tests/storage/test_interrupted.py, on a small disk that really fills."""

import shutil
from contextlib import suppress

import pytest

from cheatparty.storage.database import CannotOpen, NotSaved
from tests.platforms.supplies import run
from tests.storage import interrupted
from tests.storage.test_interrupted import (  # noqa: F401
    folder,
    test_a_backup,
    test_a_restore,
    test_an_upgrade,
    test_deleting_the_history,
    test_falling_back_on_a_backup,
    test_forgetting_a_member,
)

FREE_KIB = (*range(0, 300, 4), 1000)


@pytest.fixture
def interrupt(tmp_path):
    (disk := tmp_path / "disk").mkdir()

    def with_each_amount_free(job, data, *arguments):
        for free_kib in FREE_KIB:
            copy = shutil.copytree(data, disk / "data")
            (disk / "filler").write_bytes(bytes(shutil.disk_usage(disk).free - free_kib * 1024))
            with suppress(CannotOpen, NotSaved):
                interrupted.JOBS[job](copy, *arguments)
            (disk / "filler").unlink()
            yield copy
            shutil.rmtree(copy)

    run("mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", disk)
    yield with_each_amount_free
    run("umount", "--lazy", disk)
