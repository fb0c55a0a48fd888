"""The languages say the same things, and everything that the code asks them for."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from cheatparty.game.legality import REASONS
from tests.languages import LANGUAGES, LOCALES

ROOT = Path(__file__).parent.parent
EXACT_FORM = re.compile(r"=\d+")
FILES = sorted(path.name for path in (LOCALES / "en").iterdir())
SCRIPTS = sorted(path for path in (ROOT / "static").rglob("*.js") if "vendor" not in path.parts)


def read(language, file):
    def without_doubles(pairs):
        assert [key for key, count in Counter(key for key, _ in pairs).items() if count > 1] == []
        return dict(pairs)

    text = (LOCALES / language / file).read_text("utf-8")
    return json.loads(text, object_pairs_hook=without_doubles)


def placeholders(entry, form):
    """A language may need no plural where another does, and may have forms that English lacks."""
    text = entry if isinstance(entry, str) else entry.get(form, entry["other"])
    assert text.strip()
    return set(re.findall(r"\{(\w*)\}", text))


def says_the_same(entry, english):
    forms = ("one", "other") if isinstance(entry, str) else entry
    return all(form_says_the_same(form, placeholders(entry, form), english) for form in forms)


def form_says_the_same(form, used, english):
    """A form for one very count may spell it out. "one" may need it, where it serves for none."""
    in_general = placeholders(english, "other")
    if EXACT_FORM.fullmatch(form):
        return used <= in_general
    return used in (placeholders(english, form), in_general)


def imported_by(script, seen):
    """`script` and every script of ours that it brings in."""
    if script not in seen and script in SCRIPTS:
        seen.add(script)
        for path in re.findall(r'(?:from |import\()"(\.[^"]+)"', script.read_text("utf-8")):
            imported_by((script.parent / path).resolve(), seen)
    return seen


def source_of(page):
    return "".join(script.read_text("utf-8") for script in imported_by(page, set()))


def catalogues_of(page):
    """Those that it loads at once, and those that come with a part fetched later."""
    lists = re.findall(
        r"(?m)^(?! \*).*(?:loadText\(|addText\(|\btext: )\[([^]]*)\]", source_of(page)
    )
    names = {"common", "refusals", *re.findall(r'"([\w-]+)"', "".join(lists))}
    return [read("en", f"{name}.json") for name in names]


PAGES = pytest.mark.parametrize(
    "page",
    [script for script in SCRIPTS if script.name == "main.js"],
    ids=lambda page: page.parent.name,
)


def test_every_language_in_the_manifest_has_the_same_files():
    files = {
        folder.name: sorted(path.name for path in folder.iterdir()) for folder in LOCALES.iterdir()
    }
    assert files == dict.fromkeys(LANGUAGES, FILES)


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize("language", [tag for tag in LANGUAGES if tag != "en"])
def test_a_translation_has_the_same_keys_and_placeholders(language, file):
    translated, english = read(language, file), read("en", file)
    assert translated.keys() == english.keys()
    assert [key for key in english if not says_the_same(translated[key], english[key])] == []


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_plural_has_the_forms_of_its_own_language(language, file):
    _, needed, possible = LANGUAGES[language]
    plurals = {
        key: {form for form in entry if not EXACT_FORM.fullmatch(form)}
        for key, entry in read(language, file).items()
        if isinstance(entry, dict)
    }
    assert [key for key, forms in plurals.items() if not needed <= forms <= possible] == []


@pytest.mark.parametrize(("language", "words"), [("fr", "de|que|le|la"), ("es", "y|o")])
def test_no_word_that_bends_to_the_next_stands_before_a_name(language, words):
    """French says "qu'Ana" and Spanish "e Inés", and a catalogue cannot know the name."""
    text = "".join((LOCALES / language / file).read_text("utf-8") for file in FILES)
    assert re.findall(rf"(?i)\b(?:{words}) \{{(?:names?|other|caller)\}}.*", text) == []


def test_every_refusal_of_the_server_can_be_read_in_the_players_language():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "server").rglob("*.py"))
    codes = {*re.findall(r'\b(?:Refusal|__init__)\(\s*"(\w+)"', source), *REASONS}
    assert "name_taken" in codes
    assert {f"refusal.{code}" for code in codes} - read("en", "refusals.json").keys() == set()


@PAGES
def test_a_page_loads_the_text_that_its_scripts_ask_for(page):
    keys = {key for catalogue in catalogues_of(page) for key in catalogue}
    source = source_of(page)
    whole = re.findall(r'\b(?:t|rich)\(\s*"([^"]+)"', source)
    for either in re.findall(r'\b(?:t|rich)\([^()`]*\?\s*"([^"]+)"\s*:\s*"([^"]+)"', source):
        whole += [key for key in either if "." in key]
    beginnings = re.findall(r"\b(?:t|rich)\(\s*`([^`$]+)", source)

    assert whole
    assert set(whole) - keys == set()
    assert [start for start in beginnings if not any(key.startswith(start) for key in keys)] == []


@PAGES
def test_no_catalogue_of_a_page_hides_a_key_of_another(page):
    counts = Counter(key for catalogue in catalogues_of(page) for key in catalogue)
    assert [key for key, count in counts.items() if count > 1] == []
