"""How guests get in: the address that the QR code holds, and the optional Wi-Fi code."""

import hmac
import secrets
from collections.abc import Callable
from typing import Literal, NamedTuple

import msgspec
import qrcode
from qrcode.image.svg import SvgPathFillImage

from ..game.refusal import Refusal
from ..storage.settings import Settings
from .address import Address, is_this_device
from .wifi import Wifi

Problem = Literal["no_network", "container", "loopback"]


class Choice(msgspec.Struct, frozen=True):
    address: str
    adapter: str


class Survey(msgspec.Struct, frozen=True):
    choices: tuple[Choice, ...]  # Best first, and never empty.
    problem: Problem | None = None
    name: str | None = None  # By which other devices may find this machine, as pi.local.
    is_laptop: bool = False


class WayIn(NamedTuple):
    url: str  # With no slash at the end.
    problem: Problem | None


class Invitation:
    """Takes the latest survey each time it is asked, and so follows a change of Wi-Fi."""

    def __init__(
        self,
        survey: Callable[[], Survey],
        port: int,
        wifi: Wifi | None = None,
        address: Address | None = None,
    ) -> None:
        """`address` is the flag's. It wins over one that was picked on an earlier evening."""
        self.survey = survey
        self.wifi = wifi
        self.address = address
        self.port = port
        self._secret = secrets.token_bytes()
        self._preferred = address.host if address else None

    def recall(self, settings: Settings) -> None:
        self._preferred = self._preferred or settings.get("address")

    def prefer(self, address: str, settings: Settings) -> None:
        if address not in (choice.address for choice in self.survey().choices):
            raise Refusal("bad_command", f"This machine has no address {address}.")
        settings.set("address", address)
        self._preferred = address

    def way_in(self, reached_at: Address | None = None) -> WayIn:
        """`reached_at` is the address that the asking screen used, which is known to work."""
        survey = self.survey()
        hosts = [choice.address for choice in survey.choices]
        if self.address and self._preferred == self.address.host:
            return WayIn(self.address.url(self.port), survey.problem)
        if self._preferred in hosts:
            return WayIn(Address(self._preferred).url(self.port), survey.problem)
        if reached_at and not is_this_device(reached_at.host):
            return WayIn(reached_at.url(self.port), None)
        return WayIn(Address(hosts[0]).url(self.port), survey.problem)

    def bookmark(self) -> str | None:
        """The TV page under the machine's name, which outlasts a change of its IP address."""
        name = self.survey().name
        return f"{Address(name).url(self.port)}/tv" if name else None

    def revision(self, url: str) -> str:
        """Changes with anything that the codes hold, and gives none of it away."""
        held = url + (self.wifi.as_code() if self.wifi else "")
        return hmac.new(self._secret, held.encode(), "sha256").hexdigest()[:12]


def qr_svg(text: str) -> bytes:
    image = qrcode.make(text, image_factory=SvgPathFillImage)
    return bytes(image.to_string())
