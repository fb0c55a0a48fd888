"""Every way of stopping is orderly, and nothing about the terminal can end the party."""

import os
import signal
import subprocess

import pexpect
import pytest

from cheatparty.host.running import NOTE, origin_of_running
from cheatparty.storage.database import FILE_NAME
from tests.host.test_command import start_game
from tests.server import COMMAND, PATIENCE_S, Server, flags, wait_until
from tests.storage.folders import backups_in, history_in_file

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.name != "posix", reason="needs signals")]


def finish_a_game(server):
    phones = start_game(server)
    player = phones[phones[0].view["to_play"]]
    player.must("play", turn=player.view["turn"], cards=player.view["you"]["hand"][:1])
    phones[0].must("end")
    return [phones[0].view["game"]]


def assert_it_was_orderly(data, games):
    assert not list(data.glob("*-wal"))
    for file in (data / FILE_NAME, *backups_in(data)):
        assert history_in_file(file)[0] == games
    assert backups_in(data)


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_signal_even_twice_over(server, name):
    games = finish_a_game(server)
    for _ in range(2):
        server.process.send_signal(getattr(signal, name))
    assert server.wait().endswith("Stopped. The next start brings everything back.\n")
    assert server.process.returncode == 0
    assert_it_was_orderly(server.data, games)


def test_closing_the_terminal(tmp_path):
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}  # It lacks the QR code's blocks.
    window = pexpect.spawn(
        COMMAND[0], [*COMMAND[1:], *flags(tmp_path)], timeout=PATIENCE_S, env=ascii_only
    )
    window.expect(r"party.test:(\d+)/.*Press Ctrl\+C")
    server = Server(tmp_path)
    server.port = int(window.match[1])
    games = finish_a_game(server)
    window.ptyproc.fileobj.close()  # All that a terminal does when it is closed.
    assert window.wait() == 0
    for phone in server.clients:
        phone.close()
    assert_it_was_orderly(tmp_path, games)


@pytest.mark.parametrize("redirection", ["<&- >&- 2>&-", ">/dev/full"])
def test_it_serves_with_nowhere_to_print(tmp_path, redirection):
    command = ["sh", "-c", f'exec "$@" {redirection}', "sh", *COMMAND, *flags(tmp_path)]
    with subprocess.Popen(command) as process:
        try:
            wait_until(lambda: (tmp_path / NOTE).exists() or process.poll() is not None)
            assert origin_of_running(tmp_path)
        finally:
            process.terminate()
    assert process.returncode == 0
