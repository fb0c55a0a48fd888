"""Each level's way of playing a Showdown, where all that matters is not to be wrong."""

from .plain import Regular, Rookie, Steady
from .shark import Shark

__all__ = ["Regular", "Rookie", "Shark", "Steady"]
