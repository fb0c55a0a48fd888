"""What the host reads at the start: in a terminal with a QR code, and in a log as plain lines."""

import io
import sys
from collections.abc import Iterator, Sequence
from urllib.parse import quote

import qrcode

from ..storage.database import Database
from ..web.invitation import Invitation, Problem
from ..web.limits import MAX_CONNECTIONS
from .console import say

_ADVICE: dict[Problem, str] = {
    "no_network": (
        "No network. Connect this computer to the Wi-Fi, and the TV will show the code to scan."
    ),
    "container": (
        "This looks like a container or WSL2, whose address phones cannot reach. "
        "Forward the port, and open the TV page at the real machine's address."
    ),
    "loopback": "Only this machine can join, because of --bind.",
}


def owners_link(page: str, key: str) -> str:
    """A browser never sends what follows the #, so the key is in no proxy's log."""
    return f"{page}#key={quote(key)}"


def print_banner(invitation: Invitation, *, here: str, key: str, notices: Sequence[str]) -> None:
    url, problem = invitation.way_in()
    is_terminal = sys.stdout.isatty()
    lines = [
        f"Phones join at  {url}/",
        f"The TV page is  {url}/tv  (on this machine: {here}/tv)",
        *(f"To bookmark it  {each}" for each in [invitation.bookmark()] if each),
        f"Owner's link    {owners_link(f'{url}/history', key)}  (keep it to yourself)",
    ]
    if is_terminal:
        if problem != "no_network":
            _print_qr_code(f"{url}/")
        say("\nCheat Party is on.\n\n" + "".join(f"  {line}\n" for line in lines))
    else:
        say("\n".join(["Cheat Party is on.", *lines]))
    for notice in [_ADVICE[problem], *notices] if problem else notices:
        say(notice, fg="yellow")
    if is_terminal:
        if not problem:
            say("Phones must be on the same Wi-Fi. If a firewall asks, allow the connections.")
            if sys.platform == "win32":
                say("Allow public networks too: Windows counts a new Wi-Fi as public.")
        or_the_lid = ", or shutting the laptop's lid," if invitation.survey().is_laptop else ""
        say(f"Closing this window{or_the_lid} stops the party.")
    say("Press Ctrl+C to stop." if is_terminal else "Ctrl+C or SIGTERM stops it.")


def notices_of(database: Database, *, resumed: bool, connections: int) -> Iterator[str]:
    if kept := database.kept_before_restore:
        yield f"The backup is restored. What was here before is kept as {kept}."
    if fallback := database.fallback:
        opened = f"the backup of {fallback.backup}" if fallback.backup else "an empty history"
        yield f"The saved games could not be read, so {opened} has been opened in their place."
    if connections < MAX_CONNECTIONS:
        yield f"This system's limit on open files leaves room for {connections} screens."
    if resumed:
        yield "The last game is back, paused. For an empty lobby, start again with --fresh."


def _print_qr_code(url: str) -> None:
    code, drawing = qrcode.QRCode(border=2), io.StringIO()
    code.add_data(url)
    code.print_ascii(drawing, invert=True)
    for row in drawing.getvalue().splitlines():
        say(row, fg="bright_white", bg="black")
