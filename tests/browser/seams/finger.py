"""Tapping at random, but first whatever has been tapped least, so that every sheet is reached."""

import re
from collections import Counter


class Finger:
    """`weights` are for the labels that match each pattern. Any other starts at 1, and falls."""

    def __init__(self, page, rng, weights):
        self.page, self.rng, self.weights = page, rng, weights
        self.tapped = Counter()

    def tap(self):
        """The label of what was tapped, if there was anything. The page must be at rest."""
        labels = self.page.evaluate("finger.choices()")
        weights = [self._weight_of(label) / labels.count(label) for label in labels]
        if not any(weights):
            return None
        (index,) = self.rng.choices(range(len(labels)), weights)
        self.tapped[_kind_of(labels[index])] += 1
        self.page.evaluate("(index) => finger.tap(index)", index)
        return labels[index]

    def _weight_of(self, label):
        fixed = (weight for pattern, weight in self.weights.items() if re.search(pattern, label))
        return next(fixed, 1 / (1 + self.tapped[_kind_of(label)]) ** 2)


def _kind_of(label):
    return re.sub(r"\d+", "", label)
