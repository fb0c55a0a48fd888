"""Whether ten thousand stored games slow the start-up or the history page."""

import time
from contextlib import closing
from statistics import median

from msgspec.structs import replace

from cheatparty.guests.room import Room
from cheatparty.storage.database import Database
from cheatparty.storage.store import Entry, Store
from cheatparty.story.chronicle import story_of
from tests.evening import Evening
from tests.server import Server

from .pages import TV, await_paint_on_load, chromium, painted_ms
from .processes import scratch_folder
from .report import Row

FEW, MANY = 10, 10_000
GUESTS = 200
ROUNDS = 7
UNNOTICED_MS = 100


def history():
    logs = [_played_log(seed) for seed in range(FEW)]
    with scratch_folder() as folder, chromium() as windows:
        sides = {count: ([], []) for count in (FEW, MANY)}
        for count in sides:
            _store(folder / str(count), logs, count)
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
            f"{what} with {MANY:,} stored games",
            f"{many:.0f} ms",
            f"{few:.0f} ms, with {FEW}",
            f"{many / few:.2f}x",
            f"at most {UNNOTICED_MS} ms more",
            many - few <= UNNOTICED_MS,
        )


def _played_log(seed):
    with closing(Evening(seed=seed)) as evening:
        return evening.join("Ana", "Ben", "Chloe", "Dev", "Elif").deal().play_out().table.log


def _store(folder, logs, count):
    """The logs over and over, each time under a new id and with other guests."""
    with closing(Database(folder)) as database, database.transaction():
        store = Store(database)
        for number in range(count):
            dealt, *rest = logs[number % len(logs)]
            players = tuple(
                replace(player, name=f"Guest {(number + seat) % GUESTS}")
                for seat, player in enumerate(dealt.players)
            )
            log = [replace(dealt, game=f"{number:012x}", players=players), *rest]
            room = Room("GONE", game=log[0].game)
            store.write([Entry(room, room, (), log, story_of(log), 1, time.time())])
        store.drop(Room("GONE"))
