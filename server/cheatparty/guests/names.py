"""Players' names: any script and any emoji, but visible, short, and unlike each other."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, count

import regex

from ..game.refusal import Refusal

MAX_CHARACTERS = 16
MAX_CODE_POINTS_EACH = 12  # The longest emoji have ten. A tower of accents has more.
BOT_NAMES = (
    *("Bolt", "Cog", "Dot", "Echo", "Fizz", "Gizmo"),
    *("Jinx", "Nano", "Pixel", "Rivet", "Turbo", "Zip"),
)

_CHARACTER = regex.compile(r"\X")
# These would break a line, or reverse the text that follows the name.
_UNRULY = regex.compile(r"[\p{Cc}\p{Cs}\p{Bidi_Control}]")
_INVISIBLE = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]")

# Cyrillic and Greek letters, and digits, that pass for Latin letters on a TV.
_CAPITAL_TWINS = str.maketrans("ВНКМТΒΗΜΝΥΖΕ", "BHKMTBHMNYZE")
_SMALL_TWINS = str.maketrans("аеорсухѕјіһԁвнкмтαιορτκχν1|0", "aeopcyxsjihdbhkmtaioptkxvllo")
_BARS = str.maketrans("IІΙ1|", "lllll")


def tidy(typed: str) -> str:
    """The name as it will be shown, or a Refusal that says what to change."""
    name = unicodedata.normalize("NFC", " ".join(_UNRULY.sub("", " ".join(typed.split())).split()))
    if not _visible(name):
        raise Refusal("name_blank", "Type a name first.")
    characters = _CHARACTER.findall(name)
    if len(characters) > MAX_CHARACTERS or max(map(len, characters)) > MAX_CODE_POINTS_EACH:
        raise Refusal(
            "name_too_long",
            f"That name is too long. Use up to {MAX_CHARACTERS} characters.",
            count=MAX_CHARACTERS,
        )
    return name


def look_alike(one: str, other: str) -> bool:
    """Whether a room could take one name for the other."""
    return any(ours == theirs for ours, theirs in zip(looks(one), looks(other), strict=True))


@lru_cache(maxsize=1024)
def looks(name: str) -> tuple[str, str]:
    """Two ways to misread a name. They stay apart: I is like i and l, yet Kai is not like Kal."""
    visible = _visible(name)
    return _caseless(visible), visible.translate(_BARS)


def for_a_bot(taken: Sequence[str], wishes: Sequence[str] = ()) -> str:
    numbered = (f"Bot {number}" for number in count(2))
    return _first_free(chain(wishes, BOT_NAMES, numbered), taken)


def told_apart(name: str, taken: Sequence[str]) -> str:
    return _first_free(chain([name], (f"{name} ({number})" for number in count(1))), taken)


def _first_free(wishes: Iterable[str], taken: Sequence[str]) -> str:
    return next(name for name in wishes if not any(look_alike(name, other) for other in taken))


def _visible(name: str) -> str:
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", name))


def _caseless(name: str) -> str:
    return name.translate(_CAPITAL_TWINS).casefold().translate(_SMALL_TWINS)
