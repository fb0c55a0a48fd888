"""The packaged program's entry: the command, in a window made for someone who double-clicked."""

import os
import shutil
import signal
import sys
import threading
import time
import traceback
from contextlib import suppress
from pathlib import Path

import psutil

from . import console

LICENCES = Path(__file__).parents[1] / "LICENSES.txt"
# Each terminal, with the flag after which it takes a command.
_TERMINALS = {
    "x-terminal-emulator": "-e",
    "gnome-terminal": "--",
    "ptyxis": "--",
    "kgx": "--",
    "konsole": "-e",
    "xfce4-terminal": "-x",
    "xterm": "-e",
}


def main() -> None:
    console.prepare()
    _give_back_the_systems_libraries()
    if sys.argv[1:] == ["--licenses"]:
        sys.stdout.buffer.write(LICENCES.read_bytes())
        return
    if not sys.argv[1:]:
        _move_into_a_terminal()
        console.say("Starting Cheat Party...")
    threading.Thread(target=_stop_with, args=[os.getppid()], daemon=True).start()
    status = _run_the_command()
    if status and sys.stdin.isatty():
        # The window would close with the program, before anyone could read the reason.
        with suppress(EOFError, KeyboardInterrupt):
            input("\nPress Enter to close this window.")
    sys.exit(status)


def _run_the_command() -> str | int | None:
    try:
        from .cli import main as command  # It takes seconds, so the window has spoken first.

        command(prog_name="cheat-party")
    except SystemExit as leaving:
        return leaving.code
    except Exception:
        traceback.print_exc()
        print("\nCheat Party has failed. Your games are saved: start it again to go on.")
    return 1


def _give_back_the_systems_libraries() -> None:
    """PyInstaller points this at its own, which would break the browser that is started."""
    if (original := os.environ.get("LD_LIBRARY_PATH_ORIG")) is None:
        os.environ.pop("LD_LIBRARY_PATH", None)
    else:
        os.environ["LD_LIBRARY_PATH"] = original


def _move_into_a_terminal() -> None:
    """A Linux desktop gives a program no window, and so no way to see it or to stop it."""
    on_a_desktop = "DISPLAY" in os.environ or "WAYLAND_DISPLAY" in os.environ
    if sys.platform != "linux" or not on_a_desktop or sys.stdin.isatty() or sys.stdout.isatty():
        return
    for name, flag in _TERMINALS.items():
        if terminal := shutil.which(name):
            # The new one must unpack a copy of its own, since this one's is about to be deleted.
            variables = os.environ | {"PYINSTALLER_RESET_ENVIRONMENT": "1"}
            os.execve(terminal, [terminal, flag, sys.executable], variables)


def _stop_with(outer: int) -> None:
    """The program is two processes: the one that was started unpacks this one, and waits."""
    if sys.platform == "win32":
        with suppress(psutil.NoSuchProcess):
            psutil.Process(outer).wait()
    else:
        while os.getppid() == outer:
            time.sleep(0.5)
    signal.raise_signal(signal.SIGTERM)  # On Windows, os.kill would end it on the spot.
