"""A Showdown, on the TV and on phones. A rigged round is of queens, and each pie is in dish 0."""

from tests.browser.scenes import scene
from tests.browser.scenes.recap import WINNER_S
from tests.browser.scenes.tv import CROWD, still_tv
from tests.browser.stage import SMALL_PHONE

ANDROID = (360, 640)
HANDS = ["AS KH QS QD XX", "KS KD QH QC AH", "QD KH AD AC KC"]
PIE, EMPTY = 0, 1


def dealt(stage, seats, names=CROWD):
    stage.join(*names[:seats]).must(names[0], "rules", preset="showdown")
    return stage.deal(*(HANDS[seat % len(HANDS)] for seat in range(seats)))


def caught(stage, seats):
    """Maya has lied, and the reveal has just begun."""
    return dealt(stage, seats).play("AS QS").challenge("Grandpa Joe")


def lifted(stage, seats, dish):
    return caught(stage, seats).move_on().move("Maya", "lift", dish=dish)


def one_out(stage, seats):
    """Maya wears a pie, and the second round is dealt."""
    return lifted(stage, seats, PIE).move_on()


def any_play(stage, count=2):
    view = stage.view()
    hand = stage.view(view["seats"][view["to_play"]]["name"])["you"]["hand"]
    return stage.play(" ".join(hand[:count]))


def still_phone(stage, name, size=ANDROID, **options):
    """No time passes for it, so it shows the very instant that its view was sent."""
    stop = "performance.now = () => window.now || 0"
    page = stage.phone(name, size, prepare=lambda page: page.add_init_script(stop), **options)
    page.wait_for_selector(".game")
    return page


@scene
def tv_showdown_round(stage):
    return one_out(stage, 8).tv()


@scene
def tv_showdown_decision(stage):
    return any_play(one_out(stage, 12), 3).tv()


@scene
def tv_showdown_dishes(stage):
    return still_tv(caught(stage, 2).move_on())


@scene
def tv_showdown_splat(stage):
    return still_tv(lifted(stage, 4, PIE).wait(4.5))


@scene
def phone_showdown_decision(stage):
    return still_phone(dealt(stage, 4).play("AS QS"), "Grandpa Joe")


@scene
def phone_showdown_dishes(stage):
    return still_phone(caught(stage.without_tv(), 2).move_on(), "Maya", SMALL_PHONE)


@scene
def phone_showdown_splat(stage):
    return still_phone(lifted(stage.without_tv(), 4, PIE).wait(4.5), "Maya")


@scene
def phone_showdown_out(stage):
    return still_phone(any_play(one_out(stage, 8)), "Maya", SMALL_PHONE)


def played_out(stage, seats, seconds):
    """Stand-ins have played a whole Showdown, and its recap has run for so long."""
    return dealt(stage, seats).play_out().wait(WINNER_S + seconds)


@scene
def tv_showdown_recap(stage):
    return still_tv(played_out(stage, 4, 20), reduced_motion="reduce")


@scene
def phone_showdown_recap(stage):
    return played_out(stage.without_tv(), 8, 20).phone("Maya", ANDROID, reduced_motion="reduce")
