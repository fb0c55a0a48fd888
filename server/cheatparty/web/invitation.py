"""How guests get in: the address that the QR code holds, and the optional Wi-Fi code."""

import re
from collections.abc import Callable
from typing import Annotated, Literal

import msgspec
import qrcode
from qrcode.image.svg import SvgPathFillImage

from ..game.refusal import Refusal
from ..party.tables import MAIN

Problem = Literal["no_network", "container", "loopback"]


class Choice(msgspec.Struct, frozen=True):
    address: str
    adapter: str


class Survey(msgspec.Struct, frozen=True):
    choices: tuple[Choice, ...]  # Best first, and never empty.
    problem: Problem | None = None


class Wifi(msgspec.Struct, frozen=True):
    name: Annotated[str, msgspec.Meta(min_length=1, max_length=32)]
    password: Annotated[str, msgspec.Meta(max_length=64)] = ""

    def as_code(self) -> str:
        name, password = (re.sub(r'[\\;,":]', r"\\\g<0>", x) for x in (self.name, self.password))
        return f"WIFI:T:WPA;S:{name};P:{password};;" if password else f"WIFI:T:nopass;S:{name};;"


class Invitation:
    """Surveys the network each time it is asked, and so follows a change of Wi-Fi."""

    def __init__(self, survey: Callable[[], Survey], port: int, wifi: Wifi | None = None) -> None:
        self.survey = survey
        self.wifi = wifi
        self._port = port
        self._preferred: str | None = None

    def prefer(self, address: str) -> None:
        if address not in (choice.address for choice in self.survey().choices):
            raise Refusal("bad_command", f"This machine has no address {address}.")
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
