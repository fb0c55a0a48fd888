"""The release workflow runs only on GitHub, so here it is linted."""

from tests.platforms import supplies
from tools.build import ROOT


def test_actionlint_accepts_the_release_workflow():
    actionlint = supplies.from_conda_forge("actionlint", "actionlint") / "bin" / "actionlint"
    assert supplies.run(actionlint, ROOT / ".github" / "workflows" / "release.yml") == ""
