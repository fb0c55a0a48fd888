"""Run one check of the pages over seed after seed, and print each distinct fault once."""

import argparse
import logging
import re
import sys
import time
from collections import Counter
from itertools import count

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.screens import FOLDER
from tests.browser.seams.curtains import walk
from tests.browser.seams.projector import Projector
from tests.browser.seams.screening import PAGES, Screening
from tests.browser.seams.truth import Audit
from tools.build import pages

# Each check yields what it looked at, where that was, and any faults.


def layout(projector, seed, asked):
    for picture in Screening(projector, seed, asked.moments).pictures(asked.page or PAGES):
        yield "picture", picture, picture.faults


def truth(projector, seed, asked):
    for finding in Audit(projector, seed, asked.moments).findings(asked.page or PAGES):
        yield finding.claim.kind, finding.where, [] if finding.claim.is_true else [finding.fault]


def curtains(projector, seed, asked):
    taps, looks, faults = walk(projector, seed, 10 * asked.moments)
    yield from [("tap", None, [])] * len(taps) + [("open hand", None, [])] * looks
    yield "walk", f"seed {seed}", faults


CHECKS = {check.__name__: check for check in (layout, truth, curtains)}


def options():
    parser = argparse.ArgumentParser("python -m tests.browser.seams", description=__doc__)
    parser.add_argument("check", choices=CHECKS)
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
    known, seen, seed = set(), Counter(), None
    with sync_playwright() as playwright:
        projector = Projector(launch(playwright))
        for seed in asked.seeds or for_a_while(asked.first, asked.minutes):
            for kind, where, faults in CHECKS[asked.check](projector, seed, asked):
                seen[kind] += 1
                new = {_kind_of(fault): fault for fault in faults}
                if new := {kind: fault for kind, fault in new.items() if kind not in known}:
                    known.update(new)
                    path = FOLDER / "seams" / f"{asked.check}-{seed}-{seen.total()}.png"
                    projector.photograph(path)
                    print(f"{where} ({path.relative_to(FOLDER.parent)})", flush=True)
                    print(*(f"    {fault}" for fault in new.values()), sep="\n", flush=True)
    print(f"Checked {dict(seen)}, up to seed {seed}: {len(known)} distinct faults")
    return 1 if known else 0


def _kind_of(fault):
    """The same fault in the same place, whatever its words and figures."""
    return re.sub(r'“.*”|"[^"]*"|\d+', "", fault)


if __name__ == "__main__":
    sys.exit(main(options()))
