import pytest

from cheatparty.story import chronicle
from cheatparty.story.moments import moments
from cheatparty.story.plays import figures, plays

from .stories import long_story


@pytest.mark.parametrize("restored", [2, 3, 301, 302])
@pytest.mark.parametrize("at_once", [1, 7])
def test_a_story_read_in_parts_is_the_story_of_the_whole_log(at_once, restored):
    log = long_story(5, 400).log
    kept = chronicle.Chronicle(log[:restored])
    rest = log[restored:-1]
    for start in range(0, len(rest), at_once):
        kept.add(rest[start : start + at_once])
    kept.ended_by(log[-1:])  # As when the ending could not be saved the first time.
    story = kept.ended_by(log[-1:])
    assert (story.plays, story.figures) == (plays(log), figures(log))
    assert moments(story.notable) == moments(plays(log))
