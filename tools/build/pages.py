"""Building what the pages need: `python -m tools.build.pages`."""

from . import vendor


def are_built() -> bool:
    return vendor.is_current()


def need_npm() -> bool:
    return not vendor.is_current()


def build() -> None:
    if not vendor.is_current():
        vendor.fetch()


if __name__ == "__main__":
    build()
