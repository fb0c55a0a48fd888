"""Which of this machine's addresses a phone in the same room can reach. No packet is sent."""

import platform
import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path

import ifaddr

from ..web.invitation import Choice, Problem, Survey

EVERY_INTERFACE = "0.0.0.0"
THIS_MACHINE = Choice("127.0.0.1", "this machine")

_HOME_NETWORKS = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_UNLIKELY_NETWORKS = [
    IPv4Network("100.64.0.0/10"),  # Tailscale, and carriers.
    IPv4Network("169.254.0.0/16"),  # Self-assigned, when no router answered.
    IPv4Network("192.168.56.0/24"),  # VirtualBox, whose adapter Windows may just call "Ethernet 2".
]
_VIRTUAL_ADAPTER = re.compile(
    r"^(br-|bridge|cni|ipsec|lx[cd]|podman|ppp|tap|u?tun|veth|virbr|vmnet|vboxnet|wg|zt)"
    r"|anyconnect|docker|forti|hamachi|hyper-v|nordlynx|pangp|parallels|tailscale|tunnel"
    r"|virtualbox|vmware|vpn|wintun|wireguard|wsl|zerotier",
    re.IGNORECASE,
)


def ranked(adapters: Iterable[Choice]) -> list[Choice]:
    """Likeliest first. Unlikely ones stay, because the host may know better."""
    usable = (each for each in adapters if not IPv4Address(each.address).is_loopback)
    return sorted(usable, key=lambda each: (_is_unlikely(each), _home_rank(each)))


def survey_of(
    adapters: Iterable[Choice], *, bind: str, address: str | None, boxed_in: bool
) -> Survey:
    """`boxed_in` is for a container or WSL2, whose own addresses no phone can reach."""
    problem: Problem | None
    if bind == EVERY_INTERFACE:
        choices = ranked(adapters)
        problem = None if choices else "no_network"
    else:
        choices = [Choice(bind, "--bind")]
        problem = "loopback" if bind.startswith("127.") or bind in ("::1", "localhost") else None
    if address:
        others = (each for each in choices if each.address != address)
        return Survey((Choice(address, "--address"), *others))
    if boxed_in and problem != "loopback":
        problem = "container"
    return Survey(tuple(choices) or (THIS_MACHINE,), problem)


def survey(bind: str, address: str | None) -> Survey:
    adapters = [
        Choice(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    markers = (Path("/.dockerenv"), Path("/run/.containerenv"))
    boxed_in = "WSL2" in platform.release() or any(path.exists() for path in markers)
    return survey_of(adapters, bind=bind, address=address, boxed_in=boxed_in)


def _is_unlikely(choice: Choice) -> bool:
    address = IPv4Address(choice.address)
    is_virtual = _VIRTUAL_ADAPTER.search(choice.adapter) is not None
    return is_virtual or any(address in network for network in _UNLIKELY_NETWORKS)


def _home_rank(choice: Choice) -> int:
    address = IPv4Address(choice.address)
    ranks = (rank for rank, network in enumerate(_HOME_NETWORKS) if address in network)
    return next(ranks, len(_HOME_NETWORKS))
