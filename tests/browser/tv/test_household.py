"""The TV remembers the household, and the host machine's own is in charge of the table."""

import pytest
from playwright.sync_api import expect

from cheatparty.web.invitation import Survey
from tests.browser.finding import JOIN_CODE, shown
from tests.browser.scenes.household import FAMILY, next_evening, records_fall, shared_title
from tests.browser.scenes.phone import opening
from tests.browser.scenes.recap import WINNER_S, move_time
from tests.browser.scenes.tv import still_tv
from tests.browser.tv.test_layout import BOXES, WATCHERS, WIDEST, Inspection
from tests.browser.tv.test_lobby import press_until


def test_the_champion_wears_the_crown_beside_the_last_evening_and_rivals_are_greeted(stage):
    stage.join(*FAMILY[:3]).deal("5S 9S KS", "6S TS QS", "3S 7S")
    stage.turn("5S", challenger="Dad").turn("6S", challenger="Mum").turn("3S")
    stage.turn("9S", challenger="Dad").turn("TS").turn("7S")
    page = still_tv(stage.must("Mum", "lobby"))
    expect(page.locator(".tv-lid, .tv-last-time")).to_have_count(0)

    page = still_tv(next_evening(stage).join("Ellie", "Mum"))
    expect(shown(page, "Reigning championEllie", exact=True)).to_be_visible()
    expect(shown(page, "Last time, in 1 gameEllie★1", exact=True)).to_be_visible()
    expect(page.locator(".tv-guest:has([data-mood=winning]) bdi")).to_have_text("Ellie")
    expect(shown(page, "Keep the laptop open")).to_be_visible()
    stage.join("Dad")
    expect(page.locator(".table-caption bdi")).to_have_count(2)
    stage.must("Ellie", "cushion", player=stage.id_of("Dad"), on=True)
    expect(page.locator(".tv-guest:has(.cushion) bdi")).to_have_text("Dad")


def test_a_shared_title_crowns_both_on_the_tv_and_the_phones(stage):
    tv, phone = still_tv(shared_title(stage)), stage.phone("Gran")
    expect(shown(tv, "Reigning championsDad, Ellie", exact=True)).to_be_visible()
    expect(tv.locator(".tv-guest:has([data-mood=winning]) bdi")).to_have_text(["Dad", "Ellie"])
    expect(shown(phone, "Reigning champions · Dad, Ellie")).to_be_visible()


def test_last_time_cuts_no_name_short(stage):
    names = ("Maximiliana", "Maximilianus", "Dorothea-Louise")
    stage.join(*names)
    for first in (0, 0, 1, 2):
        stage.deal("AS", "AH", "AD", first=first).turn(("AS", "AH", "AD")[first])
    page = still_tv(next_evening(stage).join(*names))
    cut = "each => each.filter((name) => name.scrollWidth > name.clientWidth).length"
    expect(shown(page, "Last time, in 4 games")).to_be_visible()
    assert page.locator(".tv-last-time .table-clipped").evaluate_all(cut) == 0


def test_a_fallen_record_follows_the_winner(stage):
    page = still_tv(records_fall(stage).wait(WINNER_S - 1))
    expect(page.locator("[data-screen=celebration]")).not_to_contain_text("record")
    move_time(stage, 2)
    expect(page.locator(".plaque").first).to_have_text(
        "Biggest lieEllie4 false cards in one playBefore: Dad, 3"
    )


def test_a_home_server_has_no_lid_to_warn_of(stage):
    stage.join("Mum").must("Mum", "show", unseen=True)
    expect(shown(stage.phone("Mum"), "lid open")).to_be_visible()
    stage.survey = Survey(stage.survey.choices)
    tv, phone = stage.tv(), opening(stage.phone("Mum"), "Add", "Invite someone")
    # Each draws its code once it has heard about the machine.
    tv.get_by_role("img", name=JOIN_CODE).wait_for()
    phone.locator("img.code").wait_for()
    for page in (tv, phone):
        expect(page.get_by_text("laptop")).to_have_count(0)


def test_the_owner_hands_on_the_role_by_keyboard_and_removes_and_locks_by_mouse(stage):
    stage.join("Ellie", "Mum", "Dad", "Gran").deal().sleep("Gran")
    elsewhere, page = stage.tv(local=False), stage.tv()
    page.get_by_role("img", name=JOIN_CODE).wait_for()
    for name in ("Who is here", "Mum", "Make host"):
        press_until(page, "ArrowDown", name)
        page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Mum host")).to_be_visible()
    assert stage.host == "Mum"

    page.get_by_role("button", name="Gran").click()
    expect(page.get_by_role("button", name="Remove Gran")).to_be_visible()
    expect(page.get_by_role("button", name="Make host")).to_have_count(0)  # She is away.
    page.get_by_role("button", name="Back").click()
    page.get_by_role("button", name="Dad").dblclick()
    page.get_by_role("button", name="Remove Dad").dblclick()
    expect(page.locator(".tv-people bdi")).to_have_text(["Ellie", "Mum", "Gran"])
    assert not stage.view()["locked"]
    page.get_by_role("switch", name="Lock the table").click()
    expect(shown(elsewhere, "Table locked")).to_be_visible()
    assert stage.error("Dad", "join", name="Dad") == "locked"
    expect(elsewhere.locator("[title='Who is here']")).to_have_count(0)


@pytest.mark.parametrize("language", ["de", "fr", "pl"])
def test_the_household_fits_with_the_widest_names(stage, language, any_feat_is_a_record):
    """In the second game its first seat breaks four of the five records."""
    host = WIDEST[1]
    stage.join(host, WIDEST[4], WIDEST[7]).deal("5S", "6S 2H", "7S").end()
    stage.deal("5S 5H", "6S", "7S 7H").turn("5S", challenger=WIDEST[4]).turn("6S")
    stage.deal("5S 5H 5D 5C", "6S 6H", "7S 7H").turn("5S 5H", challenger=WIDEST[4])
    stage.turn("6S", challenger=host).turn("7S", challenger=host).turn("5S 5H 5D 5C")
    inspection = Inspection(stage.wait(WINNER_S + 1), language=language)
    expect(inspection.page.locator(".plaque")).to_have_count(4)
    inspection.look("records")

    inspection = Inspection(next_evening(stage).join(host), language=language)
    stage.join(*WATCHERS, watch=True).must(host, "cushion", player=stage.id_of(host), on=True)
    for seats in (3, 6, 9, 12):
        stage.join(*WIDEST[:seats])
        inspection.look(f"{seats} seats")
    inspection.page.locator(".tv-icons button").last.click()
    inspection.page.locator(".tv-person").first.click()
    assert inspection.faults + inspection.page.evaluate(BOXES) == []
