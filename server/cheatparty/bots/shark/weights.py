"""The shark's tuned numbers. tools/tune_shark.py made them; a 0 is unused in that order."""

from typing import NamedTuple


class Weights(NamedTuple):
    steepness: float  # How surely the seat that is fewer laps from going out wins.
    slack: float  # Laps added to everyone, for all that can still happen.
    rival_pace: float  # Scales a rival's laps.
    rival_miss: float  # Laps that a rival loses by having no true last play.
    rival_caught: float  # Laps that it loses for each lie, on a pile of some size.
    caution: float  # Scales the odds that the present lie is challenged.
    nerve: float  # Scales the gain from a challenge against its loss.
    relish: float  # Scales the odds of winning after catching a liar.
    # Under `up` and `down`:
    restart: float  # Laps to get rid of a huge hand.
    restart_cards: float  # The hand size that takes two thirds of that.
    fade: float  # Of the danger from a rival's present cards, for each lap ahead.
    foresight: float  # Scales the risk of a planned lie.
    rival_rash: float  # Scales the piles that a rival's own hunches cost it.
    # Under `near` and `same`:
    per_rank: float  # Laps to get rid of each rank held...
    per_card: float  # ...and each card.
    wariness: float  # How much a watchful table slows that.
    miss: float  # Laps lost by having no sure last play.
    lead: float  # Laps gained by playing onto an empty pile.


FIXED_ORDER = Weights(
    steepness=4.4,
    slack=2.55,
    rival_pace=1.53,
    rival_miss=1.52,
    rival_caught=2.42,
    caution=0.943,
    nerve=0.762,
    relish=1.23,
    restart=13.0,
    restart_cards=7.39,
    fade=0.0709,
    foresight=1.07,
    rival_rash=0.76,
    per_rank=0.0,
    per_card=0.0,
    wariness=0.0,
    miss=0.0,
    lead=0.0,
)
FREE_ORDER = Weights(
    steepness=4.86,
    slack=2.12,
    rival_pace=1.88,
    rival_miss=1.98,
    rival_caught=1.19,
    restart=0.0,
    restart_cards=0.0,
    caution=2.12,
    nerve=0.898,
    relish=1.2,
    fade=0.0,
    foresight=0.0,
    rival_rash=0.0,
    per_rank=0.297,
    per_card=0.258,
    wariness=2.06,
    miss=2.59,
    lead=0.576,
)
