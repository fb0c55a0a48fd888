"""`python -m cheatparty` is the `cheat-party` command."""

from .host.cli import main

main(prog_name="cheat-party")
