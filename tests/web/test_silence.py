"""Who is still there: the real server's signs of life and silence timers."""

import os
import signal
import socket
import time
from http.client import HTTPConnection

import pytest
import requests
import socketio

from tests.evening import token_of
from tests.server import PATIENCE_S, Poller, Server, command_after, wait_until, with_limits

pytestmark = pytest.mark.slow

# A table that asks for a sign of life on any command, and says when it has one. No other ping is
# sent, so only the probe can cause a pong.
PROBING = command_after("""
from cheatparty.web import limits
limits.PING_INTERVAL_S = limits.SILENCE_S = 3600
from cheatparty.party import connection
class Probing:
    def __init__(self, tables, auth, send, *, owner_key, probe):
        self.send, self.probe = send, probe
    def act(self, message):
        self.probe(lambda: self.send("alive", str(message)))
        return {"ok": True}
    def close(self):
        pass
connection.Connection = Probing""")


@pytest.fixture(scope="module")
def probing(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), command=PROBING) as server:
        yield server


@pytest.mark.parametrize("transports", [["polling"], ["websocket"], ["polling", "websocket"]])
def test_a_stock_client_gives_a_sign_of_life_when_asked(probing, transports):
    session = requests.Session()
    with session, socketio.SimpleClient(http_session=session, reconnection=False) as client:
        client.connect(probing.url, transports=transports)
        for number in range(3):
            client.call("act", number)
            assert client.receive(PATIENCE_S) == ["alive", number]


def test_only_what_is_sent_after_the_asking_is_a_sign_of_life(probing):
    poller = Poller(probing, {})
    poller.get()
    poller.post('420["act",7]')
    assert poller.get().text.split("\x1e") == ["2", '430[{"ok":true}]']
    poller.post("3", "3")
    assert poller.get().text == '42["alive",7]'


def test_a_goodbye_is_no_sign_of_life(probing):
    poller = Poller(probing, {})
    poller.post('420["act",7]', "41")
    assert "alive" not in poller.get().text


def test_a_silent_phone_shows_as_away_by_either_transport(tmp_path):
    with Server(tmp_path, command=with_limits(SILENCE_S=3)) as server:
        server.connect(token_of("Fox")).must("join", name="Fox")
        Poller(server, {"token": token_of("Bear")}).post('42["act",{"do":"join","name":"Bear"}]')
        tv = server.connect()
        assert len(tv.view["seats"]) == 2
        wait_until(lambda: not any(seat["online"] for seat in tv.view["seats"]))


def test_sessions_have_a_limit_and_silent_ones_make_room(tmp_path):
    with Server(tmp_path, command=with_limits(MAX_SOCKETS=2, SILENCE_S=2)) as server:
        url = f"{server.url}/socket.io/?EIO=4&transport=polling"
        wait_until(lambda: requests.get(url).status_code == 401)
        wait_until(lambda: requests.get(url).status_code == 200)


def test_a_socket_that_asks_for_nothing_is_closed_in_silence(tmp_path):
    with (
        Server(tmp_path, command=with_limits(IDLE_SOCKET_S=0)) as server,
        socket.create_connection(("127.0.0.1", server.port), PATIENCE_S) as idle,
    ):
        assert idle.recv(1) == b""
        requests.get(f"{server.url}/health", timeout=PATIENCE_S)  # By now, it would have printed.
    assert "Traceback" not in server.output


@pytest.mark.skipif(os.name != "posix", reason="needs SIGSTOP")
def test_a_server_that_was_frozen_reads_what_was_sent_meanwhile(tmp_path):
    limits = with_limits(PING_INTERVAL_S=1, PING_TIMEOUT_S=2, SILENCE_S=3, IDLE_SOCKET_S=3)
    with Server(tmp_path, command=limits) as server:
        assert_nobody_is_dropped_by_a_freeze(server, 5)


def assert_nobody_is_dropped_by_a_freeze(server, seconds):
    fox, quiet = server.connect(token_of("Fox")), server.connect()
    bear = Poller(server, {"token": token_of("Bear")})
    kept_alive = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE_S)
    kept_alive.request("GET", "/health")
    kept_alive.getresponse().read()

    server.process.send_signal(signal.SIGSTOP)
    os.waitpid(server.process.pid, os.WUNTRACED)
    fox.send('["act",{"do":"join","name":"Fox"}]')
    path = bear.url.removeprefix(server.url)
    kept_alive.request("POST", path, '42["act",{"do":"join","name":"Bear"}]')
    time.sleep(seconds)  # The freeze itself, which outlasts every silence timer.
    server.process.send_signal(signal.SIGCONT)

    assert fox.answer() == {"ok": True}
    assert kept_alive.getresponse().status == 200
    kept_alive.close()
    online = {seat["name"]: seat["online"] for seat in quiet.view["seats"]}
    assert online == {"Fox": True, "Bear": True}
