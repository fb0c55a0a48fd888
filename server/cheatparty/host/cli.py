"""The `cheat-party` command and its flags."""

import ipaddress
import re
from pathlib import Path

import click
import msgspec
import platformdirs

from .. import __version__
from ..web.invitation import Wifi
from .addresses import EVERY_INTERFACE
from .arena_command import arena
from .bot_command import bot
from .listening import DEFAULT_PORT
from .serve import serve


def _host_name(_context: click.Context, _flag: click.Parameter, value: str | None) -> str | None:
    if value is None or re.fullmatch(r"[A-Za-z0-9_.-]{1,253}", value):
        return value
    try:
        return str(ipaddress.IPv6Address(value))
    except ValueError:
        message = f"{value!r} is not a bare host name or IP, such as 192.168.1.20."
        raise click.BadParameter(message) from None


def _wifi(name: str | None, password: str | None) -> Wifi | None:
    if name is None and password is None:
        return None
    try:
        return msgspec.convert({"name": name or "", "password": password or ""}, Wifi)
    except msgspec.ValidationError:
        message = (
            "--wifi takes a name of 1 to 32 characters, not blank, and --wifi-password at most 64."
        )
        raise click.UsageError(message) from None


@click.group(invoke_without_command=True)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"The port. Default: {DEFAULT_PORT}, or the next free one.",
)
@click.option(
    "--bind",
    metavar="ADDRESS",
    default=EVERY_INTERFACE,
    callback=_host_name,
    help="The address to listen on. Default: every interface.",
)
@click.option(
    "--address",
    metavar="HOST",
    callback=_host_name,
    help="The host name or IP for the QR code. Default: detected.",
)
@click.option(
    "--data",
    metavar="FOLDER",
    type=click.Path(file_okay=False, path_type=Path),
    default=platformdirs.user_data_path("cheat-party", appauthor=False),
    show_default=True,
    help="Where games are saved.",
)
@click.option("--no-browser", is_flag=True, help="Do not open the TV page.")
@click.option("--fresh", is_flag=True, help="Open an empty lobby. History stays.")
@click.option("--wifi", metavar="NAME", help="Show a second QR code that joins this Wi-Fi.")
@click.option("--wifi-password", metavar="PASSWORD", help="That Wi-Fi's password.")
@click.version_option(__version__)
@click.pass_context
def main(
    context: click.Context,
    port: int | None,
    bind: str,
    address: str | None,
    data: Path,
    no_browser: bool,
    fresh: bool,
    wifi: str | None,
    wifi_password: str | None,
) -> None:
    """Put a game of Cheat on the TV. Guests join by scanning its QR code."""
    if context.invoked_subcommand is None:
        serve(
            port=port,
            bind=bind,
            address=address,
            data=data,
            browser=not no_browser,
            fresh=fresh,
            wifi=_wifi(wifi, wifi_password),
        )


main.add_command(arena)
main.add_command(bot)
