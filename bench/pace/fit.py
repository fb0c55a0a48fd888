"""Fits the weights behind a game's estimated length: `python -m bench.pace.fit`."""

from pathlib import Path
from random import Random

import click
import numpy as np

from cheatparty.bots.arena import ArenaGame
from cheatparty.bots.entrants import Entrant
from cheatparty.guests import length, length_fit

from .person import OrdinaryPerson
from .tables import any_table

MAX_PLAYS = 4000
ROUNDS = 30
HEADING = '"""The weights of `length.traits`. `python -m bench.pace.fit` writes this file."""'


def fitted(traits, turns):
    """Gamma regression with a log link, which aims at the mean however long the tail is."""
    x, y = np.array([list(each.values()) for each in traits]), np.array(turns)
    weights = np.linalg.lstsq(x, np.log(y))[0]
    for _ in range(ROUNDS):
        weights += np.linalg.lstsq(x, y / np.exp(x @ weights) - 1)[0]
    return dict(zip(traits[0], weights, strict=True))


def source(weights):
    lines = [HEADING, "", "WEIGHTS: dict[str, dict[str, float]] = {"]
    for family, named in sorted(weights.items()):
        rows = [f'        "{name}": {weight:.3f},' for name, weight in named.items()]
        lines += [f'    "{family}": {{', *rows, "    },"]
    return "\n".join([*lines, "}", ""])


@click.command(help=__doc__)
@click.option("--games", default=3000, show_default=True)
def main(games):
    rng, samples = Random("fit"), {}
    for number in range(games):
        rules, seats = any_table(rng)
        people = [Entrant("person", OrdinaryPerson)] * seats
        game = ArenaGame(people, rules, 0, number).play(MAX_PLAYS)
        traits, turns = samples.setdefault(length.family(rules), ([], []))
        traits.append(length.traits(rules, seats))
        turns.append(game.turn)
    weights = {family: fitted(*sample) for family, sample in samples.items()}
    Path(length_fit.__file__).write_text(source(weights))


if __name__ == "__main__":
    main()
