"""Claims, cards and lessons, as the pages put them in each language."""

import json
import re
from itertools import product

import pytest
from msgspec.structs import asdict

from cheatparty.game.house_rules import HouseRules, amend
from cheatparty.game.rules import claimable
from tests.browser.modules import run
from tests.browser.stage import Stage

MODULES = ["common/text/i18n", "common/text/words", "common/games/shed"]
CLAIMS = [(1, "A"), (1, "6"), (2, "6"), (1, "J"), (2, "Q"), (1, "7"), (12, "T"), (13, "K")]
SAID = {
    "en": "one ace, one six, two sixes, one jack, two queens, one seven, twelve tens, 13 kings",
    "es": "un as, un seis, dos seises, una jota, dos reinas, un siete, doce dieces, 13 reyes",
    "fr": "un as, un six, deux six, un valet, deux dames, un sept, douze dix, 13 rois",
    "de": "ein Ass, eine Sechs, zwei Sechsen, ein Bube, zwei Damen, eine Sieben, zwölf Zehnen, "
    "13 Könige",
    "pt-BR": "um ás, um seis, dois seis, um valete, duas damas, um sete, doze dez, 13 reis",
    "it": "un asso, un sei, due sei, un fante, due donne, un sette, dodici dieci, 13 re",
    "nl": "een aas, een zes, twee zessen, een boer, twee vrouwen, een zeven, twaalf tienen, "
    "13 heren",
    "pl": "jeden as, jedna szóstka, dwie szóstki, jeden walet, dwie damy, jedna siódemka, "
    "dwanaście dziesiątek, 13 króli",
}
CHOICES = {
    "order": ["up", "down", "near", "same"],
    "lead": ["next", "winner"],
    "max_cards": [0, 1, 4],
    "passing": [False, True],
    "jokers": [False, True],
    "decks": ["auto", 1, 2],
    "ending": ["first", "places"],
    "turn_s": [0, 30],
}


@pytest.fixture(scope="module")
def say(browser):
    """`say(language, name, arguments...)` calls that function once for each list of arguments."""
    stage = Stage(browser)
    page = stage.expose().open("/nowhere")
    script = """async (words, [language, name, calls]) => {
      await words.chooseLanguage(language);
      const say = words[name] ?? words.SHED[name];
      return JSON.parse(calls).map((call) => (name === "inFull" ? say(...call, []) : say(...call)));
    }"""
    yield lambda language, name, *calls: run(
        page, MODULES, script, [language, name, json.dumps(calls)]
    )
    stage.close()


def rules(**changes):
    return [asdict(amend(HouseRules(), changes))]


@pytest.mark.parametrize("language", SAID)
def test_a_claim_has_the_right_gender_and_plural(say, language):
    assert ", ".join(say(language, "claimAloud", *CLAIMS)) == SAID[language]


def test_a_card_is_named_the_way_each_language_names_it(say):
    names = [say(language, "cardName", ["QH"])[0] for language in SAID]
    assert names == [
        *("queen of hearts", "reina de corazones", "dame de cœur", "Herz-Dame"),
        *("dama de copas", "donna di cuori", "harten vrouw", "dama kier"),
    ]


@pytest.mark.parametrize("language", SAID)
@pytest.mark.parametrize("order", ["up", "down"])
def test_the_lesson_lists_the_ranks_in_the_order_that_the_game_asks_for(say, language, order):
    ranks = [None]
    for _ in range(3):
        ranks += claimable(HouseRules(order=order), ranks[-1], empty_pile=False)
    names = say(language, "rankPlural", *([rank] for rank in ranks[1:]))
    assert ", ".join(names) in say(language, "lesson", rules(order=order))[0][0]


@pytest.mark.parametrize("language", SAID)
@pytest.mark.parametrize("telling", ["inForce", "inFull"])
def test_no_two_sets_of_house_rules_are_told_alike(say, language, telling):
    sets = [rules(**dict(zip(CHOICES, row, strict=True))) for row in product(*CHOICES.values())]
    told = {" ".join(lines) for lines in say(language, telling, *sets)}
    assert len(told) == len(sets)
    assert [text for text in told if re.search(r"[{}]|  |\b0\b|undefined|NaN", text)] == []


@pytest.mark.parametrize(
    ("telling", "changes", "words"),
    [
        ("lesson", {"call": "doubt"}, "I doubt it!"),
        ("lesson", {"pickup": 5}, "takes up to 5"),
        ("lesson", {"payback": 2}, "2 of your cards"),
        ("inForce", {"pickup": 5}, "Pick up 5 at most"),
        ("inForce", {"payback": 2}, "Liars get 2 of yours"),
        ("lesson", {"passing": True}, "You may pass"),
        ("lesson", {"preset": "british"}, "one up or one down"),
        ("lesson", {"preset": "bluff"}, "all the same rank"),
        ("inForce", {"max_cards": 1}, "1 card a play"),
        ("inForce", {"jokers": True}, "Jokers wild"),
        ("inForce", {"decks": 2}, "2 decks"),
        ("inFull", {"max_cards": 4}, "1 to 4 cards"),
        ("inFull", {"passing": True}, "unless the pile is empty"),
        ("inFull", {"lead": "winner"}, "whoever was right plays next"),
        ("inFull", {"ending": "places"}, "until two are left"),
        ("inFull", {"jokers": True}, "two jokers"),
        ("inFull", {"turn_s": 45}, "45 seconds for your turn"),
        ("inFull", {"challenge_s": 2.5, "call": "bs"}, "2.5 seconds to hit “BS!”"),
    ],
)
def test_a_house_rule_is_told_only_when_it_is_in_force(say, telling, changes, words):
    classic, changed = map(" ".join, say("en", telling, rules(), rules(**changes)))
    assert words in changed
    assert words not in classic
