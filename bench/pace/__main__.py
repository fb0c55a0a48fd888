"""The pace model's command. Every figure is modelled, and the same on any machine."""

import click

from ..report import HEADER
from . import company, levels, measures

MEASURES = {
    "real-cards": measures.against_real_cards,
    "paces": measures.other_paces,
    "showdown": measures.showdown,
    "final": measures.final,
    "clock": measures.by_the_clock,
    "turns": measures.turns,
    "spreads": measures.spreads,
    "estimate": measures.estimate,
    "regular": levels.rows,
    "cast": company.rows,
}


@click.command()
@click.option("--games", default=100, show_default=True, type=click.IntRange(min=10))
@click.argument("names", nargs=-1, type=click.Choice(list(MEASURES)))
def main(games, names):
    """Take the named measures, or all of them. --games scales every sample."""
    click.echo(HEADER)
    for name in names or MEASURES:
        for row in MEASURES[name](games):
            click.echo(str(row))


if __name__ == "__main__":
    main()
