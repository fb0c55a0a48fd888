"""Reading and working the phone page, as its tests share it."""

from playwright.sync_api import expect

RECORD_BUZZES = "() => { window.buzzes = []; navigator.vibrate = (buzz) => buzzes.push(buzz); }"


def stopped_phone(stage, name):
    """A phone whose own clock, once it has connected, moves only when the test says so."""
    page = stage.phone(name, prepare=lambda page: page.clock.install(time=0))
    page.clock.pause_at(3600)
    return page


def picked(page):
    cards = page.locator('[data-card][aria-pressed="true"]')
    return cards.evaluate_all("cards => cards.map((card) => card.dataset.card).join(' ')")


def headline(page):
    return page.get_by_role("heading", level=1)


def announced(page):
    return page.get_by_role("log")


def note(page):
    return page.locator(".note")


def caught_up(stage, page):
    """Wait until the page shows the table's present turn and phase."""
    view = stage.view()
    here = f'[data-turn="{view["turn"]}"][data-phase="{view["phase"]}"]'
    expect(page.locator(here)).to_be_attached()
    return stage.settle(page)


def seated(stage):
    return [seat["name"] for seat in stage.view()["seats"]]
