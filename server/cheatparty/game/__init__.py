"""The game itself. Pure: no clock, no I/O and no randomness of its own."""
