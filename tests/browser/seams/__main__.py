"""Draw the simulation's evenings on every page, and print each distinct fault once."""

import argparse
import logging
import re
import sys
import time
from itertools import count

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.screens import FOLDER
from tests.browser.seams.projector import Projector
from tests.browser.seams.screening import PAGES, Screening
from tools.build import pages


def options():
    parser = argparse.ArgumentParser("python -m tests.browser.seams", description=__doc__)
    parser.add_argument("seeds", nargs="*", type=int, help="with none, from --first for --minutes")
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--moments", type=int, default=12, help="of each evening, on each page")
    parser.add_argument("--page", action="append", choices=PAGES, help="only this one")
    return parser.parse_args()


def for_a_while(first, minutes):
    deadline = time.monotonic() + 60 * minutes
    for seed in count(first):
        if time.monotonic() > deadline:
            return
        yield seed


def main(asked):
    logging.disable(logging.ERROR)  # The simulation's planted faults would fill the screen.
    pages.build()
    known, drawn, seed = set(), 0, None
    with sync_playwright() as playwright:
        projector = Projector(launch(playwright))
        for seed in asked.seeds or for_a_while(asked.first, asked.minutes):
            for picture in Screening(projector, seed, asked.moments).pictures(asked.page or PAGES):
                drawn += 1
                new = {_kind_of(fault): fault for fault in picture.faults}
                if new := {kind: fault for kind, fault in new.items() if kind not in known}:
                    known.update(new)
                    path = FOLDER / "seams" / f"{seed}-{drawn}.png"
                    projector.photograph(path)
                    print(f"{picture} ({path.relative_to(FOLDER.parent)})", flush=True)
                    print(*(f"    {fault}" for fault in new.values()), sep="\n", flush=True)
    print(f"{drawn} pictures, up to seed {seed}: {len(known)} distinct faults")
    return 1 if known else 0


def _kind_of(fault):
    """The same fault in the same place, whatever its words."""
    return re.sub(r'“.*”|"[^"]*"', "", fault)


if __name__ == "__main__":
    sys.exit(main(options()))
