"""What the host reads in the terminal."""

import io
import sys

import click
import qrcode

from ..web.invitation import Invitation, Problem

_ADVICE: dict[Problem, str] = {
    "no_network": "This machine is on no network, so phones cannot reach it. Connect to the Wi-Fi.",
    "container": (
        "This looks like a container or WSL2, whose address phones cannot reach. "
        "Forward the port, and pass the real machine's address with --address."
    ),
    "loopback": "Only this machine can join, because of --bind.",
}


def print_banner(invitation: Invitation, *, tv_here: str, resumed: bool, awake: bool) -> None:
    url, problem = invitation.url(), invitation.survey().problem
    code, drawing = qrcode.QRCode(border=2), io.StringIO()
    code.add_data(url)
    code.print_ascii(drawing, invert=True)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A log file's encoding may lack the blocks.
    for row in drawing.getvalue().splitlines():
        click.secho(row, fg="bright_white", bg="black")
    click.echo(f"\nCheat Party is on.\n\n  Phones join at  {url}")
    click.echo(f"  The TV page is  {url}tv  (on this machine: {tv_here})\n")
    if problem:
        click.secho(_ADVICE[problem], fg="yellow")
    if resumed:
        click.echo("The last game is back, paused. For an empty lobby, start again with --fresh.")
    if not awake:
        click.echo("This machine cannot be kept awake from here, so check that it will not sleep.")
    click.echo("Leave the laptop's lid open: shutting it stops the party.")
    click.echo("Press Ctrl+C to stop.")
