"""A match on the TV, from its lobby to its podium."""

from tests.browser.scenes import scene
from tests.browser.scenes.phone import ANDROID
from tests.browser.scenes.recap import WINNER_S, history_of
from tests.browser.scenes.tv import FRIENDS, HANDS, still_tv
from tests.browser.stage import SMALL_PHONE

# Seconds into the ceremony.
SECOND_PLACE, CHAMPION, AWARDS = 4, 8, 14


def won_by(stage, seat):
    """`seat` goes out on a lie. Of the rest, the earlier seats hold fewer cards."""
    count = len(stage.view()["seats"])
    hands = [" ".join(["9D", "9C", *["KH"] * (index % 5)]) for index in range(count)]
    hands[seat] = "QS QH"
    return stage.deal(*hands, first=seat).turn("QS QH", "A")


def after_two_games(stage, games=5, names=FRIENDS):
    stage.join(*names).must(names[0], "match", games=games)
    return won_by(won_by(stage, len(names) // 2), 1)


def whole_match(stage, names=FRIENDS):
    """Played out by stand-ins, so that it has every kind of award."""
    stage.join(*names).must(names[0], "match", games=2)
    return stage.deal().play_out().deal().play_out()


@scene
def tv_match_lobby(stage):
    return after_two_games(stage).must("Maya", "lobby").tv()


@scene
def tv_match_standings(stage):
    return after_two_games(stage).must("Maya", "skip_recap").tv(reduced_motion="reduce")


@scene
def tv_match_final_next(stage):
    return after_two_games(stage, 3).must("Maya", "skip_recap").tv(reduced_motion="reduce")


@scene
def tv_match_final(stage):
    return still_tv(after_two_games(stage, 3).deal(*HANDS).turn("AS AH").play("2S"))


def time_to_pick(stage, names=FRIENDS):
    """The first game of a mixed match is over, and the first seat has won it."""
    stage.join(*names).must(names[0], "match", games=3, mix=True)
    return won_by(stage, 0).must(names[0], "skip_recap")


def picker(stage):
    match = stage.view()["match"]
    return next(each["name"] for each in match["standings"] if each["id"] == match["picker"])


@scene
def tv_mix_picking(stage):
    return time_to_pick(stage).tv(reduced_motion="reduce")


@scene
def tv_mix_title_card(stage):
    return still_tv(time_to_pick(stage).deal())


@scene
def phone_mix_picking(stage):
    page = stage.phone(picker(time_to_pick(stage)), ANDROID)
    page.wait_for_selector('.picking [aria-disabled="false"]')
    return page


def ceremony_at(stage, seconds):
    return still_tv(whole_match(stage).wait(WINNER_S + seconds), reduced_motion="reduce")


@scene
def tv_match_second_place(stage):
    return ceremony_at(stage, SECOND_PLACE)


@scene
def tv_match_champion(stage):
    return ceremony_at(stage, CHAMPION)


@scene
def tv_match_awards(stage):
    return ceremony_at(stage, AWARDS)


@scene
def tv_match_lines(stage):
    whole_match(stage).wait(stage.view()["ending_ms"] / 1000 - 1)
    return still_tv(stage, reduced_motion="reduce")


@scene
def tv_match_over(stage):
    return ceremony_at(stage, 90)


@scene
def history_of_a_match(stage):
    won_by(won_by(after_two_games(stage, 3), 1), 0)
    return history_of(stage)


@scene
def history_of_a_match_on_a_phone(stage):
    return history_of(won_by(after_two_games(stage, 3), 1), SMALL_PHONE)


def tied_match(stage, hands):
    """Two games alike, each ended by the host after one play. The hands' sizes give the places."""
    stage.join(*FRIENDS[: len(hands)]).must("Maya", "match", games=2)
    for _ in range(2):
        stage.deal(*hands, first=0).turn("AS").end()
    return stage.must("Maya", "skip_recap")


@scene
def tv_match_tied_for_third(stage):
    return tied_match(stage, ["AS 2S", "2H 3H", "4H 5H 6H", "4D 5D 6D"]).tv(reduced_motion="reduce")


@scene
def phone_match_of_four_champions(stage):
    return tied_match(stage.without_tv(), ["AS 2S", "2H", "4H", "4D"]).phone("Maya", SMALL_PHONE)
