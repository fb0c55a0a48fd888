from pathlib import Path

import pytest

from tests.browser.chromium import unavailable
from tests.browser.phone.layout import faults_when_cramped
from tests.browser.scenes import all_scenes, come_to_rest

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
STANDARD = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
SCENES = all_scenes()
JUDGE = """async (runOnly) => {
  const options = { runOnly, resultTypes: ["violations"], preload: false, selectors: false };
  const { passes, violations } = await axe.run(options);
  return {
    rules_passed: passes.length,
    violations: violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => [id, node.html, node.failureSummary])),
  };
}"""


@pytest.mark.parametrize("name", SCENES)
def test_every_screen_meets_wcag_2_2_aa(stage, name):
    if not AXE.exists():
        unavailable("axe-core is missing: run `npm ci`.")
    page = stage.settle(SCENES[name](stage))
    come_to_rest(page)
    page.evaluate(AXE.read_text("utf-8") + "; null")
    found = page.evaluate(JUDGE, STANDARD)
    assert found["rules_passed"]
    assert found["violations"] == []
    # Here, so that each scene is set up only once.
    if name.startswith(("phone_", "history", "replay", "missing")):
        assert faults_when_cramped(page) == []
