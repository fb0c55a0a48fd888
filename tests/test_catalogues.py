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
SCRIPTS = {path.with_suffix(""): path for path in sorted((ROOT / "static").rglob("*.ts*"))}


def read(language, file):
    def without_doubles(pairs):
        assert [key for key, count in Counter(key for key, _ in pairs).items() if count > 1] == []
        return dict(pairs)

    text = (LOCALES / language / file).read_text("utf-8")
    return json.loads(text, object_pairs_hook=without_doubles)


ENGLISH_KEYS = [key for file in FILES for key in read("en", file)]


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
    """`script` and every script of ours that it needs before it can run."""
    if script not in seen and script in SCRIPTS:
        seen.add(script)
        imports = r'(?m)^(?:import|export) (?!type )[^;]*from "(\.[^"]+)"'
        for path in re.findall(imports, SCRIPTS[script].read_text("utf-8")):
            imported_by((script.parent / path).resolve(), seen)
    return seen


def catalogues_of(entry):
    """What a page starts with. The phone's rest has those that are fetched with it too."""
    source = (entry.parent / "main.tsx").read_text("utf-8")
    lists = re.findall(r"startPage\(.*, \[(.*?)\]", source)
    if entry.name == "rest":
        lists += re.findall(r"addText\(\[(.*?)\]", (entry.parent / "background.ts").read_text())
    return ["common", "refusals", *re.findall(r'"(\w+)"', "".join(lists))]


def test_every_language_in_the_manifest_has_the_same_files():
    files = {
        folder.name: sorted(path.name for path in folder.iterdir()) for folder in LOCALES.glob("*/")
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


@pytest.mark.parametrize(
    "entry",
    [script for script in SCRIPTS if script.name in ("main", "rest")],
    ids=lambda entry: f"{entry.parent.name}/{entry.name}",
)
def test_a_page_loads_the_text_that_its_own_scripts_ask_for(entry):
    """The type check knows that a key exists, but not that this page has its catalogue."""
    loaded = {key for name in catalogues_of(entry) for key in read("en", f"{name}.json")}
    own = [script for script in imported_by(entry, set()) if entry.parent in script.parents]
    asked = set(
        re.findall(r'"([\w.]+\.\w+)"', "".join(SCRIPTS[each].read_text("utf-8") for each in own))
    )
    assert asked & loaded
    assert asked & set(ENGLISH_KEYS) - loaded == set()


def test_no_catalogue_hides_a_key_of_another():
    assert [key for key, count in Counter(ENGLISH_KEYS).items() if count > 1] == []
