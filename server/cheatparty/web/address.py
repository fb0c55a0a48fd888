"""The address at which guests reach the server, as `--address` gives it."""

import re
from contextlib import suppress
from ipaddress import IPv6Address, ip_address
from urllib.parse import quote, urlsplit

import msgspec

DEFAULT_PORTS = {"http": 80, "https": 443}

_LABEL = re.compile(r"[a-z0-9_][a-z0-9_-]*")
_EXAMPLES = "Give a host, host:port or a URL, such as pi.lan:8052 or https://example.org/cheat."


class Address(msgspec.Struct, frozen=True):
    host: str
    port: int | None = None  # None is the port that the server listens on.
    scheme: str = "http"
    path: str = ""  # Empty, or as /cheat.

    def origin(self, own_port: int) -> str:
        """As a browser writes it in an Origin header."""
        host = f"[{self.host}]" if ":" in self.host else self.host
        port = self.port or own_port
        return f"{self.scheme}://{host}" + (
            "" if port == DEFAULT_PORTS[self.scheme] else f":{port}"
        )

    def url(self, own_port: int) -> str:
        """With no slash at the end."""
        return self.origin(own_port) + self.path


def parse_address(text: str) -> Address:
    """Raises a ValueError that says what is wrong with it."""
    text = text.strip()
    with suppress(ValueError):
        return Address(str(IPv6Address(text)))
    try:
        return _parsed(text)
    except ValueError as error:
        raise ValueError(f"{text!r} is not an address: {error}. {_EXAMPLES}") from None


def host_name(text: str) -> str:
    """An IP address or a name, as a browser would send it. Raises a ValueError otherwise."""
    with suppress(ValueError):
        return str(ip_address(text))
    name = text.encode("idna").decode().lower()
    labels = name.removesuffix(".").split(".")
    if labels[-1].isdecimal() or not all(map(_LABEL.fullmatch, labels)):
        raise ValueError("its host is no name or IP address")
    return name


def is_this_device(host: str) -> bool:
    """Whether the host means the device that uses it, and so is no use to another."""
    with suppress(ValueError):
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    return host.removesuffix(".") == "localhost"


def _parsed(text: str) -> Address:
    if re.search(r"[\s\\@?#]", text):
        raise ValueError("it may not hold a space, a backslash, @, ? or #")
    parts = urlsplit(text if "://" in text else f"//{text}")
    scheme = parts.scheme or "http"
    if scheme not in DEFAULT_PORTS:
        raise ValueError("it must begin with http:// or https://")
    if parts.port == 0 or parts.netloc.endswith(":"):
        raise ValueError("its port must be from 1 to 65535")
    segments = [each for each in parts.path.split("/") if each]
    if {".", ".."} & set(segments):
        raise ValueError("its path may not hold . or ..")
    path = "".join(f"/{quote(each, safe='%')}" for each in segments)
    port = parts.port or (DEFAULT_PORTS[scheme] if parts.scheme or path else None)
    return Address(host_name(parts.hostname or ""), port, scheme, path)
