"""Runs one job on a data folder many times, and kills it one step later each time.

    python -m tests.storage.interrupted JOB FOLDER [BACKUP]

Each run has its own copy, FOLDER-1, FOLDER-2 and so on, and the last one is not killed. A step is
a statement that writes, or the making, renaming or removing of a file, in any thread.
"""

import itertools
import os
import re
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from cheatparty.storage import files
from cheatparty.storage.database import Database
from tests.evening import Evening

KILLED = 9
WRITES = re.compile(r"\s*(BEGIN|COMMIT|DELETE|VACUUM|DROP|ALTER|PRAGMA (wal_check|journal|user))")


def start_and_stop(folder):
    Database(folder).close()


def restore(folder, backup):
    Database(folder, Path(backup)).close()


def delete_history(folder):
    with closing(Evening(folder)) as evening:
        evening.database.settle()
        evening.tables.delete_history()


def forget_bear(folder):
    with closing(Evening(folder)) as evening:
        evening.database.settle()
        players = evening.tables.archive.page(1)["players"]
        evening.tables.forget_member(next(each["id"] for each in players if each["name"] == "Bear"))


JOBS = {job.__name__: job for job in (start_and_stop, restore, delete_history, forget_bear)}


def die_at(last_step):
    steps, connect = itertools.count(1), sqlite3.connect

    def step():
        if next(steps) == last_step:
            os._exit(KILLED)

    def on_event(event, arguments):
        if event in ("os.rename", "shutil.copyfile") or (
            event == "os.remove" and Path(arguments[0]).exists()
        ):
            step()

    def traced(name, **options):
        sql = connect(name, **options)
        if name != ":memory:":
            sql.set_trace_callback(lambda statement: WRITES.match(statement) and step())
        return sql

    sys.addaudithook(on_event)
    sqlite3.connect = traced


def main(job, folder, *arguments):
    Evening().close()  # Whatever is cached is then shared by every run.
    files._expected_columns()
    for last_step in itertools.count(1):
        copy = Path(shutil.copytree(folder, f"{folder}-{last_step}"))
        if os.fork() == 0:
            die_at(last_step)
            JOBS[job](copy, *arguments)
            os._exit(0)
        if (status := os.waitstatus_to_exitcode(os.wait()[1])) != KILLED:
            sys.exit(status)


if __name__ == "__main__":
    main(*sys.argv[1:])
