"""Building what the pages need: `python -m tools.build.pages`."""

from . import bundle, vendor


def are_built() -> bool:
    return vendor.is_current() and bundle.is_current()


def build() -> None:
    if not vendor.is_current():
        vendor.fetch()
    if not bundle.is_current():
        bundle.build()


if __name__ == "__main__":
    build()
