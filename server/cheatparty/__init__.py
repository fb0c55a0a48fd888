"""Cheat Party: the card game Cheat, with the table on a TV and a hand on every phone."""

__version__ = "0.4.0"
