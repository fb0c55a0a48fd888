"""`cheat-party arena`: its arguments, its progress bar and its report."""

import json
import sys
from collections import Counter
from contextlib import redirect_stdout

import click

from ..bots.arena import MAX_PLAYS, interval, play_game
from ..bots.entrants import BotError, enter
from ..game.house_rules import MAX_SEATS, PRESETS, HouseRules, amend
from ..game.variants import variant


@click.command()
@click.option("--games", default=1000, show_default=True, metavar="N", help="How many to play.")
@click.option("--seed", default=0, show_default=True, metavar="N", help="Repeats a run exactly.")
@click.option("--preset", default="classic", type=click.Choice(list(PRESETS)), show_default=True)
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@click.argument("bots", nargs=-1, metavar="BOT BOT BOT...")
def arena(games: int, seed: int, preset: str, as_json: bool, bots: tuple[str, ...]) -> None:
    """Play bots against each other and print their win rates.

    A BOT is rookie, regular, steady, shark, jumpy, padder or path/to/file.py:ClassName.
    """
    house_rules = amend(HouseRules(), {"preset": preset})
    if not (fewest := variant(house_rules).fewest_seats) <= len(bots) <= MAX_SEATS:
        raise click.ClickException(f"Name {fewest} to {MAX_SEATS} bots, not {len(bots)}.")
    if games < 1:
        raise click.ClickException(f"--games must be 1 or more, not {games}.")
    try:
        # What a bot prints must not end up inside the JSON.
        with redirect_stdout(sys.stderr):
            wins = _run(bots, house_rules, games, seed)
    except BotError as error:
        raise click.ClickException(str(error)) from error
    if as_json:
        players = [
            {"bot": bot, "wins": wins[index], "interval": interval(wins[index], games)}
            for index, bot in enumerate(bots)
        ]
        click.echo(json.dumps({"games": games, "unfinished": wins[None], "players": players}))
    else:
        click.echo(f"Games: {games}   Preset: {preset}   Seed: {seed}   Par: {1 / len(bots):.1%}\n")
        _print_table(bots, wins, games)


def _run(
    bots: tuple[str, ...], house_rules: HouseRules, games: int, seed: int
) -> Counter[int | None]:
    """Wins by each bot's place in `bots`, with unfinished games under None."""
    entrants = [enter(bot) for bot in bots]
    with click.progressbar(range(games), label="Playing", show_pos=True, file=sys.stderr) as bar:
        return Counter(play_game(entrants, house_rules, seed, number) for number in bar)


def _print_table(bots: tuple[str, ...], wins: Counter[int | None], games: int) -> None:
    width = max(map(len, bots))
    click.echo(f"{'Bot':<{width}}  {'Wins':>6}  {'Rate':>6}  95% interval")
    for index, bot in enumerate(bots):
        won = wins[index]
        low, high = interval(won, games)
        click.echo(f"{bot:<{width}}  {won:>6}  {won / games:>6.1%}  {low:.1%} to {high:.1%}")
    click.echo(f"\nUnfinished after {MAX_PLAYS} plays: {wins[None]}")
