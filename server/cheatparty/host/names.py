"""The names under which this machine can be reached on a home network."""

import re

# Nobody outside the home can point a name under one of these at this machine.
ROUTER_SUFFIXES = (
    *("local", "lan", "home", "home.arpa", "localdomain", "internal", "intranet", "private"),
    *("fritz.box", "speedport.ip", "attlocal.net", "mynetworksettings.com", "hitronhub.home"),
    *("homenet.telecomitalia.it", "station"),
)


def own_names(hostname: str) -> list[str]:
    short = hostname.partition(".")[0]
    return [hostname, short, *(f"{short}.{suffix}" for suffix in ROUTER_SUFFIXES)]


def bookmark_name(hostname: str) -> str | None:
    """Macs, Windows and Raspberry Pi OS answer to NAME.local by themselves."""
    short = hostname.partition(".")[0].lower()
    is_a_name = re.fullmatch(r"[a-z0-9-]*[a-z][a-z0-9-]*", short) and short != "localhost"
    return f"{short}.local" if is_a_name else None
