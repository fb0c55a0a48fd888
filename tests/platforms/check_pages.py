"""Each check of what the pages say and hide can fail: a fault is planted for it."""

import json
import re
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from cheatparty.web.assets import Assets
from tests.browser.chromium import launch
from tests.browser.seams import projector as projection
from tests.browser.seams.curtains import walk
from tests.browser.seams.truth import Audit
from tools.build import pages

# Each is a file of static/, what it says, and what it is made to say instead.
UNTRUTHS = {
    "a cushion is ignored on a phone": (
        ("common/games/turn.ts", "lower_stakes.find(({ seat }) => seat === caller) ??", ""),
        ("cost", "shared phone", "payback"),
    ),
    "the TV leaves out what a caller pays": (
        ("common/games/turn.ts", "stakes.liar_takes + stakes.caller_pays", "stakes.liar_takes"),
        ("cost", "tv", "payback"),
    ),
    "a verdict names the wrong player": (
        ("common/games/turn.ts", "wrong: taker,", "wrong: reveal ? reveal.right : null,"),
        ("cost", "phone", "payback"),
    ),
    "second place is crowned": (
        ("tv/ending/standings.tsx", 'place === 1 ? "winning"', 'place === 2 ? "winning"'),
        ("crown", "tv", "payback"),
    ),
    "a podium drops third place": (
        ("common/match/words.tsx", "place <= 3", "place <= 2"),
        ("place", "phone", "payback"),
    ),
    "a tie is broken with no reason": (
        ("common/match/words.tsx", 'ahead_by !== "points"', 'ahead_by === "final"'),
        ("place", "tv", "showdown"),
    ),
    "a call is offered to whoever played": (
        ("phone/game/moves.ts", "view.you.can.includes(command)", "view.you.seat !== null"),
        ("button", "shared phone", "payback"),
    ),
    "a Showdown is told as Classic": (
        ("common/games/games.ts", "showdown: SHOWDOWN", "showdown: SHED"),
        ("words", "tv", "showdown"),
    ),
}
SEEDS = {"showdown": (0, 1, 12, 13), "payback": (2, 3, 14, 15)}

HAND = "phone/sharing/own-hand.tsx"
LEAKS = {
    "a sheet covers nothing": (HAND, "useContext(IsUnderSheet)", "false", "under a sheet"),
    "a hand comes back": (HAND, "() => onGone,", "() => {},", "no curtain had been lifted"),
    "a verdict is private": (HAND, '"challenge"]', '"challenge", "reveal"]', "in a reveal"),
    "a curtain lifts the first hand": (
        *("phone/sharing/shared-phone.tsx", "hand.open(sharer)", "hand.open(sharers[0])"),
        "not its owner",
    ),
}


@pytest.fixture
def projector_with(monkeypatch, tmp_path):
    with sync_playwright() as playwright, closing(launch(playwright)) as browser:

        def plant(*edit):
            monkeypatch.setenv("PLANTED", json.dumps(edit))
            pages.vite(Path(__file__).with_name("planted.config.js"), f"--outDir={tmp_path}")
            monkeypatch.setattr(projection, "_assets", lambda: Assets(tmp_path))
            return projection.Projector(browser)

        yield plant


@pytest.mark.parametrize("name", UNTRUTHS)
def test_an_untruth_is_found(projector_with, name):
    edit, (kind, screen, game) = UNTRUTHS[name]
    projector = projector_with(*edit)
    findings = (
        each for seed in SEEDS[game] for each in Audit(projector, seed, 8).findings([screen])
    )
    assert any(claim.kind == kind and not claim.is_true for _, claim in findings)


@pytest.mark.parametrize("name", LEAKS)
def test_a_leak_is_found(projector_with, name):
    *edit, complaint = LEAKS[name]
    projector = projector_with(*edit)
    faults = (fault for seed in range(12) for fault in walk(projector, seed, 120).faults)
    assert any(re.search(complaint, fault) for fault in faults)
