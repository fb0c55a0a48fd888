"""What runs an evening for its host: the young, playing alone, last orders and a fresh start."""

from tests.browser.scenes import scene
from tests.browser.scenes.phone import ANDROID, HANDS, TRIO, dealt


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
def phone_lobby_alone(stage):
    return stage.join("Fox").phone("Fox")
