"""Tests share browser profiles, so nothing of one test may reach the next."""

from contextlib import closing

from tests.browser.stage import Stage

LEFT_BEHIND = """() => [
  localStorage.left, sessionStorage.left, window.left, document.cookie.includes("left"),
  new Date().getFullYear() === 1970,
]"""


def leave_things_behind(page):
    page.add_init_script("localStorage.left = sessionStorage.left = window.left = 'yes'")
    page.add_init_script("document.cookie = 'left=yes'")


def test_a_profile_is_used_again_clean_unless_its_clock_was_faked(browser):
    with closing(Stage(browser)) as stage:
        first = stage.phone(prepare=leave_things_behind)
        assert first.evaluate(LEFT_BEHIND) == ["yes", "yes", "yes", True, False]
    with closing(Stage(browser)) as stage:
        second = stage.phone()
        assert second.context is first.context
        assert not any(second.evaluate(LEFT_BEHIND))
        second.clock.install(time=0)
    with closing(Stage(browser)) as stage:
        assert not any(stage.phone().evaluate(LEFT_BEHIND))
