"""Players' names: any script and any emoji, but visible, short, and unlike each other."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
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

# With the apostrophes that Unicode counts as letters or symbols.
_PUNCTUATION = regex.compile(r"[\p{P}`´ʹʻʼʽˈˊˋꞌ]")
_ACCENT = regex.compile(r"[\u0300-\u036f]")
_UNSTROKED = str.maketrans("ŁłØøĐđĦħı", "LlOoDdHhi")

# Cyrillic and Greek letters, and digits, that pass for Latin letters on a TV.
_TWINS = str.maketrans(
    "авеѕіјкмнорстухԁһԛԝү" "αβεζηικμορτχ" "ɑɡӏ0",
    "abesijkmhopctyxdhqwy" "abezhikmoptx" "aglo",
)  # fmt: skip
# These can be read in two ways, so case is folded around them. "|" is the upright stroke: I is
# like both i and l, yet Kai is not like Kal.
_READINGS = {
    **dict.fromkeys("IІΙӀ", "i|"),
    **dict.fromkeys("l1|ǀ", "l|"),
    **dict.fromkeys("νΝ", "nv"),
    **dict.fromkeys("υΥ", "uy"),
}
_ONE_READING = str.maketrans("ivu", "lny")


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
    """Whether they differ only in case, spaces, punctuation and letters that look the same."""
    ours, theirs = _letters(one), _letters(other)
    return len(ours) == len(theirs) and all(
        not set(own).isdisjoint(their) for own, their in zip(ours, theirs, strict=True)
    )


def alike_but_for_accents(one: str, other: str) -> bool:
    return look_alike(_without_accents(one), _without_accents(other))


@lru_cache(maxsize=4096)
def index_key(name: str) -> str:
    """The same for names that are alike but for accents, and for a few more: Kai and Kal."""
    return "".join(each[0] for each in _letters(_without_accents(name))).translate(_ONE_READING)


def for_a_bot(taken: Sequence[str], wishes: Sequence[str] = ()) -> str:
    numbered = (f"Bot {number}" for number in count(2))
    return next(
        name
        for name in chain(wishes, BOT_NAMES, numbered)
        if not any(look_alike(name, other) for other in taken)
    )


def told_apart(given: Iterable[str]) -> Iterator[str]:
    """The names in their order, with a number after each that looks like an earlier one."""
    earlier: defaultdict[str, list[str]] = defaultdict(list)
    numbers: Counter[str] = Counter()
    for name in given:
        shown = name
        while any(look_alike(shown, other) for other in earlier[index_key(shown)]):
            numbers[index_key(name)] += 1
            shown = f"{name} ({numbers[index_key(name)]})"
        earlier[index_key(shown)].append(shown)
        yield shown


def _visible(name: str) -> str:
    return _INVISIBLE.sub("", unicodedata.normalize("NFKD", name))


def _without_accents(name: str) -> str:
    return _ACCENT.sub("", unicodedata.normalize("NFD", name)).translate(_UNSTROKED)


@lru_cache(maxsize=4096)
def _letters(name: str) -> tuple[str, ...]:
    """For each letter that counts, the ways to read it. A name such as ":)" keeps its marks."""
    letters: list[str] = []
    for each in _visible(_PUNCTUATION.sub("", name)) or _visible(name):
        letters += [_READINGS[each]] if each in _READINGS else each.casefold().translate(_TWINS)
    return tuple(letters)
