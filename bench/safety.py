"""What keeping the data safe costs: a backup of ten thousand games, erasing, and a slow disk."""

import os
import shutil
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle
from statistics import median

import psutil
import requests

from tests.evening import token_of
from tests.server import PATIENCE_S, Server, wait_until
from tests.storage.folders import backups_in

from .history import FEW, MANY, played_log, store_games
from .long_ending import UNNOTICED_MS
from .processes import HOSTS_PYTHON, scratch_folder
from .report import Row

COMMAND = (HOSTS_PYTHON, "-m", "cheatparty")
ROUNDS = 5
START_UP_MS = 500
SLOW_SYNC_MS = 200


def backup():
    with scratch_folder() as folder:
        store_games(stored := folder / "stored", [played_log(seed) for seed in range(FEW)], MANY)
        rounds = [_round(shutil.copytree(stored, folder / str(each))) for each in range(ROUNDS)]
    extra_ms, *waits = (median(each) for each in zip(*rounds, strict=True))
    yield Row(
        f"Start-up added by a backup of {MANY:,} games",
        f"{extra_ms:.0f} ms",
        target=f"under {START_UP_MS} ms",
        met=extra_ms < START_UP_MS,
    )
    jobs = ("that backup", "`GET /backup`", "forgetting a member", "deleting the history")
    for job, wait_ms in zip(jobs, waits, strict=True):
        yield _wait_row(f"A table's longest wait during {job}", wait_ms)


def slow_disk():
    """strace makes every sync slow, and logs when the journal's were."""
    with scratch_folder() as folder:
        log, syncs = folder / "log", "fsync,fdatasync"
        delay = f"inject={syncs}:delay_enter={SLOW_SYNC_MS}ms"
        strace = ("strace", "-fytttT", "--seccomp-bpf", "-o", log, "-e", syncs, "-e", delay)
        with Server(folder / "data", command=(*strace, *COMMAND)) as server:
            try:
                host = _host_at(server)
                host.must("lock")  # The very first write syncs the journal's header.
                began = time.time()
                waits = [*_waits(host, 0.01, until=lambda: time.time() > began + 8)]
                waits += _waits(host, 0.9, until=lambda: time.time() > began + 20)
                time.sleep(3)
            finally:
                for child in psutil.Process(server.process.pid).children():
                    os.kill(child.pid, signal.SIGKILL)
        lines = [line.split() for line in log.read_text().splitlines() if "-wal>" in line]
    synced = [float(words[1]) for words in lines]
    at_risk_s = max(min(each for each in synced if each > at) - at for at, _ in waits)
    at_risk_s += SLOW_SYNC_MS / 1000
    what = f"on a disk that takes {SLOW_SYNC_MS} ms to sync"
    yield _wait_row(f"A table's longest wait {what}", max(wait_ms for _, wait_ms in waits))
    yield Row(
        "The longest that a change then waits to reach the disk",
        f"{at_risk_s:.1f} s",
        target="at most 2 s",
        met=at_risk_s <= 2,
    )


def _round(data):
    began = time.perf_counter()
    with Server(data, command=COMMAND):
        without_s = time.perf_counter() - began
    shutil.rmtree(data / "backups")
    began = time.perf_counter()
    with Server(data, command=COMMAND) as server:
        extra_ms = (time.perf_counter() - began - without_s) * 1000
        assert not backups_in(data), "the backup was over before any wait could be timed"
        host = _host_at(server)
        waits = [_longest_wait(host, lambda: wait_until(lambda: backups_in(data)))]
        member = requests.get(f"{server.url}/history.json").json()["players"][0]["id"]

        def as_owner(method, path):
            url = server.url + path
            with requests.request(
                method, url, headers=server.as_owner, stream=True, timeout=PATIENCE_S
            ) as answer:
                answer.raise_for_status()
                sum(map(len, answer.iter_content(1 << 16)))

        for job in (("GET", "/backup"), ("DELETE", f"/members/{member}"), ("DELETE", "/history")):
            waits.append(_longest_wait(host, partial(as_owner, *job)))
    return extra_ms, *waits


def _host_at(server):
    host = server.connect(token_of("Ana"))
    host.must("join", name="Ana")
    return host


def _waits(host, gap_s, until):
    """When each stored command was answered, and how many milliseconds that took."""
    for is_on in cycle((False, True)):
        began = time.perf_counter()
        host.must("lock", on=is_on)
        yield time.time(), (time.perf_counter() - began) * 1000
        if until():
            return
        time.sleep(gap_s)


def _longest_wait(host, job):
    with ThreadPoolExecutor() as background:
        running = background.submit(job)
        longest_ms = max(wait_ms for _, wait_ms in _waits(host, 0.006, running.done))
        running.result()
    return longest_ms


def _wait_row(measure, wait_ms):
    target = f"at most {UNNOTICED_MS} ms"
    return Row(measure, f"{wait_ms:.0f} ms", target=target, met=wait_ms <= UNNOTICED_MS)
