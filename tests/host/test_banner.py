import io
import sys

import colorama
import zxingcpp
from PIL import Image, ImageOps

from cheatparty.host.banner import print_banner
from cheatparty.web.invitation import Choice, Invitation, Survey
from cheatparty.web.limits import MAX_CONNECTIONS

HALVES = {"█": (255, 255), "▀": (255, 0), "▄": (0, 255), " ": (0, 0), "\xa0": (0, 0)}


def show(address, problem=None):
    invitation = Invitation(lambda: Survey((Choice(address, "Wi-Fi"),), problem), 8052)
    print_banner(invitation, tv_here="", resumed=False, awake=True, connections=MAX_CONNECTIONS)


def scanned(window):
    """What a camera reads from the text above the first blank line."""
    rows = window.partition("\n\n")[0].split("\n")
    pixels = bytes(HALVES[mark][half] for row in rows for half in (0, 1) for mark in row)
    picture = Image.frombytes("L", (len(rows[0]), 2 * len(rows)), pixels)
    return zxingcpp.read_barcode(ImageOps.scale(picture, 8, Image.NEAREST)).text


class Console(io.StringIO):
    def isatty(self):
        return True


def test_the_code_in_the_window_scans_and_the_lid_is_warned_of(capsys):
    show("192.168.1.20")
    window = capsys.readouterr().out
    assert scanned(window) == "http://192.168.1.20:8052/"
    assert "lid, stops the party" in window


def test_a_console_that_has_no_colour_codes_is_shown_none(monkeypatch):
    """On the classic Windows console, colorama steps in front of it like this."""
    console = Console()

    def step_in():
        sys.stdout = colorama.AnsiToWin32(console, strip=True).stream

    monkeypatch.setattr(sys, "stdout", console)
    monkeypatch.setattr(colorama, "just_fix_windows_console", step_in)
    show("192.168.1.20")
    assert scanned(console.getvalue()) == "http://192.168.1.20:8052/"


def test_with_no_network_there_is_a_warning_and_no_code_to_scan_in_vain(capsys):
    show("169.254.3.3", "no_network")
    window = capsys.readouterr().out
    assert ("No network." in window, "█" in window) == (True, False)
