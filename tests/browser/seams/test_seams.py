"""A seeded sample of the simulation's evenings, drawn on every page. `__main__` draws many more."""

from contextlib import closing

import pytest

from tests.browser.seams.film import Film
from tests.browser.seams.projector import Projector
from tests.browser.seams.screening import Screening, faults_of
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
    again = f"To see one: python -m tests.browser.seams SEED --moments {MOMENTS}"
    assert not faults, "\n".join([*faults, again])
    assert {each.language for each in pictures} == set(LANGUAGES)
    assert {each.page for each in pictures} >= {"tv", "phone", "shared phone", "history", "replay"}
    assert {each.size[2] for each in pictures} >= {100, 200}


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
        tokens, (*_, frame) = film.reel_of(owner, other)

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
