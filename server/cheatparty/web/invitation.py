"""How guests get in: the address that the QR code holds, and the optional Wi-Fi code."""

import hmac
import re
import secrets
from collections.abc import Callable
from typing import Annotated, Literal

import msgspec
import qrcode
from qrcode.image.svg import SvgPathFillImage

from ..game.refusal import Refusal
from ..party.tables import MAIN
from ..storage.settings import Settings

Problem = Literal["no_network", "container", "loopback"]


class Choice(msgspec.Struct, frozen=True):
    address: str
    adapter: str


class Survey(msgspec.Struct, frozen=True):
    choices: tuple[Choice, ...]  # Best first, and never empty.
    problem: Problem | None = None


WifiName = Annotated[str, msgspec.Meta(min_length=1, max_length=32, pattern=r"\S")]
WifiPassword = Annotated[str, msgspec.Meta(max_length=64)]


class Wifi(msgspec.Struct, frozen=True):
    name: WifiName
    password: WifiPassword = ""

    def as_code(self) -> str:
        name, password = (re.sub(r'[\\;,":]', r"\\\g<0>", x) for x in (self.name, self.password))
        return f"WIFI:T:WPA;S:{name};P:{password};;" if password else f"WIFI:T:nopass;S:{name};;"


class WifiChange(msgspec.Struct):
    name: WifiName
    password: WifiPassword | None = None  # No screen is shown it, so none can send it back.

    def made_to(self, before: Wifi | None) -> Wifi:
        kept = before.password if before else ""
        return Wifi(self.name, kept if self.password is None else self.password)


class Invitation:
    """Takes the latest survey each time it is asked, and so follows a change of Wi-Fi."""

    def __init__(
        self,
        survey: Callable[[], Survey],
        port: int,
        wifi: Wifi | None = None,
        address: str | None = None,
    ) -> None:
        """`address` is the flag's. It wins over one that was picked on an earlier evening."""
        self.survey = survey
        self.wifi = wifi
        self._port = port
        self._secret = secrets.token_bytes()
        self._preferred = address

    def recall(self, settings: Settings) -> None:
        self._preferred = self._preferred or settings.get("address")

    def revision(self, survey: Survey) -> str:
        """Changes with anything that the codes hold, and gives none of it away."""
        held = self.origin(survey) + (self.wifi.as_code() if self.wifi else "")
        return hmac.new(self._secret, held.encode(), "sha256").hexdigest()[:12]

    def prefer(self, address: str, settings: Settings) -> None:
        if address not in (choice.address for choice in self.survey().choices):
            raise Refusal("bad_command", f"This machine has no address {address}.")
        settings.set("address", address)
        self._preferred = address

    def origin(self, survey: Survey) -> str:
        addresses = [choice.address for choice in survey.choices]
        return origin_of(
            self._preferred if self._preferred in addresses else addresses[0], self._port
        )

    def url(self, code: str = MAIN) -> str:
        return self.origin(self.survey()) + ("/" if code == MAIN else f"/t/{code}")


def origin_of(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def qr_svg(text: str) -> bytes:
    image = qrcode.make(text, image_factory=SvgPathFillImage)
    return bytes(image.to_string())
