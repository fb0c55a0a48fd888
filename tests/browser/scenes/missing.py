from tests.browser.scenes import scene
from tests.browser.stage import PHONE, SMALL_PHONE


@scene
def missing_table(stage):
    return stage.open("/t/KQZM", SMALL_PHONE)


@scene
def missing_game(stage):
    return stage.open("/games/unheard-of", PHONE, language="fr")


@scene
def missing_page(stage):
    return stage.open("/nowhere")
