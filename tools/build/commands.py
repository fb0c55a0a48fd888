"""What run.py does: set up all that a command needs, then become that command."""

import os
import signal
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import NamedTuple, NoReturn

from . import ROOT, WORKSHOP, node, pages
from .environment import Environment, SetUpFailed


class Command(NamedTuple):
    module: str
    extras: tuple[str, ...] = ()  # From pyproject.toml.
    needs_node_tools: bool = False
    folder: str = ".venv"
    flags: tuple[str, ...] = ()  # The user's own come after these, and so overrule them.


PLAY = Command("cheatparty")
ON_TWO_CORES = ("--numprocesses=2", "--dist=worksteal")
COMMANDS = {
    "test": Command("pytest", ("test",), needs_node_tools=True, flags=ON_TWO_CORES),
    "lint": Command("tools.build.lint", ("test", "lint"), needs_node_tools=True),
    "watch": Command("tools.build.pages", needs_node_tools=True, flags=("--watch",)),
    # Apart from the test tools, which our libraries would import and so have packed.
    "package": Command("tools.build.program", ("package",), folder=".build/.venv"),
}
_LONGEST_SET_UP_S = 3600


def main(arguments: list[str]) -> NoReturn:
    command = PLAY
    if arguments and arguments[0] in COMMANDS:
        command, arguments = COMMANDS[arguments[0]], arguments[1:]
        os.chdir(ROOT)
    environment = Environment(ROOT, command.folder)
    try:
        with _one_at_a_time():
            _set_up(environment, command)
    except SetUpFailed as failure:
        sys.exit(str(failure))
    except (OSError, sqlite3.Error) as error:
        sys.exit(
            f"Cannot set up in {ROOT}: {error}. Close any Cheat Party that is running, and check "
            "that this folder can be written to."
        )
    except KeyboardInterrupt:
        sys.exit("Stopped. Setting up starts again next time.")
    program = [str(environment.python), "-m", command.module, *command.flags]
    _become([*program, *arguments], environment.variables())


def _set_up(environment: Environment, command: Command) -> None:
    needs_npm = command.needs_node_tools or not pages.are_built()
    borrowed = ["node"] if needs_npm and not node.is_on_this_machine() else []
    environment.provide([*command.extras, *borrowed])
    if not pages.are_built():
        print("Building the pages.", flush=True)
    # This runs inside .venv, where a borrowed Node.js is.
    step = [
        str(environment.python),
        "-m",
        "tools.build.pages",
        *["--tools"] * command.needs_node_tools,
    ]
    if needs_npm and subprocess.call(step, cwd=ROOT):
        raise SetUpFailed("Setting up failed for the reason above. It needs the internet, once.")


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """A second double-click waits for the first. SQLite has the one lock that every system has."""
    WORKSHOP.mkdir(exist_ok=True)
    with closing(sqlite3.connect(WORKSHOP / "lock", timeout=_LONGEST_SET_UP_S)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def _become(command: list[str], variables: dict[str, str]) -> NoReturn:
    if os.name == "nt":
        # Windows cannot replace a process. Ctrl+C reaches the child, which stops by itself.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command, env=variables))
    os.execve(command[0], command, variables)
