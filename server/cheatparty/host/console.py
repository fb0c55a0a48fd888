"""Printing, where there may be a terminal, a log, a window that has closed, or nothing."""

import io
import os
import sys

import click
import colorama


def prepare() -> None:
    """A stream that was closed before the start becomes an empty one."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Its encoding may lack some characters.
    colorama.just_fix_windows_console()  # The classic console would print the colours' codes.


def say(text: str, *, fg: str | None = None, bg: str | None = None) -> None:
    """The party goes on if nobody is reading."""
    try:
        # Left to choose, click would write past colorama to the console itself.
        click.echo(click.style(text, fg=fg, bg=bg) if fg else text, file=sys.stdout)
    except OSError:
        # Python would fail again as it exits, on what is still in the buffer.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
