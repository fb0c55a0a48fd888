"""How long another table waits while a long game ends, and while its replay is fetched."""

import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import cycle
from statistics import median
from typing import NamedTuple

import requests

from tests.evening import Evening, token_of
from tests.server import PATIENCE_S, Server

from .processes import HOSTS_PYTHON, scratch_folder
from .report import Row

PLAYERS = ("Ana", "Ben", "Chloe", "Dev", "Elif", "Femi", "Greta", "Hugo")
ROUNDS = 5
WINDOW_S = 30
PINGERS = 12  # Between them they ask without a break, each within its own limit.
PING_GAP_S = 0.0005


class Size(NamedTuple):
    plays: int
    watchers: int

    @property
    def names_of_watchers(self):
        return [f"Watcher {number}" for number in range(self.watchers)]


LONG = Size(400, 20)  # Over half an hour, at a big party.
UNNOTICED_MS = 50


def long_ending():
    with scratch_folder() as folder:
        stored = _game_under_way(folder / "stored", LONG)
        copies = (shutil.copytree(stored, folder / str(number)) for number in range(ROUNDS))
        waits = [_waits(copy, LONG) for copy in copies]
    for index, what in enumerate(("ends", "is replayed")):
        wait_ms = median(each[index] for each in waits)
        yield Row(
            f"Another table's longest wait as a {LONG.plays}-play game {what}",
            f"{wait_ms:.0f} ms",
            target=f"at most {UNNOTICED_MS} ms",
            met=wait_ms <= UNNOTICED_MS,
        )


def _game_under_way(folder, size):
    """Every third play is a caught lie, which keeps the hands level and the game from ending."""
    with closing(Evening(folder)) as evening, evening.database.transaction():
        evening.clock.START_DATE_S = time.time()
        evening.join(*PLAYERS).rules(challenge_s=WINDOW_S, reveal_s=0)
        for name in size.names_of_watchers:
            evening.join(name, watch=True)
        evening.deal().sleep(*PLAYERS[1:])
        for play in range(size.plays):
            _play_a_turn(evening, is_caught=play % 3 == 2)
    return folder


def _play_a_turn(evening, *, is_caught):
    game = evening.table.scene.game
    hand, player = game.hands[game.to_play], PLAYERS[game.to_play]
    card = next((each for each in hand if each[0] not in game.ranks), hand[0])
    caller = PLAYERS[(game.to_play + 1) % len(PLAYERS)]
    evening.play(card)
    for watcher in evening.table.scene.room.audience:
        evening.move(watcher.name, "guess", lie=watcher.id % 2 == 0)
    if is_caught:
        evening.challenge(caller)
    else:
        evening.wait(WINDOW_S)
    if evening.view()["phase"] != "play":
        evening.move_on()
    evening.sleep(*({player, caller} & evening.devices.keys() - {PLAYERS[0]}))
    for device in evening.devices.values():
        del device.views[:-1]


def _waits(data, size):
    with Server(data, command=(HOSTS_PYTHON, "-m", "cheatparty")) as server:
        host, *_ = [server.connect(token_of(name)) for name in (*PLAYERS, *size.names_of_watchers)]
        other = requests.post(f"{server.url}/tables", timeout=PATIENCE_S).json()["table"]
        pingers = [server.connect(table=other) for _ in range(PINGERS)]
        host.must("resume")
        replay = f"{server.url}/games/{host.view['game']}.json"
        while_ending = _longest_wait(pingers, lambda: host.must("end"))
        fetched = []
        while_fetching = _longest_wait(
            pingers, lambda: fetched.append(requests.get(replay, timeout=PATIENCE_S))
        )
        assert len(fetched[0].json()["plays"]) == size.plays
    return while_ending, while_fetching


def _longest_wait(pingers, operation):
    """In milliseconds, for an answer to a ping, from the operation's start to its end."""
    longest_s = 0
    with ThreadPoolExecutor() as background:
        running = background.submit(operation)
        for pinger in cycle(pingers):
            began = time.perf_counter()
            pinger.must("ping")
            longest_s = max(longest_s, time.perf_counter() - began)
            if running.done():
                break
            time.sleep(PING_GAP_S)
        running.result()
    return longest_s * 1000
