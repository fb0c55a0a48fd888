"""A client of each release is sent every field that it knew, with the value that it had then."""

import json
from pathlib import Path

import pytest

from tests.released.transcript import SCRIPTS, transcript

# These are promised no particular value.
FREE = {"version", "game", "remark", "estimate_s"}


def differences(then, now, path):
    """Whatever has been added since is no difference."""
    if isinstance(then, dict) and isinstance(now, dict):
        for name in then.keys() - FREE:
            yield from differences(then[name], now.get(name, "missing"), f"{path}.{name}")
    elif path.endswith(".can"):
        yield from (f"{path} lacks {each}" for each in then if each not in now)
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif then != now:
        yield f"{path} was {then}, and is {now}"


@pytest.mark.parametrize("release", SCRIPTS)
def test_an_evening_in_a_releases_commands_goes_as_it_did(release):
    lines = Path(__file__).with_name(f"{release}.jsonl").read_text("utf-8").splitlines()
    found = []
    for step, (line, now) in enumerate(zip(lines, transcript(release), strict=True)):
        found += differences(json.loads(line), now, str(step))
    assert found == []
