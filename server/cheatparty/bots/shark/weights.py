"""The shark's tuned numbers. tools/tune_shark.py made them; a 0 is unused in that order."""

from typing import NamedTuple


class Weights(NamedTuple):
    steepness: float  # How surely the seat that is fewer laps from going out wins.
    slack: float  # Laps added to everyone, for all that can still happen.
    rival_pace: float  # Scales a rival's laps.
    rival_miss: float  # Laps that a rival loses by having no true last play.
    rival_caught: float  # Laps that it loses for each lie, on a pile of some size.
    restart: float  # Laps to get rid of a huge hand.
    restart_cards: float  # The hand size that takes two thirds of that.
    caution: float  # Scales the odds that the present lie is challenged.
    nerve: float  # Scales the gain from a challenge against its loss.
    relish: float  # Scales the odds of winning after catching a liar.
    # Under `up` and `down`:
    fade: float  # Of the danger from a rival's present cards, for each lap ahead.
    foresight: float  # Scales the risk of a planned lie.
    rival_rash: float  # Scales the piles that a rival's own hunches cost it.
    # Under `near` and `same`:
    per_rank: float  # Laps to get rid of each rank held...
    per_card: float  # ...and each card.
    wariness: float  # How much a watchful table slows that.
    miss: float  # Laps lost by having no sure last play.
    lead: float  # Laps gained by playing onto an empty pile.


FIXED_ORDER = Weights(4, 3, 1.25, 2, 2, 13, 9, 1, 1, 1, 0.12, 1, 0.7, 0, 0, 0, 0, 0)
FREE_ORDER = Weights(3, 3, 1.3, 3, 2, 12, 10, 1, 1, 1, 0, 0, 0, 0.4, 0.25, 2, 3, 0.5)
