"""The recap's slides, a phone's own figures, the replay and the history."""

from random import Random

from tests.browser.scenes import scene
from tests.browser.stage import PHONE, SMALL_PHONE, TV

WINNER_S = 8
# Seconds into a full recap at which each slide has finished arriving.
SLIDES = (3, 7.5, 12, 16.5, 21, 28)
OPENING, FIRST_MOMENT, SECOND_MOMENT, _, CHART, AWARDS = SLIDES
FRIENDS = ("Ana", "Ben", "Grandma", "Noor", "Kenji")
LONGEST = [*("W" * 15 + letter for letter in "ABCDEFGHJK"), "漢" * 16, "🦊" * 16]


def short_story(stage):
    """The game of the same name in tests/game/stories.py, which says what happens in it."""
    stage.join("Fox", "Bear", "Hare")
    stage.deal("AS 5H 5D 7H 9C KS", "2S 2H 5S 8D JC", "4C 6H 6D 9H TC QS")
    stage.turn("AS 9C").turn("2S 2H", challenger="Hare").turn("9H TC QS")
    return stage.turn("KS", challenger="Bear").turn("5S").turn("6H 6D").turn("7H").turn("8D JC")


def whole_game(stage, names=FRIENDS):
    """People who play true if they can, sometimes add a card, and challenge on a whim."""
    whim = Random(4)
    stage.join(*names).deal()
    while (view := stage.view())["phase"] != "over":
        player, rank = view["seats"][view["to_play"]]["name"], view["ranks"][0]
        hand = stage.view(player)["you"]["hand"]
        true = [card for card in hand if card[0] == rank]
        false = [card for card in hand if card[0] != rank]
        stage.play(" ".join(true + false[: whim.choice((0, 0, 1, 2) if true else (1, 1, 2))]))
        if whim.random() < 0.25:
            stage.challenge(whim.choice([name for name in names if name != player]))
            stage.wait(view["rules"]["reveal_s"])
        else:
            stage.move_on()
    return stage


def hold_time(page):
    """The page's clock stands still, so that only the table's moves the recap on."""
    page.add_init_script("performance.now = () => 0")


def move_time(stage, seconds):
    """Time passes at the table, and someone looks in, so that every page gets a new view."""
    stage.wait(seconds).join("Passer-by", watch=True).must("Passer-by", "leave")


def stop_timers(page):
    """The page's timers fire only when `page.clock` is run."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def recap_at(stage, seconds, size=TV, **options):
    return stage.wait(WINNER_S + seconds).tv(size, prepare=hold_time, **options)


def replay_of(stage, size=TV, **options):
    page = stage.open(f"/games/{stage.view()['game']}", size, **options)
    page.get_by_role("slider").wait_for()
    return page


def history_of(stage, size=TV, **options):
    page = stage.open("/history", size, **options)
    page.wait_for_selector(".games, .notice")
    return page


def many_games(stage, count):
    """After `short_story`, Fox wins each with a single card."""
    for _ in range(count):
        stage.deal("AS", "2S", "3S").play("AS").allow("Bear", "Hare")
    return stage


@scene
def recap_opening(stage):
    return recap_at(whole_game(stage), OPENING)


@scene
def recap_wrong_call(stage):
    return recap_at(short_story(stage), FIRST_MOMENT)


@scene
def recap_boldest_lie(stage):
    return recap_at(short_story(stage), SECOND_MOMENT)


@scene
def recap_caught_lie(stage):
    stage.join("Fox", "Bear", "Hare").deal("AS 9H 9D", "2S", "3S")
    stage.turn("AS 9H 9D", challenger="Hare").turn("2S")
    return recap_at(stage, 10)


def payback_story(stage):
    """Bear's lie is caught with eight cards in the pile, and Hare then goes out."""
    stage.join("Fox", "Bear", "Hare").must("Fox", "rules", preset="payback")
    stage.deal("7S 7H 7D 7C 5S", "2S 3H 9D KC 4S", "QS QH QD")
    stage.turn("7S 7H 7D 7C", "7").turn("2S 3H 9D KC", "8", challenger="Hare")
    return stage.turn(stage.view("Hare")["you"]["hand"][0], "Q")


@scene
def recap_payback(stage):
    return recap_at(payback_story(stage), FIRST_MOMENT)


@scene
def recap_chart(stage):
    return recap_at(whole_game(stage), CHART)


@scene
def recap_awards(stage):
    return recap_at(whole_game(stage), AWARDS)


@scene
def recap_own_figures(stage):
    return short_story(stage).wait(WINNER_S + AWARDS).phone("Hare", prepare=hold_time)


@scene
def replay_lie(stage):
    page = replay_of(whole_game(stage))
    for _ in range(4):
        page.get_by_role("button", name="Next lie").click()
    return page


@scene
def replay_challenge_on_a_phone(stage):
    page = replay_of(short_story(stage), PHONE)
    page.get_by_role("slider").fill("6")
    return page


@scene
def history_deleting_on_a_phone(stage):
    page = history_of(short_story(stage), SMALL_PHONE, local=True)
    page.get_by_role("button", name="Delete the history").click()
    return page


@scene
def history_empty(stage):
    return history_of(stage)
