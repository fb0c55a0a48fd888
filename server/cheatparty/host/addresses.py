"""Which of this machine's addresses a phone in the same room can reach. No packet is sent."""

import platform
import re
import socket
import threading
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path

import ifaddr
import psutil
from msgspec.structs import replace

from ..web.invitation import Choice, Problem, Survey
from .names import bookmark_name

EVERY_INTERFACE = "0.0.0.0"
THIS_MACHINE = Choice("127.0.0.1", "this machine")
SURVEY_EVERY_S = 2

_HOME_NETWORKS = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_UNLIKELY_NETWORKS = [
    IPv4Network("100.64.0.0/10"),  # Tailscale, and carriers.
    IPv4Network("192.168.56.0/24"),  # VirtualBox, whose adapter Windows may just call "Ethernet 2".
]
_THIS_MACHINE_ONLY = [
    IPv4Network("127.0.0.0/8"),
    IPv4Network("192.0.0.0/29"),  # What a laptop gives itself on a hotspot that has only IPv6.
]
_VIRTUAL_ADAPTER = re.compile(
    r"^(br-|bridge|cni|ipsec|lx[cd]|podman|ppp|tap|u?tun|veth|virbr|vmnet|vboxnet|wg|zt)"
    r"|anyconnect|docker|forti|hamachi|hyper-v|nordlynx|pangp|parallels|tailscale|tunnel"
    r"|virtualbox|vmware|vpn|wintun|wireguard|wsl|zerotier",
    re.IGNORECASE,
)
# Windows uses these to cast to a TV, and as a hotspot, which is right when there is no other Wi-Fi.
_WIFI_DIRECT = re.compile("wi-?fi direct|hosted network", re.IGNORECASE)


def ranked(adapters: Iterable[Choice], unplugged: Collection[str]) -> list[Choice]:
    """Likeliest first. Unlikely ones stay, because the host may know better."""

    def faults_worst_first(choice: Choice) -> tuple[int, ...]:
        is_direct = _WIFI_DIRECT.search(choice.adapter) is not None
        return _is_dead(choice, unplugged), _is_unlikely(choice), is_direct, _home_rank(choice)

    usable = (each for each in adapters if not _is_within(each, _THIS_MACHINE_ONLY))
    return sorted(usable, key=faults_worst_first)


def survey_of(
    adapters: Iterable[Choice],
    *,
    bind: str,
    address: str | None,
    in_container: bool,
    unplugged: Collection[str] = (),
    name: str | None = None,
) -> Survey:
    """`in_container` is for a container or WSL2, whose own addresses no phone can reach.

    `unplugged` holds the addresses that adapters have kept although they are disconnected.
    """
    problem: Problem | None
    if bind == EVERY_INTERFACE:
        choices = ranked(adapters, unplugged)
        problem = "no_network" if all(_is_dead(each, unplugged) for each in choices) else None
    else:
        choices = [Choice(bind, "--bind")]
        problem = "loopback" if bind.startswith("127.") or bind in ("::1", "localhost") else None
    if address:
        others = (each for each in choices if each.address != address)
        return Survey((Choice(address, "--address"), *others))
    if in_container and problem != "loopback":
        problem = "container"
    return Survey(tuple(choices) or (THIS_MACHINE,), problem, None if problem else name)


def survey(bind: str, address: str | None) -> Survey:
    found = [(each, ip) for each in ifaddr.get_adapters() for ip in each.ips if ip.is_IPv4]
    adapters = [Choice(str(ip.ip), adapter.nice_name) for adapter, ip in found]
    down = _adapters_that_are_down()
    unplugged = {str(ip.ip) for _, ip in found if ip.nice_name in down}
    markers = (Path("/.dockerenv"), Path("/run/.containerenv"))
    in_container = "WSL2" in platform.release() or any(path.exists() for path in markers)
    ways_in = survey_of(
        adapters,
        bind=bind,
        address=address,
        in_container=in_container,
        unplugged=unplugged,
        name=bookmark_name(socket.gethostname()),
    )
    return replace(ways_in, is_laptop=_has_a_battery())


@contextmanager
def kept_fresh(
    take: Callable[[], Survey], every_s: float = SURVEY_EVERY_S
) -> Iterator[Callable[[], Survey]]:
    """Gives the latest survey. Listing adapters can be slow, so the tables' thread never does."""
    latest, stopped = take(), threading.Event()

    def refresh() -> None:
        nonlocal latest
        while not stopped.wait(every_s):
            with suppress(OSError):  # An adapter can go while it is being read.
                latest = take()

    threading.Thread(target=refresh, daemon=True).start()
    try:
        yield lambda: latest
    finally:
        stopped.set()


def _adapters_that_are_down() -> set[str]:
    try:
        return {name for name, state in psutil.net_if_stats().items() if not state.isup}
    except (OSError, RuntimeError):  # Windows raises the second while an adapter comes or goes.
        return set()


@cache
def _has_a_battery() -> bool:
    try:
        return psutil.sensors_battery() is not None
    except OSError:  # A container may have no folder of power supplies.
        return False


def _is_dead(choice: Choice, unplugged: Collection[str]) -> bool:
    """An adapter gives itself a link-local address, 169.254.x.x, when no router answers."""
    return choice.address in unplugged or IPv4Address(choice.address).is_link_local


def _is_unlikely(choice: Choice) -> bool:
    is_virtual = _VIRTUAL_ADAPTER.search(choice.adapter) is not None
    return is_virtual or _is_within(choice, _UNLIKELY_NETWORKS)


def _is_within(choice: Choice, networks: Iterable[IPv4Network]) -> bool:
    return any(IPv4Address(choice.address) in network for network in networks)


def _home_rank(choice: Choice) -> int:
    address = IPv4Address(choice.address)
    ranks = (rank for rank, network in enumerate(_HOME_NETWORKS) if address in network)
    return next(ranks, len(_HOME_NETWORKS))
