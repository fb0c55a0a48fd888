"""Players' names: any script and any emoji, but visible, short, and unlike each other."""

import unicodedata

import regex

from ..game.refusal import Refusal

MAX_CHARACTERS = 16
MAX_CODE_POINTS_EACH = 12  # The longest emoji have ten. A tower of accents has more.

_CHARACTER = regex.compile(r"\X")
# These would break a line, or reverse the text that follows the name.
_UNRULY = regex.compile(r"[\p{Cc}\p{Cs}\p{Bidi_Control}]")
_INVISIBLE = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]")

# Cyrillic and Greek letters, and digits, that pass for Latin letters on a TV.
_CAPITAL_TWINS = str.maketrans("ВНКМТΒΗΜΝΥΖΕ", "BHKMTBHMNYZE")
_SMALL_TWINS = str.maketrans("аеорсухѕјіһԁвнкмтαιορτκχνi1|0", "aeopcyxsjlhdbhkmtaloptkxvlllo")


def tidy(typed: str) -> str:
    """The name as it will be shown, or a Refusal that says what to change."""
    name = unicodedata.normalize("NFC", " ".join(_UNRULY.sub("", " ".join(typed.split())).split()))
    if not likeness(name):
        raise Refusal("name_blank", "Type a name first.")
    characters = _CHARACTER.findall(name)
    if len(characters) > MAX_CHARACTERS or max(map(len, characters)) > MAX_CODE_POINTS_EACH:
        raise Refusal(
            "name_too_long",
            f"That name is too long. Use up to {MAX_CHARACTERS} characters.",
            count=MAX_CHARACTERS,
        )
    return name


def likeness(name: str) -> str:
    """Equal for two names that a room could not tell apart."""
    plain = _INVISIBLE.sub("", unicodedata.normalize("NFKC", name))
    return plain.translate(_CAPITAL_TWINS).casefold().translate(_SMALL_TWINS)
