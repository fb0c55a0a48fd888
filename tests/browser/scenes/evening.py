"""What runs an evening for its host: the young, playing alone, last orders and a fresh start."""

from tests.browser.scenes import scene
from tests.browser.scenes.match import whole_match, won_by
from tests.browser.scenes.phone import (
    ANDROID,
    HANDS,
    TRIO,
    dealt,
    sharing,
    showing,
    time_stands_still,
)

EIGHT = (*TRIO, "Grandmother", "Tom", "Priya", "Bartholomew", "Ann")


@scene
def phone_lobby_anyone_young(stage):
    stage.join("Mum", "Dad", "Gran", "Tilly")
    return stage.must("Mum", "young", player=stage.id_of("Tilly")).phone("Mum", ANDROID)


@scene
def phone_lobby_harder_table(stage):
    stage.join("Fox").rig("AS", "2S 3S", "4S 5S").must("Fox", "start", cast=["pip", "lulu"])
    return stage.play("AS").wait(60).phone("Fox")


@scene
def phone_game_last_orders(stage):
    return dealt(stage).must("Fox", "here").wait(700).phone("Fox")


@scene
def phone_join_abandoned(stage):
    return dealt(stage).restart(after_s=3600).phone()


@scene
def phone_no_tv_big_face(stage):
    page = stage.without_tv().join(*TRIO).deal(*HANDS, first=2).play("4C").phone("Fox")
    stage.must("Hare", "react", reaction="gasp")
    page.wait_for_selector(".tell")
    return page


@scene
def phone_no_tv_deep_hand(stage):
    deep = "AS AH 2S 2H 2D 3S 4S 4H 5S 6S 6H 6D 7S 8S 9S TS JS QS KS KH"
    stage.without_tv().join(*TRIO).deal(deep, "3H 3D 5H", "4C 5C 7C", first=2).play("4C")
    page = stage.phone("Fox", ANDROID)
    stage.must("Hare", "react", reaction="gasp")
    page.wait_for_selector(".tell")
    return page


@scene
def phone_lobby_alone(stage):
    return stage.join("Fox").phone("Fox")


def final_dealt(stage, names=EIGHT):
    """The dishes have all been handed out."""
    stage.join(*names).must(names[0], "match", games=2, mix=True)
    return won_by(stage, 1).deal().wait(6)


@scene
def tv_final_handout(stage):
    return final_dealt(stage).tv(prepare=time_stands_still)


@scene
def phone_final_handout(stage):
    return final_dealt(stage).phone("Tom", ANDROID, prepare=time_stands_still)


def duel(stage):
    stage.join("Fox", "Bear").rules(preset="showdown").deal()
    return stage.lose_a_round("Fox", pie=True)


@scene
def tv_duel(stage):
    return duel(stage).tv()


@scene
def phone_duel(stage):
    return duel(stage.without_tv()).phone("Fox")


def brief_lesson(stage, preset, seconds):
    stage.join(*TRIO).deal().end().rules(preset=preset).must("Fox", "start", teach=True)
    return stage.wait(seconds).tv(prepare=time_stands_still)


@scene
def tv_demo_brief_showdown(stage):
    return brief_lesson(stage, "showdown", 10)


@scene
def tv_demo_brief_bluff(stage):
    return brief_lesson(stage, "bluff", 18)


@scene
def phone_no_tv_award(stage):
    whole_match(stage.without_tv()).wait(22)
    return showing(stage.phone("Leo", prepare=time_stands_still), ".match-award")


@scene
def phone_shared_big_face(stage):
    page = sharing(dealt(stage.without_tv()), "Bear", "Hare")
    stage.play("AS")
    return showing(page, ".spotlit")
