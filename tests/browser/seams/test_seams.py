"""A seeded sample of the simulation's evenings, on every page. `__main__` checks many more."""

from collections import Counter
from contextlib import closing

import pytest

from tests.browser.seams.curtains import walk
from tests.browser.seams.film import Film
from tests.browser.seams.projector import Projector
from tests.browser.seams.screening import Screening, faults_of
from tests.browser.seams.truth import Audit
from tests.languages import LANGUAGES

SAMPLE = {
    0: ("tv", "phone"),
    2: ("tv", "shared phone", "history"),
    1: ("shared phone",),
    14: ("phone",),
}
MOMENTS = 5


@pytest.fixture
def projector(browser):
    with closing(Projector(browser)) as projector:
        yield projector


def test_a_sample_of_evenings_is_drawn_with_no_fault_on_any_page(projector):
    pictures = [
        picture
        for seed, pages in SAMPLE.items()
        for picture in Screening(projector, seed, MOMENTS).pictures(pages)
    ]
    faults = [f"{picture}: {fault}" for picture in pictures for fault in picture.faults]
    again = f"To see one: python -m tests.browser.seams layout SEED --moments {MOMENTS}"
    assert not faults, "\n".join([*faults, again])
    assert {each.language for each in pictures} == set(LANGUAGES)
    assert {each.page for each in pictures} >= {
        "tv",
        "phone",
        "shared phone",
        "history",
        "card",
        "replay",
    }
    assert {each.size[2] for each in pictures} >= {100, 200}


def test_what_a_sample_of_screens_says_is_so(projector):
    findings = [
        finding
        for seed, screens in {0: ("tv",), 2: ("phone",), 3: ("shared phone",)}.items()
        for finding in Audit(projector, seed, 4).findings(screens)
    ]
    faults = [f"{each.where}: {each.fault}" for each in findings if not each.claim.is_true]
    assert not faults, "\n".join(
        [*faults, "Again: python -m tests.browser.seams truth SEED --moments 4"]
    )
    kinds = Counter(each.claim.kind for each in findings)
    assert kinds.keys() == {"cost", "crown", "place", "button", "words"}


def test_random_taps_on_a_shared_phone_show_a_hand_only_to_its_owner(projector):
    walks = [walk(projector, seed, 60) for seed in (0, 3)]
    assert [fault for each in walks for fault in each.faults] == []
    assert sum(each.looks for each in walks) >= 5


PLANTED = [
    ("clipped", ".top-bar { overflow: hidden; height: 12px !important; min-height: 0 !important }"),
    ("clipped", ".tool { overflow: hidden; width: 44px; letter-spacing: 1em }"),
    ("overlap", ".me small { position: relative; top: -1.2em }"),
    ("broken", ".me small span { width: 1.5em !important; word-break: break-all }"),
    ("covered", ".top-bar::after { content: ''; position: fixed; inset: 0 0 80%; z-index: 9 }"),
    ("tiny", ".me bdi { font-size: 8px !important }"),
    ("small", ".top-bar button { height: 30px !important; min-height: 0 !important }"),
]
RESTYLE = """(css) => {
  if (!window.planted) document.adoptedStyleSheets.push((window.planted = new CSSStyleSheet()));
  planted.replaceSync(css);
}"""


def test_each_kind_of_check_catches_a_planted_fault(projector):
    with closing(Film(1)) as film:
        film.join(*film.names).deal().check()
        projector.serve(film.tables)
        owner, other = film.names[:2]
        tokens, (*_, frame), _ = film.reel_of(owner, other)

        # The page is not told that it is shared, as a tab that was open beforehand once was not.
        projector.open("/", "en", tokens[:1])
        projector.show([frame])

        def kinds():
            return {fault.split(":")[0] for fault in faults_of(projector)}

        assert kinds() == set()
        assert faults_of(projector, is_shared=True) == ["no curtain: a hand was drawn"]
        for kind, css in PLANTED:
            projector.page.evaluate(RESTYLE, css)
            assert kind in kinds(), css
        projector.page.evaluate(RESTYLE, "")
        projector.show([{token: view | {"seats": None} for token, view in frame.items()}])
        assert "page error" in kinds()
