"""The balance benchmark's command. Every figure is modelled, and the same on any machine."""

import click

from . import measures

MEASURES = {
    "styles": measures.styles,
    "showdown": measures.showdown,
    "final": measures.final,
    "cushion": measures.cushion,
    "tricks": measures.tricks,
}


@click.command()
@click.option("--games", default=1000, show_default=True, type=click.IntRange(min=10))
@click.argument("names", nargs=-1, type=click.Choice(list(MEASURES)))
def main(games: int, names: tuple[str, ...]) -> None:
    """Take the named measures, or all of them. --games is the sample behind each figure."""
    for name in names or MEASURES:
        for line in MEASURES[name](games):
            click.echo(line)


if __name__ == "__main__":
    main()
