"""Whether ten thousand stored games slow the start-up or the history page."""

import os
import subprocess
import sys
import time
from contextlib import closing
from statistics import median

import requests
from msgspec.structs import replace

from cheatparty.guests.room import Person, Room
from cheatparty.storage.archive import Ending
from cheatparty.storage.database import Database
from cheatparty.storage.store import Entry, Store
from cheatparty.story.chronicle import story_of
from tests.evening import Evening
from tests.server import PATIENCE_S, Server

from .pages import TV, await_paint_on_load, chromium, painted_ms
from .processes import checkout_of, scratch_folder
from .report import Row

FEW, MANY = 10, 10_000
GUESTS = 1000
ROUNDS = 7
UNNOTICED_MS = 100
OLD_RELEASES = {2: ("2c3cb7c", 5000), 3: ("a28bad1", MANY)}  # By format, with how many games.
FEW_SECONDS = 5
# It runs in the earlier release, and calls that one's own benchmark.
_STORE_OLD = """
import pathlib, sys
from bench.history import _played_log, _store
_store(pathlib.Path(sys.argv[1]), [_played_log(seed) for seed in range(10)], int(sys.argv[2]))
"""


def history():
    logs = [played_log(seed) for seed in range(FEW)]
    with scratch_folder() as folder, chromium() as windows:
        sides = {count: ([], []) for count in (FEW, MANY)}
        for count in sides:
            store_games(folder / str(count), logs, count)
        for _ in range(1 + ROUNDS):
            for count, (start_ups, pages) in sides.items():
                began = time.perf_counter()
                with Server(folder / str(count)) as server:
                    start_ups.append((time.perf_counter() - began) * 1000)
                    page = windows.new(TV)
                    await_paint_on_load(page, ".history")
                    page.goto(f"{server.origin}/history")
                    pages.append(painted_ms(page))
                    windows.close()
    for what, few, many in zip(("Start-up", "History page"), sides[FEW], sides[MANY], strict=True):
        few, many = median(few[1:]), median(many[1:])  # The first round is the warm-up.
        yield Row(
            f"{what} with {MANY:,} games and {GUESTS:,} members",
            f"{many:.0f} ms",
            f"{few:.0f} ms, with {FEW}",
            f"{many / few:.2f}x",
            f"at most {UNNOTICED_MS} ms more",
            many - few <= UNNOTICED_MS,
        )


def upgrade():
    for version, (revision, games) in OLD_RELEASES.items():
        yield _upgrade(version, revision, games)


def _upgrade(version, revision, games):
    """An earlier release stores the games, and this one is the first to open them."""
    with scratch_folder() as folder:
        release = checkout_of(revision)
        paths = os.environ | {"PYTHONPATH": str(release / "server")}
        subprocess.run(
            [sys.executable, "-c", _STORE_OLD, folder, str(games)],
            cwd=release,
            env=paths,
            check=True,
        )
        began = time.perf_counter()
        with Server(folder) as server:
            took_s = time.perf_counter() - began
            history = requests.get(f"{server.url}/history.json", timeout=PATIENCE_S).json()
    assert history["total"] == games
    assert history["house"]["records"]
    return Row(
        f"The first start-up on {games:,} games of format {version}",
        f"{took_s:.1f} s",
        target=f"at most {FEW_SECONDS} s",
        met=took_s <= FEW_SECONDS,
    )


def played_log(seed):
    with closing(Evening(seed=seed)) as evening:
        return evening.join("Ana", "Ben", "Chloe", "Dev", "Elif").deal().play_out().table.log


def store_games(folder, logs, count, members=GUESTS):
    """The logs over and over, each time under a new id and with other guests."""
    with closing(Database(folder)) as database, database.transaction():
        store = Store(database)
        for number in range(count):
            dealt, *rest = logs[number % len(logs)]
            players = tuple(
                replace(player, name=f"Guest {(number + seat) % members}")
                for seat, player in enumerate(dealt.players)
            )
            seats = tuple(
                Person(seat, each.name, each.character, "playing", "token", member=each.name)
                for seat, each in enumerate(players)
            )
            log = [replace(dealt, game=f"{number:012x}", players=players), *rest]
            room = Room("GONE", seats=seats, dealt=tuple(range(len(seats))), game=log[0].game)
            store.write([Entry(room, room, (), Ending(story_of(log), log, {}), 1, time.time())])
        store.drop(Room("GONE"))
