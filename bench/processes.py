"""Starting the three servers and the driver, all on 127.0.0.1, and stopping them again."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.server import Server, compile_sources
from tools.build import ROOT, WORKSHOP, node, pages
from tools.build.environment import Environment

HERE = Path(__file__).parent
# Among the test tools, our libraries would import some that they find.
_AS_A_HOST = Environment(ROOT, "bench/.venv")
HOSTS_PYTHON = _AS_A_HOST.python
LOAD_LIMIT_S = 240


def install():
    pages.build()
    compile_sources()
    if not (HERE / "node_modules" / ".package-lock.json").exists():
        node.run("npm", node.CLEAN_INSTALL, cwd=HERE, check=True, stdout=sys.stderr)
    with redirect_stdout(sys.stderr):
        _AS_A_HOST.provide([])


@contextmanager
def scratch_folder():
    """On disk, which /tmp need not be."""
    with TemporaryDirectory(prefix="cheat-party-bench-", dir="/var/tmp") as folder:
        yield Path(folder)


def drive(load, *kinds):
    """Run a load of driver/loads.js against a new server of each kind, and return its samples."""
    with ExitStack() as stack:
        servers = []
        for kind in kinds:
            url, pid = stack.enter_context(_ours() if kind == "ours" else _rival(kind))
            servers.append({"kind": kind, "url": url, "pid": pid})
        driver = ["node", HERE / "driver" / "main.js", load, json.dumps(servers)]
        return json.loads(subprocess.check_output(driver, timeout=LOAD_LIMIT_S))


@contextmanager
def our_server(checkout=ROOT):
    with scratch_folder() as folder:
        command = (HOSTS_PYTHON, "-m", "cheatparty")
        with Server(folder / "data", command=command, cwd=checkout / "server") as server:
            yield server


def checkout_of(revision):
    """A built copy. It runs on today's Python libraries, so only the project's own code differs."""
    commit = _git("rev-parse", "--verify", "--short", f"{revision}^{{commit}}").decode().strip()
    folder = WORKSHOP / commit
    folder.mkdir(exist_ok=True)
    subprocess.run(["tar", "--extract"], input=_git("archive", commit), cwd=folder, check=True)
    build = [sys.executable, "-m", "tools.build.pages"]
    subprocess.run(build, cwd=folder, check=True, stdout=sys.stderr)
    return folder


def _git(*arguments):
    return subprocess.check_output(["git", *arguments], cwd=ROOT)


@contextmanager
def _ours():
    with our_server() as server:
        yield server.url, server.process.pid


@contextmanager
def _rival(kind):
    # With nothing inherited, no FLATFILE_DIR or DEBUG can slow boardgame.io down.
    env = {"PATH": os.environ["PATH"], "NODE_ENV": "production"}
    command = ["node", HERE / "rivals" / f"{kind}.js"]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as process:
        try:
            yield f"http://127.0.0.1:{int(process.stdout.readline())}", process.pid
        finally:
            process.kill()
