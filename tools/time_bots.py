"""Times every answer that each level gives: `python tools/time_bots.py`.

It counts the thread's own processor time, so other programs on the machine do not show.
"""

import random
import time
from collections.abc import Callable
from functools import partial

import click

from cheatparty.bots.arena import play_game
from cheatparty.bots.bot import Bot, Command
from cheatparty.bots.entrants import Entrant, enter
from cheatparty.bots.levels import LEVELS
from cheatparty.game.house_rules import MAX_SEATS, PRESETS, HouseRules, amend
from cheatparty.views.shapes import View

# Many seats mean the most hands to count, and few seats the biggest hands to plan.
SEATS = (3, MAX_SEATS)


class Timed:
    def __init__(
        self, level: Callable[[random.Random], Bot], times_ms: list[float], rng: random.Random
    ) -> None:
        self._bot, self._times_ms = level(rng), times_ms

    def act(self, view: View) -> Command | None:
        start = time.thread_time()
        command = self._bot.act(view)
        self._times_ms.append((time.thread_time() - start) * 1000)
        return command


@click.command(help=__doc__)
@click.option("--games", default=10, show_default=True, help="For each preset and table size.")
def main(games: int) -> None:
    for name, level in LEVELS.items():
        times_ms: list[float] = []
        timed = Entrant(name, partial(Timed, level, times_ms))
        for preset in PRESETS:
            rules = amend(HouseRules(), {"preset": preset, "decks": 2, "jokers": True})
            for seats in SEATS:
                for number in range(games):
                    rival = enter("steady" if number % 2 else "jumpy")
                    play_game([timed, *[rival] * (seats - 1)], rules, 0, number)
        times_ms.sort()
        median, rare = (times_ms[int(len(times_ms) * share)] for share in (0.5, 0.99))
        click.echo(
            f"{name}: {len(times_ms)} views, median {median:.2f} ms, "
            f"99th percentile {rare:.2f} ms, longest {times_ms[-1]:.2f} ms"
        )


if __name__ == "__main__":
    main()
