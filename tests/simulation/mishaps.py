"""Faults inside the server: an exception at one step of a table, and damage to one stored row."""

from contextlib import closing, contextmanager
from random import Random
from unittest.mock import patch

from cheatparty.party.tables import Tables
from cheatparty.storage.database import Database
from cheatparty.storage.store import Store
from tests.clock import FakeClock

# For each step, the parts of a table that can be made to fail, and the method that does.
STEPS = {
    "decide": [("_agenda", "due"), ("_memory", "noted_in")],
    "store": [("", "entry")],
    "follow": [("_log", "follow"), ("_agenda", "follow"), ("_memory", "follow")],
    "publish": [("_sections", "of"), ("screens", "publish"), ("_bots", "show")],
    "re-arm": [("_agenda", "next_in_s")],
}


class Planted(Exception):
    pass


@contextmanager
def failing(table, rng):
    """One step of this table fails, every time or now and then."""
    part, name = rng.choice(STEPS[rng.choice(list(STEPS))])
    owner, share = getattr(table, part, table), rng.choice([0.3, 1])
    real = getattr(owner, name)

    def faulty(*arguments):
        if rng.random() < share:
            raise Planted
        return real(*arguments)

    with patch.object(owner, name, faulty):
        yield


def check_damage_is_contained(simulation):
    """On a copy of the file, so that the evening goes on."""
    with closing(Database(None)) as copy:
        simulation.database.sql.backup(copy.sql)
        before = _opened(copy, simulation)
        damage = _damage_one_row(copy.sql, simulation.rng)
        try:
            after = _opened(copy, simulation)
        except Exception as error:
            raise AssertionError(f"damage kept the server from starting: {damage}") from error
        lost = [code for code, table in before.items() if after.get(code) != table]
        assert len(lost) <= 1, f"damage spread: {damage}"
        for code in lost:
            is_kept = copy.sql.execute("SELECT 1 FROM set_aside").fetchone()
            assert is_kept, f"damage went unnoticed at {code}: {damage}"


def _opened(database, simulation):
    clock = FakeClock()
    clock.START_DATE_S = simulation.clock.date_s()
    tables = Tables(Store(database), clock, Random(0))
    tables.archive.page(1)
    scenes = (table.scene for table in tables)
    return {each.room.code: (each.room.people, each.room.match, each.game) for each in scenes}


def _damage_one_row(sql, rng):
    names = [name for (name,) in sql.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    filled = [name for name in names if sql.execute(f"SELECT 1 FROM {name}").fetchall()]
    table = rng.choice([*filled, "tables", *["moves"] * ("moves" in filled)])
    rows = sql.execute(f"SELECT * FROM {table}")
    columns = [each[0] for each in rows.description]
    row = dict(zip(columns, rng.choice(rows.fetchall()), strict=True))
    where = " AND ".join(f"{column} IS :{column}" for column in columns)
    if table != "tables" and rng.random() < 0.3:  # A table whose one row is gone leaves no trace.
        sql.execute(f"DELETE FROM {table} WHERE {where}", row)
        return f"a row of {table} deleted"
    column = rng.choice([each for each in columns if row[each] is not None and each != "number"])
    damaged = _damaged(row[column], rng)
    value = "CAST(:damaged AS TEXT)" if not isinstance(row[column], bytes) else ":damaged"
    update = f"UPDATE OR IGNORE {table} SET {column} = {value} WHERE {where}"
    sql.execute(update, row | {"damaged": damaged})
    return f"{table}.{column} set to {damaged!r:.60}"


def _damaged(value, rng):
    if not isinstance(value, bytes) or not value:
        return b"\xffA"
    at = rng.randrange(len(value))
    flipped = value[:at] + bytes([value[at] ^ 1]) + value[at + 1 :]
    return rng.choice([value[:at], flipped])
