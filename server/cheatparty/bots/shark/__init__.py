"""`shark`: the bot that plays to win."""

from .shark import Shark

__all__ = ["Shark"]
