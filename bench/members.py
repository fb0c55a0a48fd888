"""How long the owner's edits of a member, and a crowded match, keep the tables waiting."""

import gc
import time
from contextlib import closing
from functools import partial
from statistics import median

from cheatparty.match.record import MAX_ENTRANTS
from tests.evening import Evening

from .history import FEW, GUESTS, MANY, played_log, store_games
from .processes import scratch_folder
from .report import Row

ROUNDS = 7
LONGEST_WAIT_MS = 50
SEATS = 12


def edits():
    """The members who are forgotten hold house records, which is the most work."""
    with scratch_folder() as folder:
        store_games(folder, [played_log(seed) for seed in range(FEW)], MANY)
        with closing(Evening(folder)) as evening:
            gc.freeze()  # As the server does, or a collection would walk the libraries.
            tables, took = evening.tables, {"Renaming": [], "Merging": [], "Forgetting": []}
            for number in range(ROUNDS):
                member = next(iter(tables.archive.members.house().records.values())).member
                evening.must(f"phone {number}", "join", member=member)
                other = f"Guest {GUESTS - 1 - number}"
                took["Renaming"].append(_ms(partial(tables.rename_member, member, f"New {number}")))
                took["Merging"].append(_ms(partial(tables.merge_member, other, member)))
                took["Forgetting"].append(_ms(partial(tables.forget_member, member)))
                evening.database.settle()
    for what, times in took.items():
        yield Row(
            f"{what} one of {GUESTS:,} members, with {MANY:,} games: the longest wait",
            f"{max(times):.1f} ms",
            target=f"at most {LONGEST_WAIT_MS} ms",
            met=max(times) <= LONGEST_WAIT_MS,
        )


def entrants():
    few, many = _command_ms(SEATS), _command_ms(MAX_ENTRANTS)
    linear = MAX_ENTRANTS / SEATS
    yield Row(
        f"A command in a match of {MAX_ENTRANTS} entrants",
        f"{many:.1f} ms",
        f"{few:.1f} ms, with {SEATS}",
        f"{many / few:.1f}x",
        f"at most {linear:.0f}x",
        many / few <= linear,
    )


def _command_ms(count):
    with closing(Evening()) as evening:
        evening.join("Host").must("Host", "match", minutes=300)
        guests = [f"Guest {number}" for number in range(1, count)]
        for first in range(0, len(guests), SEATS - 1):
            batch = guests[first : first + SEATS - 1]
            evening.join(*batch).rules(game="showdown" if len(batch) == 1 else "shed")
            evening.deal().end().wait(1)
            for guest in batch:
                evening.must(guest, "leave").sleep(guest)
        assert len(evening.view()["match"]["standings"]) == count
        locks = (partial(evening.must, "Host", "lock", on=bool(each % 2)) for each in range(1, 40))
        return median(map(_ms, locks))


def _ms(act):
    began = time.perf_counter()
    act()
    return (time.perf_counter() - began) * 1000
