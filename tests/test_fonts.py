"""The pages' two typefaces hold every letter of every language, so no word is set in two."""

import json
import re
from functools import cache

import pytest
from fontTools.ttLib import TTFont

from tests.languages import LANGUAGES, LOCALES
from tools.build import ROOT
from tools.build.pages import MODULES

SHEET = ROOT / "static" / "common" / "ui" / "base.css"
# Beside a to z. Guests' names need them even where no catalogue does.
ALPHABETS = {
    "de": "äöüß",
    "es": "áéíñóúü",
    "fr": "àâæçéèêëîïôœùûüÿ",
    "it": "àèéìíîòóùú",
    "nl": "áäéèëêíïóöúü",
    "pl": "ąćęłńóśźż",
    "pt-BR": "áàâãçéêíóôõúü",
}


def rules(selector):
    blocks = re.findall(rf"(?m)^{re.escape(selector)} \{{(.*?)\}}", SHEET.read_text("utf-8"), re.S)
    return [dict(re.findall(r"([\w-]+):\s*([^;]+);", block)) for block in blocks]


@cache
def letters_in(family):
    """Those that its files hold, and that the stylesheet lets them give."""
    held = set()
    for face in rules("@font-face"):
        if face["font-family"] == family:
            with TTFont(MODULES / re.search(r'url\("(.*?)"', face["src"])[1]) as font:
                codes = font.getBestCmap().keys()
            for first, last in re.findall(r"U\+(\w+)-(\w+)", face.get("unicode-range", "U+0-FFFF")):
                held |= {chr(code) for code in codes if int(first, 16) <= code <= int(last, 16)}
    return held


def typeface(role, language):
    """The letters of the first family named. A typeface may be split over several."""
    stacks = [
        rule[role] for rule in rules(":root") + rules(f":root:lang({language})") if role in rule
    ]
    families = re.findall(r'"[^"]+"', stacks[-1])
    maker = families[0].split()[0]
    return set().union(*(letters_in(each) for each in families if each.split()[0] == maker))


@pytest.mark.parametrize("role", ["--shout", "--text"])
@pytest.mark.parametrize("language", sorted({*LANGUAGES, *ALPHABETS}))
def test_a_typeface_holds_every_letter_of_a_language(language, role):
    catalogues = [json.loads(file.read_bytes()) for file in LOCALES.glob(f"{language}/*.json")]
    text = ALPHABETS.get(language, "") + json.dumps(catalogues, ensure_ascii=False)
    letters = {letter for letter in text + text.upper() if letter.isalpha()}
    assert letters - typeface(role, language) == set()
