"""The catalogues hold exactly the lines that can be asked for, and no line comes round twice."""

import pytest

from cheatparty.bots.cast import CAST
from cheatparty.commentary import topics
from cheatparty.commentary.script import FORGOTTEN_AFTER, Script
from tests.languages import LANGUAGES
from tests.test_catalogues import read

PAIR = ["a.1", "a.2"]


def lines(language, speaker=""):
    every = read(language, "commentary.json")
    return {key: line for key, line in every.items() if key.startswith(speaker)}


def test_the_croupier_has_every_line_of_every_topic_and_at_least_120():
    keys = [key for topic in topics.CROUPIER for key in topics.croupier(topic).keys]
    assert list(lines("en", "remark.")) == keys
    assert len(keys) >= 120


def test_each_of_the_cast_has_a_description_and_lines_of_its_own():
    cues = [topics.member(who, 1, topic) for who in CAST for topic in topics.CAST]
    keys = {key for cue in cues for key in cue.keys} | {f"cast.{who}.about" for who in CAST}
    assert lines("en", "cast.").keys() == keys


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_is_different_and_short_enough_to_read_in_passing(language):
    texts = list(lines(language).values())
    assert len(set(texts)) == len(texts)
    assert max(map(len, texts)) <= 75


def test_a_topic_that_has_run_out_is_silent_until_its_first_line_is_long_forgotten():
    script = Script([])
    first, second = script.take(PAIR, "seed"), script.take(PAIR, "seed")
    assert sorted([first, second]) == PAIR
    for number in range(FORGOTTEN_AFTER - 1):
        assert script.take(PAIR, "seed") is None
        script.take([f"b.{number}"], "seed")
    assert script.take(PAIR, "seed") == first


def test_a_match_has_every_line_once_however_long_it_is_and_whatever_came_before():
    script = Script(PAIR)
    script.follow_match(running=True)
    assert [script.take(PAIR, "seed") for _ in range(2)] == PAIR
    for number in range(2 * FORGOTTEN_AFTER):
        script.take([f"b.{number}"], "seed")
    restarted = Script(script.spent)
    restarted.follow_match(running=True)
    assert restarted.take(PAIR, "seed") is None
