"""What the host reads in the terminal."""

import io
import sys

import click
import colorama
import qrcode

from ..web.invitation import Invitation, Problem
from ..web.limits import MAX_CONNECTIONS

_ADVICE: dict[Problem, str] = {
    "no_network": (
        "No network. Connect this computer to the Wi-Fi, and the TV will show the code to scan."
    ),
    "container": (
        "This looks like a container or WSL2, whose address phones cannot reach. "
        "Forward the port, and pass the real machine's address with --address."
    ),
    "loopback": "Only this machine can join, because of --bind.",
}


def print_banner(
    invitation: Invitation, *, tv_here: str, resumed: bool, awake: bool, connections: int
) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A log file's encoding may lack the blocks.
    colorama.just_fix_windows_console()  # The classic console would print the colours' codes.
    url, problem = invitation.url(), invitation.survey().problem
    if problem != "no_network":
        _print_qr_code(url)
    click.echo(f"\nCheat Party is on.\n\n  Phones join at  {url}")
    click.echo(f"  The TV page is  {url}tv  (on this machine: {tv_here})\n")
    if problem:
        _print_in_colour(_ADVICE[problem], fg="yellow")
    else:
        click.echo("Phones must be on the same Wi-Fi. If a firewall asks, allow the connections.")
        if sys.platform == "win32":
            click.echo("Allow public networks too: Windows counts a new Wi-Fi as public.")
    if connections < MAX_CONNECTIONS:
        click.echo(f"This system's limit on open files leaves room for {connections} screens.")
    if resumed:
        click.echo("The last game is back, paused. For an empty lobby, start again with --fresh.")
    if not awake:
        click.echo("This machine cannot be kept awake from here, so check that it will not sleep.")
    click.echo("Closing this window, or shutting the laptop's lid, stops the party.")
    click.echo("Press Ctrl+C to stop.")


def _print_qr_code(url: str) -> None:
    code, drawing = qrcode.QRCode(border=2), io.StringIO()
    code.add_data(url)
    code.print_ascii(drawing, invert=True)
    for row in drawing.getvalue().splitlines():
        _print_in_colour(row, fg="bright_white", bg="black")


def _print_in_colour(text: str, *, fg: str, bg: str | None = None) -> None:
    # Left to choose, click would write past colorama to the console itself.
    click.secho(text, fg=fg, bg=bg, file=sys.stdout)
