"""Which lines have been said, and which may be said next."""

from collections.abc import Sequence
from random import Random

MATCH_BEGAN = "match"  # Stands among the keys. Those after it were said in the running match.
FORGOTTEN_AFTER = 60  # Lines. Only then does a topic that has run out start again.


class Script:
    def __init__(self, spent: Sequence[str]) -> None:
        self.spent = tuple(spent)  # Oldest first, each key once.

    def follow_match(self, *, running: bool) -> None:
        if running and MATCH_BEGAN not in self.spent:
            self.spent += (MATCH_BEGAN,)
        elif not running and MATCH_BEGAN in self.spent:
            self.spent = self._without(MATCH_BEGAN)

    def take(self, keys: Sequence[str], seed: str) -> str | None:
        """One of `keys`, which is then spent, or None if all of them are too fresh in the ear."""
        unsaid = [key for key in keys if key not in self.spent]
        if unsaid:
            key = Random(seed).choice(unsaid)
        else:
            key = min(keys, key=self.spent.index)
            if not self._may_return(key):
                return None
        self.spent = (*self._without(key), key)
        return key

    def _may_return(self, key: str) -> bool:
        since = self.spent[self.spent.index(key) + 1 :]
        if MATCH_BEGAN in self.spent:
            return MATCH_BEGAN in since
        return len(since) >= FORGOTTEN_AFTER

    def _without(self, key: str) -> tuple[str, ...]:
        return tuple(each for each in self.spent if each != key)
