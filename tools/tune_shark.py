"""Tunes the shark's weights: `python tools/tune_shark.py fixed` or `free`.

Opponents get their habits at random, game by game; no named bot but the shark itself takes part.
Each deal is played twice, with every weight nudged at random and then nudged the opposite way.
After a round, the weights move towards the nudges that won.
"""

import math
import random
from functools import partial

import click

from cheatparty.bots.arena import play_game
from cheatparty.bots.bot import Strategy
from cheatparty.bots.entrants import Entrant
from cheatparty.bots.hand import (
    Choice,
    by_need,
    honest_play,
    is_impossible,
    is_last_play,
    most_cards,
)
from cheatparty.bots.shark import Shark
from cheatparty.bots.shark.weights import FIXED_ORDER, FREE_ORDER, Weights
from cheatparty.game.cards import without
from cheatparty.game.house_rules import HouseRules, amend
from cheatparty.views.shapes import ClaimView, View, You

NUDGE = 0.35  # The standard deviation of a weight's logarithm.
STRIDE = 3.0
SEATS = (3, 4, 4, 4, 5, 6)
QUIET = 0.4  # The share of tables where no stranger challenges on a hunch.
SHARKS = 0.1  # The share of opponents that are sharks.


class Stranger(Strategy):
    def __init__(self, rng: random.Random, *, quiet: bool) -> None:
        super().__init__(rng)
        self._pads = rng.random() ** 2
        self._greed = rng.random() ** 3 * 0.7
        self._passes = rng.random()
        self._plans = rng.random() < 0.7
        self._hunch = 0.0 if quiet else rng.random() ** 3 * 0.3
        self._hunch_per_card = 0.0 if quiet else rng.random() ** 4 * 0.2

    def choose(self, view: View, you: You) -> Choice | None:
        rank, cards = honest_play(view, you)
        if not cards and "pass" in you["can"] and self.rng.random() < self._passes:
            return None
        spare = by_need(view, without(you["hand"], cards), rank)
        if not self._plans:
            self.rng.shuffle(spare)
        false = int(not cards or self.rng.random() < self._pads ** len(cards))
        while false and self.rng.random() < self._greed:
            false += 1
        size = max(1, len(cards), min(len(cards) + false, len(you["hand"]) - 1))
        return Choice(rank, (cards + spare)[: min(size, most_cards(view, you))])

    def doubts(self, view: View, you: You, claim: ClaimView) -> bool:
        if is_last_play(view, claim) or is_impossible(view, you, claim):
            return True
        return self.rng.random() < self._hunch + self._hunch_per_card * (claim["count"] - 1)


def nudged(weights: Weights, by: list[float], scale: float) -> Weights:
    return Weights(*(w * math.exp(scale * step) for w, step in zip(weights, by, strict=True)))


def slope(weights: Weights, presets: list[str], deals: int, rng: random.Random) -> list[float]:
    """For each weight, how much more often a nudge up wins than a nudge down."""
    pull, wins = [0.0] * len(weights), 0
    for _ in range(deals):
        rules = amend(HouseRules(), {"preset": rng.choice(presets)})
        stranger = partial(Stranger, quiet=rng.random() < QUIET)
        rivals = [
            Entrant("rival", partial(Shark, weights=weights) if rng.random() < SHARKS else stranger)
            for _ in range(rng.choice(SEATS) - 1)
        ]
        nudge, seed = [rng.choice((-1.0, 1.0)) for _ in weights], rng.getrandbits(60)
        for sign in (1, -1):
            trial = Entrant("trial", partial(Shark, weights=nudged(weights, nudge, sign * NUDGE)))
            if play_game([trial, *rivals], rules, seed, 0) == 0:
                wins += 1
                pull = [total + sign * step for total, step in zip(pull, nudge, strict=True)]
    click.echo(f"Won {wins / (2 * deals):.1%}", err=True)
    return [total / deals for total in pull]


@click.command(help=__doc__)
@click.argument("order", type=click.Choice(["fixed", "free"]))
@click.option("--rounds", default=10, show_default=True)
@click.option("--deals", default=500, show_default=True, help="In each round.")
@click.option("--seed", default=0, show_default=True)
def main(order: str, rounds: int, deals: int, seed: int) -> None:
    weights = FIXED_ORDER if order == "fixed" else FREE_ORDER
    presets = ["classic"] if order == "fixed" else ["british", "bluff"]
    rng = random.Random(seed)
    for done in range(rounds):
        stride = STRIDE / (1 + done / 3)
        weights = nudged(weights, slope(weights, presets, deals, rng), stride)
        click.echo(Weights(*(float(f"{weight:.3g}") for weight in weights)))


if __name__ == "__main__":
    main()
