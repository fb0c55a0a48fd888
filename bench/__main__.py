"""The benchmark's command: take the measures and print them as one Markdown table."""

import signal
from functools import partial

import click

from . import faults, history, left_alone, long_ending, members, pages, plays, safety, scan, waits
from .processes import install
from .report import HEADER

MEASURES = {
    "one-table": plays.one_table,
    "fifty-tables": plays.fifty_tables,
    "long-game": plays.long_game,
    "many-tables": plays.many_tables,
    "many-games": plays.many_games,
    "watchers": plays.watchers,
    "history": history.history,
    "upgrade": history.upgrade,
    "members": members.edits,
    "entrants": members.entrants,
    "long-ending": long_ending.long_ending,
    "backup": safety.backup,
    "slow-disk": safety.slow_disk,
    "left-alone": left_alone.left_alone,
    "scan": scan.scan,
    "first-load": pages.first_load,
    "tap": pages.tap_to_paint,
    "idle": pages.idle_lobby,
    "waits": waits.waits,
    "faults": faults.faults,
}


@click.command()
@click.option("--against", metavar="REVISION", help="Time the scan beside this git revision.")
@click.argument("names", nargs=-1, type=click.Choice(list(MEASURES)))
def main(against, names):
    """Take the named measures, or all of them. Needs Linux, Node.js and Chromium."""
    # Being told to stop unwinds like Ctrl+C, which stops the servers too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    install()
    measures = MEASURES | {"scan": partial(scan.scan, against)}
    click.echo(HEADER)
    for name in names or MEASURES:
        try:
            for row in measures[name]():
                click.echo(str(row))
        except ConnectionError as error:  # Click would take a broken pipe for a reason to be quiet.
            raise click.ClickException(f"{name} lost a connection: {error}") from error


if __name__ == "__main__":
    main()
