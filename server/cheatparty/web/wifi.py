"""The optional second QR code, which joins a phone to the Wi-Fi."""

import re

import msgspec

from ..game.refusal import Refusal

LONGEST_NAME_BYTES = 32

_PASSPHRASE = re.compile(r"[^\x00-\x1f\ud800-\udfff]{8,63}")
_RAW_KEY = re.compile(r"[0-9A-Fa-f]{64}")  # WPA3 has no such form.


class Wifi(msgspec.Struct, frozen=True):
    name: str
    password: str = ""  # Empty for an open network.
    hidden: bool = False
    wpa3: bool = False  # It takes nothing older. Android reads a plain WPA code as WPA2.

    def __post_init__(self) -> None:
        """Refuses what no network can have. `field` in the details says which is at fault."""
        encoded = self.name.encode(errors="ignore")
        is_text = encoded.decode() == self.name
        if not (self.name.strip() and is_text and len(encoded) <= LONGEST_NAME_BYTES):
            message = f"A Wi-Fi's name is 1 to {LONGEST_NAME_BYTES} bytes of text, and not blank."
            raise Refusal("bad_command", message, field="name")
        is_good_for_wpa2 = not self.password or _RAW_KEY.fullmatch(self.password)
        if not (_PASSPHRASE.fullmatch(self.password) or (is_good_for_wpa2 and not self.wpa3)):
            otherwise = "" if self.wpa3 else ", or 64 hex digits"
            message = f"This Wi-Fi's password must be 8 to 63 characters{otherwise}."
            raise Refusal("bad_command", message, field="password")

    def as_code(self) -> str:
        name, password = (re.sub(r'[\\;,":]', r"\\\g<0>", x) for x in (self.name, self.password))
        kind = "SAE" if self.wpa3 else "WPA" if password else "nopass"
        extras = (f"P:{password};" if password else "") + ("H:true;" if self.hidden else "")
        return f"WIFI:T:{kind};S:{name};{extras};"


class WifiChange(msgspec.Struct, forbid_unknown_fields=True):
    """What is left out stays as it was. No screen is shown the password, to send it back."""

    name: str
    password: str | None = None
    hidden: bool | None = None
    wpa3: bool | None = None

    def made_to(self, before: Wifi | None) -> Wifi:
        kept = msgspec.structs.asdict(before) if before else {}
        given = msgspec.structs.asdict(self).items()
        return Wifi(**kept | {field: value for field, value in given if value is not None})
