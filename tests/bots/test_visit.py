"""`cheat-party bot`, in a process of its own, at a real server."""

import signal
import socket
import subprocess

import pytest
from click.testing import CliRunner

from cheatparty.host.bot_command import bot
from tests.evening import token_of
from tests.server import COMMAND, PATIENCE_S, Server

pytestmark = pytest.mark.slow

SOURCE = """
from cheatparty.bots.steady import Steady

class Mine(Steady):
    pass

class Broken(Steady):
    def choose(self, view, you):
        return {}["hands"]

class Forger(Steady):
    def act(self, view):
        if "play" in view["you"]["can"]:
            return {"do": "play", "turn": view["turn"], "cards": ["XX"]}

class Stuck(Steady):
    def act(self, view):
        print("stuck", flush=True)
        input()
"""


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data") as running:
        yield running


@pytest.fixture
def visit(server, tmp_path):
    (tmp_path / "mine.py").write_text(SOURCE)
    processes = []

    def start(which="Mine", *flags, path=""):
        command = [*COMMAND, "bot", f"{tmp_path}/mine.py:{which}", "--url", server.url + path]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        processes.append(subprocess.Popen([*command, *flags], encoding="utf-8", **pipes))
        return processes[-1]

    yield start
    for process in processes:
        with process:
            process.kill()


def says(process, words):
    while words not in (line := process.stdout.readline()):
        assert line, f"it stopped before it said {words!r}"


def last_words(process):
    return process.communicate(timeout=PATIENCE_S)[0].splitlines()[-1], process.returncode


def ann(server):
    client = server.connect(token_of("Ann"))
    client.must("join", name="Ann")
    return client


def deal(host):
    host.must("rules", rules={"bot_s": 0, "reveal_s": 0})
    host.must("add_bot")
    host.must("start")


def until(client, is_so):
    """Ann plays on, a card at a time, until the view is so."""
    view = client.view
    while not is_so(view):
        you, turn = view["you"], view["turn"]
        if "play" in you["can"]:
            client.act("play", turn=turn, cards=you["hand"][:1])
        elif "allow" in you["can"]:
            client.act("allow", turn=turn)
        else:
            client.next_view()
        view = client.views[-1]
    return view


def seat_of(view, name):
    return next((seat for seat in view["seats"] if seat["name"] == name), None)


def is_playing(view):
    return view["claim"] and view["seats"][view["claim"]["seat"]]["name"] == "Mine"


def test_a_visitor_hands_over_the_table_plays_comes_back_after_a_crash_and_leaves(server, visit):
    mine = visit()
    says(mine, "Mine has joined")
    host = ann(server)
    until(host, lambda view: view["host"] == "Ann")
    deal(host)
    before = seat_of(until(host, is_playing), "Mine")
    host.must("pause")

    server.kill()
    says(mine, "Lost the table")
    server.start()
    host = server.connect(token_of("Ann"))
    says(mine, "Back at the table")
    paused = host.view
    host.must("resume")
    after = seat_of(until(host, lambda v: v["turn"] > paused["turn"] and is_playing(v)), "Mine")
    assert (after["id"], after["bot"]) == (before["id"], False)

    mine.send_signal(signal.SIGINT)
    assert last_words(mine) == ("Left the table.", 0)
    assert seat_of(host.view, "Mine")["standing"] == "left"


def test_a_visitor_that_hangs_holds_nobody_else_up(server, visit):
    host, stuck = ann(server), visit("Stuck")
    says(stuck, "has joined")
    deal(host)
    says(stuck, "stuck")
    host.must("give_to_bot", player=seat_of(host.view, "Stuck")["id"])
    turn = host.view["turn"]
    assert until(host, lambda view: view["turn"] > turn + 3)["phase"] != "lobby"


@pytest.mark.parametrize(
    ("which", "cause"),
    [
        ("Broken", "raised KeyError: 'hands' (mine.py, line 9)"),
        ("Forger", "You do not hold all of those cards."),
    ],
)
def test_a_faulty_visitor_is_told_why_and_leaves_its_hand_to_a_bot(server, visit, which, cause):
    host, faulty = ann(server), visit(which)
    says(faulty, "has joined")
    deal(host)
    until(host, lambda view: seat_of(view, which)["standing"] == "left")
    line, status = last_words(faulty)
    assert (f"mine.py:{which} (turn " in line, line.endswith(cause), status) == (True, True, 1)


def test_a_visitor_that_is_refused_or_removed_says_so_and_stops(server, visit):
    host = ann(server)
    lost, twin, guest = visit(path="/t/ZZZZ"), visit("Mine", "--name", "Ann"), visit()
    assert "no table with that code" in last_words(lost)[0]
    assert "Ann is already here" in last_words(twin)[0]
    says(guest, "has joined")
    host.must("remove", player=seat_of(host.view, "Mine")["id"])
    assert last_words(guest) == ("Error: The host removed Mine from the table.", 1)


def test_an_address_where_nothing_listens_is_explained():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{reserved.getsockname()[1]}"
        result = CliRunner().invoke(bot, ["steady", "--url", url])
    assert (result.exit_code, f"No game answers at {url}." in result.stderr) == (1, True)


@pytest.mark.parametrize("url", ["", "ftp://127.0.0.1", "127.0.0.1:port", "127.0.0.1:0"])
def test_what_is_not_a_tables_address_is_refused_with_an_example(url):
    result = CliRunner().invoke(bot, ["steady", "--url", url])
    assert (result.exit_code, "is not a table's address" in result.stderr) == (2, True)
