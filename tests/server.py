"""The real server in a process of its own, on 127.0.0.1, and a plain Socket.IO client for it."""

import compileall
import json
import re
import subprocess
import sys
import time

import requests
import websocket

from tools.build import ROOT

ADDRESS = "party.test"
COMMAND = (sys.executable, "-m", "cheatparty")
PATIENCE_S = 30


def flags(data, port=0):
    where = ["--bind", "127.0.0.1", "--address", ADDRESS, "--port", str(port)]
    return [*where, "--data", str(data), "--no-browser"]


def compile_sources():
    """As a host's first start does. Where Python keeps no bytecode, every start would."""
    compileall.compile_dir(ROOT / "server", quiet=1)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def command_after(code):
    """The server's command, with some Python run first."""
    return (sys.executable, "-c", f"{code}\nimport cheatparty.__main__")


def with_limits(**values):
    """The server's command, with limits changed so that a test can reach them."""
    return command_after(f"from cheatparty.web import limits; vars(limits).update({values})")


class Server:
    """`url` is for scripts. `origin` is for a browser that maps party.test to 127.0.0.1.

    A traceback in its window fails the test, unless it is known to be `faulty`.
    """

    def __init__(self, data, *extra, command=COMMAND, faulty=False, **popen):
        self.faulty = faulty
        self.data, self.extra, self.command, self.popen = data, extra, command, popen
        self.port = 0
        self.clients = []

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        for client in self.clients:
            client.close()
        assert self.faulty or "Traceback" not in self.output, self.output

    def start(self):
        """Again after `kill`, this is the same command on the same port."""
        self.process = subprocess.Popen(
            [*self.command, *flags(self.data, self.port), *self.extra],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            **self.popen,
        )
        self.output = ""
        while "Ctrl+C" not in self.output:
            line = self.process.stdout.readline()
            assert line, f"The server stopped:\n{self.output}"
            self.output += line
        self.port = int(re.search(r"on this machine: \S+:(\d+)", self.output)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self.origin = f"http://{ADDRESS}:{self.port}"
        return self

    @property
    def key(self):
        return re.search(r"#key=(\S+)", self.output)[1]

    @property
    def as_owner(self):
        return {"Authorization": f"Bearer {self.key}"}

    def kill(self):
        self.process.kill()
        return self.wait()

    def wait(self):
        """Everything that the server printed, once it has ended."""
        if not self.process.stdout.closed:
            self.output += self.process.communicate(timeout=PATIENCE_S)[0]
        return self.output

    def connect(self, token=None, **auth):
        self.clients.append(Client(self.port, {"token": token, **auth}))
        return self.clients[-1]


class Client:
    """Speaks Socket.IO over a WebSocket with no threads, so that tests need no sleeps."""

    def __init__(self, port, auth):
        url = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
        self.socket = websocket.create_connection(url, timeout=PATIENCE_S)
        self.views = []
        self._sent = 0
        self._until("0")
        self.socket.send("40" + json.dumps(auth))
        greeting = self._until(("40", "44"))
        self.refusal = json.loads(greeting[2:])["data"] if greeting.startswith("44") else None

    @property
    def view(self):
        """The latest view, having read all that was sent before now."""
        self.act("ping")
        return self.views[-1]

    def next_view(self):
        self.views.append(json.loads(self._until('42["view"')[2:])[1])
        return self.views[-1]

    def act(self, do, **fields):
        return self.emit(json.dumps(["act", {"do": do, **fields}]))

    def must(self, do, **fields):
        answer = self.act(do, **fields)
        assert answer == {"ok": True}, answer

    def emit(self, text):
        self.send(text)
        return self.answer()

    def send(self, text):
        self._sent += 1
        self.socket.send(f"42{self._sent}{text}")

    def answer(self):
        """To what was sent last."""
        prefix = f"43{self._sent}"
        return json.loads(self._until(prefix + "[")[len(prefix) :])[0]

    def close(self):
        self.socket.shutdown()

    def _until(self, prefix):
        while not (packet := self.socket.recv()).startswith(prefix):
            if packet == "":
                raise ConnectionError("The server hung up")
            if packet == "2":
                self.socket.send("3")
            elif packet.startswith('42["view"'):
                self.views.append(json.loads(packet[2:])[1])
        return packet


class Poller:
    """A client with no WebSocket."""

    def __init__(self, server, auth):
        self.url = f"{server.url}/socket.io/?EIO=4&transport=polling"
        self.url += "&sid=" + json.loads(self.get().text[1:])["sid"]
        self.post("40" + json.dumps(auth))

    def get(self):
        return requests.get(self.url, timeout=PATIENCE_S)

    def post(self, *packets):
        return requests.post(self.url, data="\x1e".join(packets), timeout=PATIENCE_S)
