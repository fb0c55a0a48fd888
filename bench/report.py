"""The rows of the benchmark's table, and how they are printed."""

from typing import NamedTuple

HEADER = "| Measure | Cheat Party | Against | Result | Target | Met |\n|---|---|---|---|---|---|"


class Row(NamedTuple):
    measure: str
    ours: str
    against: str = ""
    result: str = ""
    target: str = ""
    met: bool | None = None  # None for a row that only gives context.

    def __str__(self):
        verdict = {True: "yes", False: "**no**", None: ""}[self.met]
        return f"| {' | '.join((*self[:-1], verdict))} |"


def ratio(measure, ours, theirs, whose, *, unit="ms", at_most=None):
    digits = 0 if theirs >= 200 else 2 if unit == "ms" else 1
    row = Row(
        measure,
        f"{ours:.{digits}f} {unit}",
        f"{theirs:.{digits}f} {unit}, {whose}",
        f"{ours / theirs:.2f}x",
    )
    if at_most is None:
        return row
    return row._replace(target=f"at most {at_most}x", met=ours / theirs <= at_most)
