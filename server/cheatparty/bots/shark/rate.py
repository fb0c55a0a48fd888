"""A habit's frequency, learnt by Bayes' rule from the few plays that one game offers."""

from operator import mul

# "Never" and "always" are both common, so the candidates crowd towards the ends.
CANDIDATES = (0.002, 0.03, 0.1, 0.25, 0.5, 0.8, 0.99)


class Rate:
    def __init__(self, decay: float) -> None:
        """At first each candidate is `decay` times as likely as the one below it."""
        self._weigh([decay**index for index in range(len(CANDIDATES))])

    def update(self, if_always: float, if_never: float) -> None:
        """Learn from an event, given its chance if the rate were 1 and if it were 0."""
        gain = if_always - if_never
        self._weigh(
            [
                weight * (if_never + gain * rate)
                for weight, rate in zip(self._weights, CANDIDATES, strict=True)
            ]
        )

    def count(self, yes: float, no: float) -> None:
        """Learn from one occasion, given the chances that the habit did and did not show."""
        neither = max(0.0, 1 - yes - no)
        self.update(neither + yes / self.mean, neither + no / (1 - self.mean))

    def _weigh(self, weights: list[float]) -> None:
        total = sum(weights)
        # People change their ways, so no candidate is ever ruled out.
        self._weights = [weight / total + 1e-5 for weight in weights]
        self.mean: float = sum(map(mul, weights, CANDIDATES)) / total
