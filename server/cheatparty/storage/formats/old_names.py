"""How formats 2 and 3 decided that two names were one person. It must never change."""

import unicodedata
from functools import lru_cache

import regex

_INVISIBLE = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]")
_CAPITAL_TWINS = str.maketrans("ВНКМТΒΗΜΝΥΖΕ", "BHKMTBHMNYZE")
_SMALL_TWINS = str.maketrans("аеорсухѕјіһԁвнкмтαιορτκχν1|0", "aeopcyxsjihdbhkmtaioptkxvllo")
_BARS = str.maketrans("IІΙ1|", "lllll")


@lru_cache(maxsize=4096)
def looks(name: str) -> tuple[str, str]:
    """Two keys. Names that share either were the same."""
    visible = _INVISIBLE.sub("", unicodedata.normalize("NFKC", name))
    caseless = visible.translate(_CAPITAL_TWINS).casefold().translate(_SMALL_TWINS)
    return caseless, visible.translate(_BARS)
