"""The one script that finds what makes a page unreadable or unreachable."""

from pathlib import Path


def expression_in(path):
    return path.read_text("utf-8").rstrip().removesuffix(";")


FAULTS = expression_in(Path(__file__).with_suffix(".js"))


def tv_limits(width, height):
    """Text of 28 px or more at 1080p, margins of 5%, and no fingers."""
    return {"smallest": 28 * min(width / 1920, height / 1080), "margin": 0.05, "fingertip": 0}
