"""The `cheat-party` command and its flags."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
import platformdirs
from click.core import ParameterSource

from .. import __version__
from ..game.refusal import Refusal
from ..web.address import host_name, parse_address
from ..web.wifi import Wifi
from . import restored
from .addresses import EVERY_INTERFACE
from .arena_command import arena
from .bot_command import bot
from .listening import DEFAULT_PORT
from .serve import Options, serve


def _variable_of(flag: str) -> str:
    return "CHEAT_PARTY_" + flag.removeprefix("--").upper().replace("-", "_")


def _setting(flag: str, **details: Any) -> Callable[[Any], Any]:
    """A flag that is also an environment variable. An error in it names both."""
    return click.option(flag, envvar=_variable_of(flag), show_envvar=True, **details)


def _bind_address(text: str) -> str:
    try:
        return host_name(text.strip())
    except ValueError:
        raise ValueError(f"{text!r} is not a bare host name or IP, such as 127.0.0.1.") from None


def _wifi(name: str | None, password: str | None, hidden: bool, wpa3: bool) -> Wifi | None:
    if name is None and not (password or hidden or wpa3):
        return None
    try:
        return Wifi(name or "", password or "", hidden, wpa3)
    except Refusal as refusal:
        flag = "--wifi" if refusal.details["field"] == "name" else "--wifi-password"
        hint = f"'{flag}' (env var: '{_variable_of(flag)}')"
        raise click.BadParameter(refusal.message, param_hint=hint) from None


@click.group(invoke_without_command=True)
@_setting(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"The port. Default: {DEFAULT_PORT}, or the next free one.",
)
@_setting(
    "--bind",
    metavar="ADDRESS",
    type=_bind_address,
    default=EVERY_INTERFACE,
    help="The address to listen on. Default: every interface.",
)
@_setting(
    "--address",
    metavar="URL",
    type=parse_address,
    help="Where guests reach it: a host, host:port or a whole URL. Default: detected.",
)
@_setting(
    "--data",
    metavar="FOLDER",
    type=click.Path(file_okay=False, path_type=Path),
    default=platformdirs.user_data_path("cheat-party", appauthor=False),
    show_default=True,
    help="Where games are saved.",
)
@_setting("--no-browser", is_flag=True, help="Do not open the TV page.")
@_setting("--fresh", is_flag=True, help="Open an empty lobby. History stays.")
@_setting(
    "--restore",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Start on this backup. What is there now is kept in backups/.",
)
@_setting("--wifi", metavar="NAME", help="Show a second QR code that joins this Wi-Fi.")
@_setting("--wifi-password", metavar="PASSWORD", help="That Wi-Fi's password.")
@_setting("--wifi-hidden", is_flag=True, help="That Wi-Fi hides its name.")
@_setting("--wifi-wpa3", is_flag=True, help="That Wi-Fi takes only WPA3.")
@click.version_option(__version__)
@click.pass_context
def main(context: click.Context, /, *, data: Path, no_browser: bool, **flags: Any) -> None:
    """Put a game of Cheat on the TV. Guests join by scanning its QR code."""
    if context.invoked_subcommand is None:
        wifi = _wifi(*(flags.pop(f"wifi{part}") for part in ("", "_password", "_hidden", "_wpa3")))
        data = data.expanduser()
        is_variable = context.get_parameter_source("restore") is ParameterSource.ENVIRONMENT
        if is_variable and restored.was_last(data, flags["restore"]):
            flags["restore"] = None
        serve(Options(data=data, browser=not no_browser, wifi=wifi, **flags))


main.add_command(arena)
main.add_command(bot)
