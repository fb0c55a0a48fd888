import os
import socket
import subprocess
import sys
import threading
from contextlib import closing
from random import Random

import pytest
import requests
import websocket

from cheatparty.host import listening
from cheatparty.storage.database import FILE_NAME
from tests.chance import any_move
from tests.evening import token_of
from tests.server import COMMAND, PATIENCE_S, Server, command_after, flags
from tests.storage.released import opened

pytestmark = pytest.mark.slow

NAMES = ("Fox", "Bear", "Hare")
WITH_A_BROWSER = command_after(
    "import os, sys, webbrowser; sys.argv.remove('--no-browser');"
    "webbrowser.open = lambda url: os.write(1, f'Opened {url}\\n'.encode())"
)
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals or limits")


def failure(*arguments):
    done = subprocess.run(
        [*COMMAND, *arguments], capture_output=True, text=True, timeout=PATIENCE_S
    )
    assert done.returncode != 0
    assert "Traceback" not in done.stderr
    return done.stderr


def reconnect(server):
    return [server.connect(token_of(name)) for name in NAMES]


def start_game(server):
    phones = reconnect(server)
    for name, phone in zip(NAMES, phones, strict=True):
        phone.must("join", name=name)
    phones[0].must("rules", rules={"reveal_s": 0, "challenge_s": 30, "decks": 2, "max_cards": 1})
    phones[0].must("start")
    return phones


def test_it_opens_the_tv_page_as_the_owner(tmp_path):
    with Server(tmp_path, command=WITH_A_BROWSER) as server:
        assert server.process.stdout.readline() == f"Opened {server.url}/tv#key={server.key}\n"


def test_a_second_start_opens_the_party_that_is_running(server):
    second = subprocess.run([*WITH_A_BROWSER, *flags(server.data)], capture_output=True, text=True)
    assert (second.returncode, "already running" in second.stdout) == (0, True)
    assert f"Opened {server.url}/tv#key={server.key}\n" in second.stdout


def test_a_party_that_was_killed_is_not_taken_for_a_running_one(server):
    server.kill()
    with opened(server.data / FILE_NAME) as sql:
        sql.execute("PRAGMA user_version = 99")
    second = subprocess.run([*WITH_A_BROWSER, *flags(server.data)], capture_output=True, text=True)
    assert ("newer" in second.stderr, second.stdout) == (True, "")


def with_open_files(limit):
    """These clients do not answer pings while others connect, so silence is put out of reach."""
    return command_after(
        f"import resource as r; r.setrlimit(r.RLIMIT_NOFILE, ({limit}, {limit}));"
        "from cheatparty.web import limits; limits.SILENCE_S = 3600"
    )


@posix_only
def test_with_few_open_files_allowed_the_last_screens_are_refused_and_the_first_play_on(tmp_path):
    with Server(tmp_path, command=with_open_files(256)) as server:
        assert "leaves room for 138 screens" in server.output
        refusals = [server.connect().refusal for _ in range(270)]
        assert refusals[:138] == [None] * 138
        assert refusals[-1]["error"] == "too_many_connections"
        assert requests.get(f"{server.url}/tv", timeout=PATIENCE_S).status_code == 200


@posix_only
def test_with_too_few_open_files_for_a_party_it_says_so(tmp_path):
    done = subprocess.run([*with_open_files(64), *flags(tmp_path)], capture_output=True, text=True)
    assert done.stderr.startswith("Error: This system allows 64 open files")


def test_a_busy_port_or_data_folder_is_a_one_line_error(server, tmp_path):
    busy = f"Error: Port {server.port} is already in use. Choose another with --port.\n"
    assert failure(*flags(tmp_path / "other", server.port)) == busy
    assert failure(*flags(server.data), "--fresh").startswith("Error: Another Cheat Party")


def test_without_a_port_it_takes_the_next_free_one(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = taken.getsockname()[1]
        monkeypatch.setattr(listening, "DEFAULT_PORT", busy)
        with closing(listening.listen("127.0.0.1", None)) as listener:
            assert listener.getsockname()[1] > busy


def test_fresh_opens_an_empty_lobby_and_keeps_the_history(server):
    phones = start_game(server)
    player = phones[phones[0].view["to_play"]]
    player.must("play", turn=player.view["turn"], cards=player.view["you"]["hand"][:1])
    phones[0].must("end")
    server.kill()
    with Server(server.data, "--fresh") as fresh:
        assert fresh.connect().view["seats"] == []
        assert requests.get(f"{fresh.url}/history.json").json()["total"] == 1


def test_a_kill_in_the_middle_of_play_loses_no_acknowledged_move(server):
    rng, phones = Random(1), start_game(server)
    for moves_before_the_kill in (3, 10, 25):
        killer, moves, seen = threading.Thread(target=server.process.kill), 0, None
        try:
            while True:
                phone = rng.choice(phones)
                if (move := any_move(rng, phone.view)) and phone.act(**move)["ok"]:
                    seen, moves = phone.views[-1], moves + 1
                    if moves == moves_before_the_kill:
                        killer.start()
        except (OSError, websocket.WebSocketException):
            killer.join()
        server.wait()
        restored = server.start().connect().view
        assert "The last game is back" in server.output
        assert (restored["paused_by"], restored["game"]) == ("restart", seen["game"])
        assert restored["version"] >= seen["version"]
        assert restored["turn"] >= seen["turn"]
        assert restored["pile"] + sum(seat["cards"] for seat in restored["seats"]) == 104
        phones = reconnect(server)
        phones[0].must("resume")


@posix_only
def test_a_disk_that_fills_refuses_moves_and_destroys_nothing(server):
    server.kill()
    limit = "import resource as r; r.setrlimit(r.RLIMIT_FSIZE, (200_000, 200_000))"
    cramped = (sys.executable, "-B", "-c", f"{limit}; import cheatparty.__main__")
    with Server(server.data, command=cramped) as full:
        host, saved = start_game(full)[0], None
        for name in ["Vixen", "Fox"] * 40:
            host.act("end")
            if not (answer := host.act("join", name=name))["ok"]:
                break
            saved = name
        assert (answer["error"], host.view["not_saving"]) == ("not_saved", True)
    assert "Cannot write" in full.output
    assert server.start().connect().view["host"] == saved
