"""From a tap on Start to the deal: lessons, the young, and someone who is alone."""

import pytest

NAMES = ("Fox", "Bear", "Hare")


@pytest.fixture
def lobby(evening):
    return evening.join(*NAMES)


def start(evening, **fields):
    return evening.must(evening.host, "start", teach=True, **fields)


def skip(evening):
    return evening.must(evening.host, "demo", on=False)


def test_a_new_game_is_demonstrated_and_then_dealt_with_a_taught_lap(lobby):
    view = start(start(lobby).wait(40)).wake("Owl").view("Owl")
    assert (view["phase"], view["demo_ms"], view["votes"]) == ("lobby", 40_000, None)
    assert view["lesson"] == {"ms": 45_000, "differs": None, "then_deal": True}
    view = lobby.wait(5).view("Bear")
    assert (view["phase"], view["taught"], view["you"]["beginner"]) == ("play", True, True)
    view = start(lobby.end()).view("Bear")
    assert (view["phase"], view["taught"], view["you"]["beginner"]) == ("play", False, False)


def test_a_program_that_does_not_ask_for_teaching_is_dealt_at_once(lobby):
    assert (lobby.deal().view()["phase"], lobby.view()["taught"]) == ("play", False)


@pytest.mark.parametrize("teach", [True, False])
def test_undoing_the_deal_keeps_the_taught_lap_and_repeats_no_lesson(lobby, teach):
    view = skip(start(lobby)).must("Fox", "cancel").must("Fox", "start", teach=teach).view()
    assert (view["phase"], view["taught"]) == ("play", True)


def test_a_latecomer_is_taught_in_the_middle_of_a_match(lobby):
    lobby.must("Fox", "match", games=3).deal().end().join("Owl")
    assert start(lobby).view()["lesson"]["differs"] is None


@pytest.mark.parametrize(
    ("known", "new", "differs"),
    [
        ("classic", "payback", ["order", "max_cards", "payback", "pickup"]),
        ("british", "bluff", ["order", "passing", "jokers"]),
        ("payback", "showdown", ["game"]),
        ("showdown", "classic", ["order", "game"]),
    ],
)
def test_those_who_know_one_game_are_shown_what_differs_in_20_s(lobby, known, new, differs):
    lobby.rules(preset=known).deal().end().rules(preset=new)
    assert start(lobby).view()["lesson"]["differs"] == differs
    assert (lobby.wait(20).view()["preset"], lobby.view()["taught"]) == (new, True)


def test_a_novice_who_walks_in_on_a_brief_lesson_gets_the_whole_one(lobby):
    start(lobby.deal().end().rules(preset="payback")).wait(10).join("Owl")
    view = lobby.wait(0).view()
    assert (view["lesson"]["ms"], view["demo_ms"]) == (45_000, 0)


def test_a_change_of_game_changes_the_lesson(lobby):
    assert start(lobby).wait(30).rules(preset="showdown").wait(30).view()["demo"]
    assert lobby.wait(15).view()["round"] == 1


def test_a_lesson_waits_for_the_phones_after_a_restart(lobby):
    assert start(lobby).wait(30).restart().wait(100).view()["demo_ms"] == 0
    assert lobby.wake(*NAMES).wait(45).view()["taught"]


def test_too_few_are_told_before_the_lesson_and_not_dealt_after_it(lobby):
    view = start(lobby).must("Hare", "leave").wait(45).view()
    assert (view["phase"], view["demo"]) == ("lobby", False)
    assert lobby.rules(preset="bluff").error("Fox", "start", teach=True) == "too_few"


def test_a_vote_from_the_pages_teaches_too(lobby):
    lobby.wait(30).must("Bear", "vote", teach=True).must("Hare", "vote", teach=True)
    assert (lobby.view()["demo"], lobby.wait(45).view()["taught"]) == (True, True)


def test_after_a_lesson_that_was_asked_for_the_first_lap_has_no_hurry(lobby):
    assert skip(lobby.rules(turn_s=10).must("Fox", "demo")).view()["phase"] == "lobby"
    lobby.deal("AS 4S 7S", "2S 5S", "3S 6S")
    assert lobby.wait(29).view()["slow"] is None
    lobby.play("AS").move("Bear", "play_next", cards=["2S"])
    assert (lobby.view()["taught"], lobby.view()["ms_left"]) == (True, 10_000)
    view = lobby.wait(10.3).move_on().turn("3S").play("4S").view()
    assert (view["taught"], view["ms_left"]) == (False, 5000)
    assert not lobby.end().deal().view()["taught"]


def test_the_taught_lap_lasts_until_it_has_reached_everyone(lobby):
    lobby.rules(lead="winner").must("Fox", "demo").deal("AS 2S 3S 7S", "4S 8S", "5S 9S")
    for card in ("AS", "2S"):
        lobby.turn(card, challenger="Bear")
    assert lobby.turn("3S").turn("4S").view()["taught"]
    assert not lobby.turn("5S").view()["taught"]


def test_a_young_face_gets_a_cushion_and_the_table_the_family_pace(lobby):
    hare = lobby.id_of("Hare")
    view = lobby.must("Fox", "young", player=hare).view()
    assert (view["seats"][2]["cushion"], view["pace"]) == (True, "family")
    view = lobby.must("Fox", "young", player=hare, on=False).view()
    assert (view["seats"][2]["cushion"], view["pace"]) == (False, "normal")


def test_only_newcomers_are_asked_about_and_only_once(lobby):
    assert lobby.add_bots(1).view()["ask_young"] == list(map(lobby.id_of, NAMES))
    assert lobby.deal().must("Fox", "cancel").view()["ask_young"] == []
    assert lobby.deal().end().join("Owl").view()["ask_young"] == [lobby.id_of("Owl")]


def test_someone_alone_gets_the_cast_and_after_a_win_a_harder_one(evening):
    easiest = evening.join("Fox").view()["offer_cast"]
    start(start(evening.rig("AS", "2S 3S", "4S 5S"), cast=easiest), cast=easiest)
    assert [seat["who"] for seat in skip(evening).view()["seats"]] == [None, "pip", "lulu"]
    harder = evening.play("AS").wait(25).view()["offer_cast"]
    start(evening.rig("AS 2S 3S", "4S", "5S 6S"), cast=harder)
    assert [seat["who"] for seat in evening.view()["seats"]] == [None, "brutus", "bandit"]
    assert evening.end().view()["offer_cast"] == []


def test_a_cast_that_does_not_exist_changes_nothing(evening):
    assert evening.join("Fox").add_bots(2).error("Fox", "start", cast=["pip", "nobody"])
