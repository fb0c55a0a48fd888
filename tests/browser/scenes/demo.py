"""The demonstration on the TV."""

from tests.browser.scenes import scene
from tests.browser.scenes.tv import FRIENDS, still_tv


def demo_at(stage, seconds, **rules):
    return still_tv(stage.join(*FRIENDS[:3]).rules(**rules).must("Maya", "demo").wait(seconds))


@scene
def tv_demo_lie(stage):
    return demo_at(stage, 8)


@scene
def tv_demo_caught(stage):
    return demo_at(stage, 19.5)


@scene
def tv_demo_proof(stage):
    return demo_at(stage, 35, preset="bluff")


@scene
def tv_demo_payback(stage):
    stage.join(*FRIENDS[:3]).must("Maya", "rules", preset="payback")
    return still_tv(stage.must("Maya", "demo").wait(23))
