"""A belief about a count: item `n` of the list is the chance that the count is `n`."""

Chances = list[float]


def certainly(count: int) -> Chances:
    return [float(each == count) for each in range(count + 1)]


def exactly(chances: Chances, count: int) -> float:
    return chances[count] if count < len(chances) else 0.0


def fewer_than(chances: Chances, count: int) -> float:
    return sum(chances[:count])


def at_least(chances: Chances, count: int) -> float:
    return sum(chances[max(0, count) :])


def given_at_least(chances: Chances, count: int) -> Chances:
    """The belief once every smaller count is ruled out."""
    ruled_out = [0.0] * count
    return ruled_out + normalised(chances[count:])


def less(chances: Chances, count: int) -> Chances:
    """The belief about what is left when `count`, known to be there, are taken away."""
    return chances[count:]


def normalised(weights: list[float]) -> Chances:
    total = sum(weights)
    return [weight / total for weight in weights] if total else certainly(0)
