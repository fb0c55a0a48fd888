"""The program that `python run.py package` builds for this system. The release workflow runs it."""

import sys

import pexpect
import pytest

from tests.platforms.party import hold_a_party, is_serving
from tests.platforms.supplies import PLAIN, run
from tests.server import PATIENCE_S, Server, flags, wait_until
from tools.build import ROOT
from tools.build.program import PROGRAM

NO_PYTHON = PLAIN | {"PATH": ""}
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


@pytest.fixture(scope="module", autouse=True)
def built():
    run(sys.executable, ROOT / "run.py", "package")


@pytest.fixture
def party(tmp_path):
    with Server(tmp_path / "data", command=[PROGRAM], cwd=tmp_path, env=NO_PYTHON) as server:
        yield server


def test_it_holds_a_party_with_no_python_on_the_path(party):
    hold_a_party(party)


def test_its_bots_play():
    assert "shark" in run(PROGRAM, "arena", "--games", "2", "rookie", "steady", "shark")


def test_it_carries_the_licences():
    text = run(PROGRAM, "--licenses")
    for owner in ("Cheat Party", "Python 3", "gevent", "preact", "SIL OPEN FONT LICENSE"):
        assert owner in text


def test_killing_it_leaves_no_server_behind(party):
    party.process.kill()
    wait_until(lambda: not is_serving(party.url))


@linux_only
def test_a_second_start_opens_the_first_in_a_browser_that_has_the_systems_libraries(party):
    browser = "/bin/sh -c 'echo Opened %s with [$LD_LIBRARY_PATH]'"
    arguments = [each for each in flags(party.data) if each != "--no-browser"]
    printed = run(PROGRAM, *arguments, env={"PATH": "", "BROWSER": browser})
    assert f"Opened {party.url}/tv#key={party.key} with []" in printed


@linux_only
def test_its_window_stays_open_on_an_error_until_enter(party):
    window = pexpect.spawn(str(PROGRAM), flags(party.data, party.port), timeout=PATIENCE_S)
    window.expect("is already in use.*Press Enter to close")
    assert window.isalive()
    window.sendline()
    assert window.wait() == 1
    window.close()


@linux_only
def test_closing_its_window_leaves_no_server_behind(tmp_path):
    window = pexpect.spawn(str(PROGRAM), flags(tmp_path), timeout=PATIENCE_S, encoding="utf-8")
    window.expect(r"on this machine: (\S+)/tv")
    url = window.match[1]
    window.ptyproc.fileobj.close()  # All that a terminal does when it is closed.
    wait_until(lambda: not is_serving(url))


@linux_only
def test_on_a_desktop_it_opens_a_terminal_for_itself(tmp_path):
    terminal = tmp_path / "konsole"
    terminal.write_text('#!/bin/sh\necho "A window for $*"; "$2" --version\n')
    terminal.chmod(0o755)
    printed = run(PROGRAM, env={"PATH": str(tmp_path), "DISPLAY": ":0"})
    assert printed.startswith(f"A window for -e {PROGRAM}\ncheat-party, version")
