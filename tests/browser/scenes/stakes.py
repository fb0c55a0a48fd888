"""A call whose cost is not the same for everyone."""

from tests.browser.scenes import scene
from tests.browser.scenes.tv import still_tv

NAMES = ("Maximilian", "Maximiliana", "Sam")
BIG = "2S 2H 2D 2C 3S 3H 3D 3C 4S 4H 4D 4C 5S 5H 5D 5C 6S 6H 6D 6C"


def child_may_call(stage, names=NAMES):
    """Sam has a cushion, and 22 cards lie on a table that plays with payback."""
    stage.join(*names).rules(payback=2)
    stage.must(names[0], "cushion", player=stage.view("Sam")["you"]["id"])
    hands = [f"{BIG} 9S", "7S 7H 9H 9D", *["8S 8H TS TH"] * (len(names) - 2)]
    return stage.deal(*hands).turn(BIG).play("7S 7H")


@scene
def tv_stakes_with_a_cushion(stage):
    return still_tv(child_may_call(stage, (*NAMES, *"ABCDEFGHI")))


@scene
def phone_stakes_with_a_cushion(stage):
    return child_may_call(stage).phone("Sam", (375, 553))
