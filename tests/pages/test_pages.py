"""The pages' pure logic, tested by Vitest with no browser."""

from tools.build import ROOT, node


def test_page_logic():
    done = node.run("npm", ["test", "--silent"], cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
