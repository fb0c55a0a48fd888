import io
import sys

import click
import colorama
import pytest
import zxingcpp
from PIL import Image, ImageOps

from cheatparty.host import console
from cheatparty.host.banner import print_banner
from cheatparty.web.invitation import Choice, Invitation, Survey

HALVES = {"█": (255, 255), "▀": (255, 0), "▄": (0, 255), " ": (0, 0), "\xa0": (0, 0)}


def show(address, problem=None, name=None, is_laptop=False):
    survey = Survey((Choice(address, "Wi-Fi"),), problem, name, is_laptop)
    invitation = Invitation(lambda: survey, 8052)
    console.prepare()
    print_banner(invitation, here="", key="KEY", notices=["Take notice."])


def scanned(window):
    """What a camera reads from the text above the first blank line."""
    rows = window.partition("\n\n")[0].split("\n")
    pixels = bytes(HALVES[mark][half] for row in rows for half in (0, 1) for mark in row)
    picture = Image.frombytes("L", (len(rows[0]), 2 * len(rows)), pixels)
    return zxingcpp.read_barcode(ImageOps.scale(picture, 8, Image.NEAREST)).text


class Console(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def in_a_terminal(monkeypatch):
    def shown(*arguments):
        monkeypatch.setattr(sys, "stdout", Console())
        show(*arguments)
        return click.unstyle(sys.stdout.getvalue())

    return shown


def test_with_no_terminal_there_are_only_plain_lines(capsys):
    show("192.168.1.20", None, "pi.local")
    assert capsys.readouterr().out.splitlines() == [
        "Cheat Party is on.",
        "Phones join at  http://192.168.1.20:8052/",
        "The TV page is  http://192.168.1.20:8052/tv  (on this machine: /tv)",
        "To bookmark it  http://pi.local:8052/tv",
        "Owner's link    http://192.168.1.20:8052/history#key=KEY  (keep it to yourself)",
        "Take notice.",
        "Ctrl+C or SIGTERM stops it.",
    ]


def test_the_code_in_the_window_scans_and_a_laptops_lid_is_warned_of(in_a_terminal):
    window = in_a_terminal("192.168.1.20")
    assert scanned(window) == "http://192.168.1.20:8052/"
    assert "Closing this window stops the party" in window
    assert "lid, stops the party" in in_a_terminal("192.168.1.20", None, None, True)


def test_a_console_that_has_no_colour_codes_is_shown_none(monkeypatch):
    """On the classic Windows console, colorama steps in front of it like this."""
    classic = Console()

    def step_in():
        sys.stdout = colorama.AnsiToWin32(classic, strip=True).stream

    monkeypatch.setattr(sys, "stdout", classic)
    monkeypatch.setattr(colorama, "just_fix_windows_console", step_in)
    show("192.168.1.20")
    assert scanned(classic.getvalue()) == "http://192.168.1.20:8052/"


def test_with_no_network_there_is_a_warning_and_no_code_to_scan_in_vain(in_a_terminal):
    window = in_a_terminal("169.254.3.3", "no_network")
    assert ("No network." in window, "█" in window) == (True, False)
