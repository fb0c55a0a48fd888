"""What a server costs while nobody plays, and whether a month of evenings makes it grow."""

import gc
import time
import tracemalloc
from contextlib import closing
from functools import cache

import psutil

from cheatparty.party.tables import IDLE_S
from tests.evening import Evening, token_of
from tests.server import Server
from tests.storage.released import files_in

from .processes import HOSTS_PYTHON, scratch_folder
from .report import Row

IDLE_FOR_S = 70  # Longer than the slowest of its regular jobs.
PLAYERS = ("Ana", "Ben", "Chloe", "Dev")
GAMES_AN_EVENING = 3
GROWTH_KB = 100


def left_alone():
    yield from _idle()
    yield _month()


def _idle():
    command = (HOSTS_PYTHON, "-m", "cheatparty")
    with scratch_folder() as data, Server(data, command=command) as server:
        guest = server.connect(token_of("Ana"))
        guest.must("join", name="Ana")
        guest.close()
        time.sleep(5)
        process = psutil.Process(server.process.pid)
        files, cpu_s = _written(data), sum(process.cpu_times()[:2])
        time.sleep(IDLE_FOR_S)
        share = (sum(process.cpu_times()[:2]) - cpu_s) / IDLE_FOR_S
        changed = len(_written(data) ^ files)
    yield Row("Left alone", f"{share:.2%} of a core", target="under 0.5%", met=share < 0.005)
    yield Row("Files written meanwhile", str(changed), target="none", met=not changed)


def _written(folder):
    return {(path, path.stat().st_mtime_ns) for path in files_in(folder)}


def _month():
    """The real tables on a fake clock. Every evening has new phones, and an extra table."""
    held_kb = []
    with scratch_folder() as data, closing(Evening(data)) as evening:
        tracemalloc.start()
        for _ in range(30):
            evening.tables.open()
            evening.join(*PLAYERS)
            for _ in range(GAMES_AN_EVENING):
                evening.deal().play_out()
            evening.sleep(*PLAYERS).wait(2 * IDLE_S).database.settle()
            del evening.devices[None].views[:-1]
            _empty_the_caches()
            held_kb.append(tracemalloc.get_traced_memory()[0] / 1000)
        tracemalloc.stop()
    growth_kb = held_kb[-1] - held_kb[6]
    return Row(
        "Python's memory after 30 simulated evenings",
        f"{growth_kb:+.0f} KB",
        "the seventh",
        target=f"at most {GROWTH_KB} KB more",
        met=growth_kb <= GROWTH_KB,
    )


def _empty_the_caches():
    """Each has a fixed size and would take months to fill, which must not hide a leak."""
    cached_function = type(cache(print))
    for each in gc.get_objects():
        if type(each) is cached_function:
            each.cache_clear()
    gc.collect()
