"""Runs of right and wrong calls, and who owes whom revenge. Every game's commentary uses it."""

from collections import Counter

STREAK = 3
MISFIRES = 2


class Streaks:
    """Everything is by seat."""

    def __init__(self) -> None:
        self._right_in_a_row: Counter[int] = Counter()
        self._wrong_in_a_row: Counter[int] = Counter()
        self._last_caught_by: dict[int, int] = {}

    def caught(self, liar: int, caller: int) -> bool:
        """Note a right call. True if it is revenge: the liar was the last to catch the caller."""
        self._right_in_a_row[caller] += 1
        self._wrong_in_a_row[caller] = 0
        self._last_caught_by[liar] = caller
        is_revenge = self._last_caught_by.get(caller) == liar
        if is_revenge:
            del self._last_caught_by[caller]
        return is_revenge

    def missed(self, caller: int) -> None:
        self._right_in_a_row[caller] = 0
        self._wrong_in_a_row[caller] += 1

    def is_sharp(self, caller: int) -> bool:
        return self._right_in_a_row[caller] >= STREAK

    def is_misfiring(self, caller: int) -> bool:
        return self._wrong_in_a_row[caller] >= MISFIRES
