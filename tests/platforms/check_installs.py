"""What pip installs, from a wheel and from a git URL, run with no checkout in reach."""

import sys

from tests.platforms import supplies
from tests.platforms.party import hold_a_party
from tests.platforms.supplies import PLAIN, run
from tests.server import Server
from tools.build import ROOT


def install_and_hold_a_party(source, folder):
    run(sys.executable, "-m", "venv", folder / "venv")
    run(folder / "venv/bin/python", "-m", "pip", "install", source)
    command = [folder / "venv/bin/cheat-party"]
    with Server(folder / "data", command=command, cwd=folder, env=PLAIN) as server:
        hold_a_party(server)


def test_a_wheel_holds_a_party(tmp_path):
    checkout = supplies.fresh_checkout(tmp_path / "checkout")
    supplies.pip("wheel", "--no-deps", "--wheel-dir", tmp_path, checkout)
    (wheel,) = tmp_path.glob("*.whl")
    checkout.rename(tmp_path / "gone")
    install_and_hold_a_party(wheel, tmp_path)


def test_a_git_url_holds_a_party(tmp_path):
    commit = run("git", "rev-parse", "HEAD", cwd=ROOT).strip()
    install_and_hold_a_party(f"git+{ROOT.as_uri()}@{commit}", tmp_path)
