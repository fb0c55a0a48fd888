"""The pages' pure logic, tested by Node with no browser. Each *.test.js file is one test here."""

from pathlib import Path

import pytest

from tools.build import ROOT, node

HERE = Path(__file__).parent


@pytest.mark.parametrize(
    "file", sorted(path.relative_to(HERE).as_posix() for path in HERE.rglob("*.test.js"))
)
def test_page_logic(file):
    arguments = ["--import", (HERE / "browser.js").as_uri(), "--test", str(HERE / file)]
    done = node.run("node", arguments, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
