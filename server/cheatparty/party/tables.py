"""All the tables on one server: restoring them, opening more, and clearing away the unused."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from random import Random

from ..game.refusal import Refusal
from ..guests.room import Room
from ..storage.database import NotSaved
from ..storage.store import Store, StoredTable
from . import commands
from .dealer import Dealer, shuffling_dealer
from .decisions import moving
from .decisions.change import Caller, Change
from .packer import Packer
from .table import Table
from .timing.clock import Clock

MAIN = "MAIN"
MAX_TABLES = 250
IDLE_S = 12 * 60 * 60
EMPTY_S = 30 * 60
SWEEP_S = 60
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # With no vowels, no code is a word, or MAIN.
CODE_LENGTH = 4


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Tables:
    def __init__(
        self, store: Store, clock: Clock, rng: Random, dealer: Dealer | None = None
    ) -> None:
        self.clock = clock
        self.archive = store.archive
        self.settings = store.settings
        self._store = store
        self._packer = Packer(store.archive.logs, clock)
        self._rng = rng
        self._dealer = dealer or shuffling_dealer(rng)
        self._tables = {stored.room.code: self._live(stored) for stored in store.load()}
        if MAIN not in self._tables:
            self._open(MAIN)
        self._sweep()

    def find(self, code: str) -> Table:
        table = self._tables.get(code.upper())
        if table is None:
            raise Refusal("no_such_table", "There is no table with that code. It may have closed.")
        return table

    def __iter__(self) -> Iterator[Table]:
        return iter(self._tables.values())

    def submit(self, table: Table, caller: Caller, command: commands.AnyCommand) -> None:
        """Carry out a command, or raise a Refusal and change nothing."""
        table.heard_from(caller, is_touch=not isinstance(command, commands.Ping))
        if isinstance(command, commands.Signal):
            table.signal(caller, command)
            return
        change = table.decide(caller, command)
        mover = moving.mover(table.scene.room, caller, command)
        others = [each for each in self if each is not table] if mover else []
        departures = [(each, moving.departure(each.scene, mover)) for each in others]
        departures = [(each, left) for each, left in departures if left.room != each.scene.room]
        if departures:
            self._commit_together([*departures, (table, change)])
        else:
            table.commit(change)

    def open(self) -> str:
        if len(self._tables) >= MAX_TABLES:
            raise Refusal("too_many_tables", f"This server is at its {MAX_TABLES} tables.")
        code = MAIN
        while code in self._tables:
            code = "".join(self._rng.choices(CODE_LETTERS, k=CODE_LENGTH))
        self._open(code)
        return code

    def start_afresh(self) -> None:
        for code in self._tables.keys() - {MAIN}:
            self._drop(code)
        self._tables[MAIN].start_afresh()

    def is_main_host(self, token: str) -> bool:
        room = self._tables[MAIN].scene.room
        person = room.holder_of(hash_token(token))
        return person is not None and person.id == room.host

    def delete_history(self) -> None:
        for table in self._tables.values():
            table.forget_finished_game()
        self.archive.clear()

    def _commit_together(self, changes: list[tuple[Table, Change]]) -> None:
        """So that a crash cannot leave someone at two tables, or at none."""
        with self._store.together():
            for table, change in changes:
                table.write(change)
        for table, change in changes:
            table.apply(change)

    def _live(self, stored: StoredTable) -> Table:
        return Table(
            stored, store=self._store, clock=self.clock, dealer=self._dealer, rng=self._rng
        )

    def _open(self, code: str) -> None:
        stored = StoredTable(Room(code), version=1, active_at=self.clock.date_s())
        self._store.save(stored.room, (), stored.version, stored.active_at, None)
        self._tables[code] = self._live(stored)

    def _drop(self, code: str) -> None:
        self._store.drop(self._tables[code].scene.room)
        self._tables.pop(code).close()

    def _refresh_if_idle(self, table: Table) -> None:
        if table.idle_s >= IDLE_S:
            with suppress(NotSaved):
                table.start_afresh()

    def _sweep(self) -> None:
        self.clock.call_later(SWEEP_S, self._sweep)
        self._packer.wake()
        for code, table in list(self._tables.items()):
            table.notice_lost_time()
            self._refresh_if_idle(table)
            people = table.scene.room.people
            is_empty = not table.is_watched and all(
                not (each.is_guest and each.is_present) for each in people
            )
            if code != MAIN and is_empty and self.clock.now_s() - table.watched_s >= EMPTY_S:
                with suppress(NotSaved):
                    self._drop(code)
