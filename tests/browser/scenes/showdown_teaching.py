"""How a Showdown is taught: its demonstration, its coach and its rules."""

from tests.browser.scenes import scene
from tests.browser.scenes.demo import demo_at
from tests.browser.scenes.phone import TRIO, opening
from tests.browser.stage import SMALL_PHONE


def taught_showdown(stage):
    stage.join(*TRIO).rules(preset="showdown").must("Fox", "demo").must("Fox", "demo", on=False)
    return stage.deal("AS KH QS QD XX", "KS KD QH QC AH", "QD KH AD AC KC")


@scene
def tv_showdown_demo(stage):
    page = demo_at(stage, 39.5, preset="showdown")
    page.wait_for_selector(".demo-dish")
    return page


@scene
def phone_showdown_rules(stage):
    stage.join(*TRIO).rules(preset="showdown")
    page = opening(stage.phone("Bear", SMALL_PHONE), "Menu", "Rules")
    page.wait_for_selector("text=A pie in the face")
    return page
