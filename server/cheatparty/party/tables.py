"""All the tables on one server: restoring them, opening more, and clearing away the unused."""

import hashlib
import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from random import Random

from ..game.refusal import Refusal
from ..guests import membership, names
from ..guests.room import Room
from ..household.member import Member
from ..storage.database import NotSaved
from ..storage.store import Row, Store, StoredTable
from . import commands
from .dealer import Dealer, shuffling_dealer
from .decisions import moving, upkeep
from .decisions.change import Caller, joined_guest
from .decisions.deciding import decide
from .decisions.host import skip_recap
from .household import Household
from .table import Decision, Table, carry_out
from .timing.clock import Clock

MAIN = "MAIN"
MAX_TABLES = 250
IDLE_S = 12 * 60 * 60
EMPTY_S = 30 * 60
SWEEP_S = 60
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # With no vowels, no code is a word, or MAIN.
CODE_LENGTH = 4

_GAME_SET_ASIDE = "The game at table %s was damaged (%s), so it is set aside. Its seats are kept."
_TABLE_SET_ASIDE = "Table %s was damaged (%s), so it is set aside, and starts again empty."

log = logging.getLogger(__name__)


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Tables:
    def __init__(
        self, store: Store, clock: Clock, rng: Random, dealer: Dealer | None = None
    ) -> None:
        self.clock = clock
        self.archive = store.archive
        self.settings = store.settings
        self.database = store.database
        self._members = store.archive.members
        has_lost_a_card = store.set_damaged_members_aside(clock.date_s())
        self.household = Household(self._members, self)
        self._evening_was_on = False
        self._store = store
        self._rng = rng
        self._dealer = dealer or shuffling_dealer(rng)
        self._tables: dict[str, Table] = {}
        for row in store.rows():
            self._restore(row)
        if MAIN not in self._tables:
            self._open(MAIN)
        self._sweep()
        if has_lost_a_card:
            self._tables[MAIN].unprompted(upkeep.edited(upkeep.with_a_card_set_aside))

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
        match command:
            case commands.Ping():
                return
            case commands.React(reaction):
                table.reactions.send(table.scene, joined_guest(table.scene.room, caller), reaction)
            case commands.SkipRecap():
                table.run(partial(skip_recap, caller=caller))
            case _:
                departures = self._departures(table, caller, command)
                carry_out(
                    self._store.write, [(table, self._decision(caller, command)), *departures]
                )
                return
        table.unprompted(self._decision(caller, commands.Here()))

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
        self._tables[MAIN].run(upkeep.afresh)
        self._follow_the_household()

    def delete_history(self) -> None:
        in_play = [table.scene.room.game for table in self if table.scene.in_play]
        write = partial(self._store.forget_all_but, in_play)
        carry_out(write, [(table, upkeep.without_finished_game) for table in self])
        self._follow_the_household()

    def rename_member(self, member_id: str, typed: str) -> None:
        member, name = self._members.find(member_id), names.tidy(typed)
        at_a_table = partial(membership.after_a_rename, member_id=member.id, name=name)
        self._edit_member(member, partial(self._members.rename, member, name), at_a_table)

    def merge_member(self, member_id: str, into_id: str) -> None:
        member, into = self._members.find(member_id), self._members.find(into_id)
        at_a_table = partial(membership.after_a_merge, member_id=member.id, into=into)
        self._edit_member(member, partial(self._members.merge, member, into), at_a_table)

    def forget_member(self, member_id: str) -> None:
        member = self._members.find(member_id)
        at_a_table = partial(membership.after_forgetting, member_id=member.id)
        self._edit_member(member, partial(self._members.forget, member), at_a_table, erases=True)

    def _edit_member(
        self,
        member: Member,
        edit: Callable[[], None],
        at_a_table: Callable[[Room], Room],
        *,
        erases: bool = False,
    ) -> None:
        theirs = (each for each in self if membership.guests_as(each.scene.room, member.id))
        work = [(table, upkeep.edited(at_a_table)) for table in theirs]
        carry_out(partial(self._store.write_with, edit, erases=erases), work)
        self.household.share_news()

    def _follow_the_household(self) -> None:
        """The evening is over when no table has dealt since it was last cleared."""
        evening_is_on = any(table.scene.room.games_dealt for table in self)
        if not evening_is_on:
            with suppress(NotSaved):
                self._members.end_the_evening()
            if self._evening_was_on:
                self.database.back_up()
        self._evening_was_on = evening_is_on
        self.household.share_news()

    def _decision(self, caller: Caller, command: commands.StoredCommand) -> Decision:
        return partial(decide, caller=caller, command=command, dealer=self._dealer)

    def _departures(
        self, table: Table, caller: Caller, command: commands.StoredCommand
    ) -> list[tuple[Table, Decision]]:
        """They are stored with the command, so that a crash cannot leave anyone at two tables."""
        if (mover := moving.mover(table.scene.room, caller, command)) is None:
            return []
        others = (each for each in self if each is not table)
        departure = partial(moving.departure, token_hash=mover)
        return [(each, departure) for each in others if moving.is_at(each.scene.room, mover)]

    def _restore(self, row: Row) -> None:
        """Damage costs the game if that is enough, and else the table. Neither is deleted."""
        try:
            self._go_live(self._store.load(row))
        except Exception as damage:
            try:
                self._go_live(self._store.set_game_aside(row, damage, self.clock.date_s()))
                log.error(_GAME_SET_ASIDE, row.code, damage)
            except NotSaved:
                raise
            except Exception:
                self._go_live(self._store.set_table_aside(row, damage, self.clock.date_s()))
                log.error(_TABLE_SET_ASIDE, row.code, damage)

    def _open(self, code: str) -> None:
        self._go_live(self._store.open(Room(code), self.clock.date_s()))

    def _go_live(self, stored: StoredTable) -> None:
        self._tables[stored.room.code] = Table(
            stored,
            store=self._store,
            household=self.household,
            clock=self.clock,
            dealer=self._dealer,
            rng=self._rng,
        )

    def _drop(self, code: str) -> None:
        self._store.drop(self._tables[code].scene.room)
        self._tables.pop(code).close()

    def _sweep(self) -> None:
        self.clock.call_later(SWEEP_S, self._sweep)
        for code, table in list(self._tables.items()):
            table.catch_up()
            if table.idle_s >= IDLE_S:
                table.unprompted(upkeep.afresh)
            people = table.scene.room.people
            is_empty = not table.screens and all(
                not (each.is_guest and each.is_present) for each in people
            )
            if code != MAIN and is_empty and self.clock.now_s() - table.watched_s >= EMPTY_S:
                with suppress(NotSaved):
                    self._drop(code)
        self._follow_the_household()
