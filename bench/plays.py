"""The measures that the Socket.IO driver takes: how long a play takes, and what it costs."""

from statistics import fmean, median, quantiles

from .processes import drive
from .report import ratio

ALL_THREE = ("ours", "boardgame", "relay")
RIVAL = "boardgame.io"
FLOOR = "bare relay"
NO_SLOWER = 1.2
FLAT = 1.05


def one_table():
    samples = drive("oneTable", *ALL_THREE)
    ours, rival, floor = (median(each["ms"]) for each in samples)
    yield ratio("Median play, one table", ours, rival, RIVAL, at_most=0.9)
    yield ratio("The same, against the floor", ours, floor, FLOOR)
    ours, rival, _ = (fmean(each["processor_ms"]) for each in samples)
    yield ratio("Mean processor time for a whole turn", ours, rival, RIVAL, at_most=0.8)


def fifty_tables():
    samples = drive("fiftyTables", *ALL_THREE)
    ours, rival, floor = (quantiles(each["ms"], n=100)[-1] for each in samples)
    yield ratio("99th percentile play, 50 tables", ours, rival, RIVAL, at_most=1.0)
    yield ratio("The same, against the floor", ours, floor, FLOOR)
    ours, rival, _ = (each["mb"] for each in samples)
    row = ratio("Memory at 50 tables", ours, rival, RIVAL, unit="MB")
    yield row._replace(target="under 1.0x", met=ours < rival)


def long_game():
    yield from _costs("longGame", "at play 1,000", "at play 10")


def many_tables():
    yield from _costs("manyTables", "at 100 tables", "at 10 tables")


def many_games():
    mb = drive("manyGames", "ours")
    yield ratio(
        "Memory after 1,000 games", mb["1000"], mb["100"], "after 100", unit="MB", at_most=FLAT
    )


def watchers():
    alone, watched = (median(each["ms"]) for each in drive("watchers", "ours", "ours"))
    yield ratio("Median play with 50 watchers", watched, alone, "with none", at_most=NO_SLOWER)


def _costs(load, heavy_name, light_name):
    light, heavy = drive(load, "ours", "ours")
    for what, key in (("Median play", "ms"), ("Median turn's processor time", "processor_ms")):
        figures = median(heavy[key]), median(light[key])
        yield ratio(f"{what} {heavy_name}", *figures, light_name, at_most=NO_SLOWER)
