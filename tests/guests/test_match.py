"""Matches, with the points worked out by hand."""

import pytest

from cheatparty.guests import seating
from tests.evening import Evening

NAMES = ("Fox", "Bear", "Hare", "Owl")
SPARE = ("2S 2H 2D 2C", "3S 3H 3D 3C", "4S 4H 4D 4C", "5S 5H 5D 5C")


@pytest.fixture
def four(evening):
    return evening.join(*NAMES)


def match_of(evening, **length):
    return evening.must(evening.host, "match", **length)


def finished(evening, *sizes):
    """A game that leaves these hand sizes. The seat with none goes out on its first play."""
    hands = [" ".join(SPARE[seat].split()[:size]) or "AS" for seat, size in enumerate(sizes)]
    return evening.deal(*hands, first=sizes.index(0)).turn("AS")


def points(evening):
    return [(each["name"], each["points"]) for each in evening.view()["match"]["standings"]]


def named(evening, field):
    match = evening.view()["match"]
    return [each["name"] for each in match["standings"] if each["id"] in match[field]]


def test_without_a_match_there_is_none_in_the_view(trio):
    assert trio.end().view()["match"] is None


def test_a_match_begins_with_everyone_on_nothing(four):
    match = match_of(four, games=3).view()["match"]
    shown = [match[key] for key in ("games", "played", "ms_left", "final", "champions", "leaders")]
    assert shown == [3, 0, None, False, [], []]
    assert points(four) == [(name, 0) for name in NAMES]


@pytest.mark.parametrize(
    "length",
    [
        {},
        {"games": 1},
        {"games": 21},
        {"minutes": 9},
        {"minutes": 301},
        {"games": 3, "minutes": 30},
    ],
)
def test_a_bad_length_is_refused(four, length):
    assert four.error("Fox", "match", **length) == "bad_command"


def test_only_the_host_starts_one_and_only_between_games(four):
    assert four.error("Bear", "match", games=3) == "not_host"
    assert four.deal().error("Fox", "match", games=3) == "in_game"


def test_points_and_a_final_that_counts_double(four):
    finished(match_of(four, games=2), 0, 1, 3, 3)
    # Fox is ahead of three and out first. Hare and Owl tie, so neither is ahead of the other.
    assert points(four) == [("Fox", 3 + 2), ("Bear", 2), ("Hare", 0), ("Owl", 0)]
    assert (four.view()["match"]["final"], named(four, "champions")) == (True, [])
    finished(four, 3, 0, 1, 2)
    assert points(four) == [("Bear", 2 + 10), ("Fox", 5 + 0), ("Hare", 0 + 4), ("Owl", 0 + 2)]
    match = four.view()["match"]
    assert (match["played"], match["final"], named(four, "champions")) == (2, False, ["Bear"])
    bear = match["standings"][0]
    gained = {"ahead_of": 3, "out_first": True, "showdown": False, "doubled": True, "points": 10}
    assert bear["gained"] == gained
    assert (bear["before"], bear["place_before"], bear["place"]) == (2, 2, 1)


def test_a_tie_on_points_goes_to_more_wins(four):
    match_of(four, games=5)
    finished(finished(finished(four, 0, 1, 2, 3), 3, 1, 0, 2), 2, 1, 0, 3)
    # Fox has 5 + 0 + 1, with one win. Bear has 2 + 2 + 2, and was ahead of Fox in the latest.
    assert points(four) == [("Hare", 11), ("Fox", 6), ("Bear", 6), ("Owl", 1)]


def test_a_tie_on_wins_too_goes_to_the_latest_game_that_parts_them(four):
    match_of(four, games=5)
    finished(finished(finished(four, 0, 3, 1, 2), 3, 0, 1, 2), 2, 2, 0, 1)
    # Fox has 5 + 0 + 0 and Bear 0 + 5 + 0. The third game ties them, and Bear won the second.
    assert points(four) == [("Hare", 9), ("Bear", 5), ("Fox", 5), ("Owl", 4)]


def test_those_whom_nothing_parts_share_the_title(evening):
    match_of(evening.join(*NAMES[:3]), games=2)
    for _ in range(2):
        evening.deal("AS", "2S", "3S 3H").end()
    assert points(evening) == [("Fox", 1 + 2), ("Bear", 1 + 2), ("Hare", 0)]
    assert named(evening, "champions") == ["Fox", "Bear"]


@pytest.mark.parametrize(("games", "places"), [(3, [1, 2, 3, 4]), (0, [1, 4, 2, 3])])
def test_a_wrong_call_on_the_last_play_costs_no_place_in_a_match(four, games, places):
    match_of(four, games=games).deal("AS AH AD", "2S", "3S 3H", "4S 4H 4D")
    seats = four.turn("AS AH AD", challenger="Bear").view()["seats"]
    assert [(each["cards"], each["place"]) for each in seats] == list(
        zip([0, 4, 2, 3], places, strict=True)
    )
    if games:
        assert points(four) == [("Fox", 5), ("Bear", 2), ("Hare", 1), ("Owl", 0)]


def test_a_latecomer_starts_level_with_the_lowest(evening):
    match_of(evening.join(*NAMES[:3]), games=4)
    finished(finished(evening, 0, 1, 2), 2, 0, 1).join("Owl")
    assert points(evening) == [("Bear", 1 + 4), ("Fox", 4 + 0), ("Hare", 0 + 1), ("Owl", 1)]
    finished(evening, 1, 2, 3, 0)
    assert points(evening) == [("Owl", 1 + 5), ("Fox", 4 + 2), ("Bear", 5 + 1), ("Hare", 1)]


def test_points_follow_a_person_who_sits_out_leaves_and_comes_back_renamed(four):
    finished(match_of(four, games=4), 1, 0, 2, 3).must("Bear", "watch")
    assert points(finished(four, 0, 1, 2)) == [("Fox", 6), ("Bear", 5), ("Hare", 2), ("Owl", 0)]
    four.must("Bear", "leave").must("Pig", "join", name="Bear")
    assert [each["here"] for each in four.view()["match"]["standings"]][:2] == [True, False]
    assert [name for name, _ in points(four) if "Bear" in name] == ["Bear (1)", "Bear"]
    four.must("Bear", "join", name="Bruno")
    assert points(four) == [("Fox", 6), ("Bruno", 5), ("Hare", 2), ("Owl", 0), ("Bear", 0)]


def test_someone_removed_drops_out_and_a_new_bot_inherits_nothing(evening):
    match_of(evening.join(*NAMES[:3]).add_bots(1), games=3)
    evening.deal("AS 2S", "3S 4S 5S", "6S 7S 8S 9S", "TS").end()
    bot = evening.view()["match"]["standings"][0]
    assert (bot["bot"], bot["points"]) == (True, 3)
    evening.must("Fox", "remove", player=bot["id"]).add_bots(1)
    assert points(evening) == [("Fox", 2), ("Bear", 1), ("Hare", 0), (bot["name"], 0)]


@pytest.mark.parametrize("command", ["cancel", "end"])
def test_a_deal_that_comes_to_nothing_is_not_one_of_the_games(four, command):
    before = points(finished(match_of(four, games=2), 0, 1, 2, 3))
    four.join("Pig").deal().must("Fox", command).must("Pig", "leave")
    match = four.view()["match"]
    assert (match["played"], match["final"], points(four)) == (1, True, before)


def test_it_survives_a_restart_and_a_new_host(tmp_path):
    evening = match_of(Evening(tmp_path).join(*NAMES), games=2)
    before = finished(evening, 0, 1, 2, 3).view()["match"]
    assert evening.restart().view()["match"] == before
    evening.wake(*NAMES[1:]).wait(30)
    assert evening.host == "Bear"
    podium = finished(evening, 3, 2, 1, 0).view()["match"]
    assert named(evening, "champions") == ["Owl"]
    assert evening.restart().view()["match"] == podium
    evening.close()


def test_a_new_length_keeps_the_points_and_none_calls_it_off(four):
    before = points(finished(finished(match_of(four, games=3), 0, 1, 2, 3), 0, 1, 2, 3))
    assert four.error("Fox", "match", games=2) == "match_too_short"
    assert not match_of(four, games=5).view()["match"]["final"]
    assert points(four) == before
    assert match_of(four, games=0).view()["match"] is None


def test_the_final_shows_who_would_be_champion_if_it_ended_now(four):
    finished(match_of(four, games=2), 0, 1, 2, 3).deal("AS 5S 6S 7S", "2S 2H 2D", "3S 3H", "4S 4H")
    assert named(four.turn("AS"), "leaders") == ["Hare"]  # 1 + 4 ties Fox, and is the later win.
    assert named(four.play("2S 2H"), "leaders") == ["Hare"]  # An open play is still in the hand.
    assert named(four.move_on(), "leaders") == ["Bear"]  # 2 + 6.


def test_the_podium_stays_as_it_is_until_the_next_deal(four):
    finished(finished(match_of(four, games=2), 1, 0, 2, 3), 1, 0, 2, 3)
    before = points(four)
    four.must("Fox", "remove", player=four.id_of("Bear")).join("Pig")
    assert (points(four), named(four, "champions")) == (before, ["Bear"])
    assert four.deal().view()["match"] is None


def test_a_spotter_who_is_renamed_in_mid_game_gets_the_award_under_the_new_name(evening):
    match_of(evening.join(*NAMES[:3]).join("Pig", watch=True), games=2).deal().end()
    evening.deal("AS 7S", "2S 5H", "3S 4H").play("7S").move("Pig", "guess", lie=True)
    evening.challenge("Hare").must("Fox", "rename", player=evening.id_of("Pig"), name="Peggy")
    assert evening.view("Pig")["you"]["spotted"]["name"] == "Peggy"
    awards = evening.end().view()["match"]["awards"]
    assert [each["name"] for each in awards if each["kind"] == "spotter"] == ["Peggy"]


def test_awards_span_the_match_and_everyone_gets_a_true_line(evening):
    match_of(evening.join(*NAMES[:3]).join("Pig", watch=True), games=2)
    evening.deal("AS 7S 8S 9S", "2S 5H", "3S 4H 6H").turn("7S 8S 9S")
    evening.play("5H").move("Pig", "guess", lie=True).challenge("Hare").move_on()
    evening.turn("3S", challenger="Bear").turn("AS")
    evening.deal("AS 5S 6S", "2S", "3S 4H").turn("AS").turn("2S", challenger="Hare")
    match = evening.view()["match"]
    awards = {
        each["kind"]: (each["name"], each["other"], each["count"]) for each in match["awards"]
    }
    assert awards == {
        "best_lie": ("Fox", None, 3),
        "biggest_pickup": ("Bear", None, 4),
        "feud": ("Bear", "Hare", 3),
        "spotter": ("Pig", None, 1),
    }
    lines = {each["name"]: tuple(each["line"].values()) for each in match["standings"]}
    assert lines == {
        "Fox": ("smoothest", 2, 2),
        "Bear": ("brazen", 1, 1),
        "Hare": ("sharpest", 1, 2),
    }


def test_history_lists_the_match_with_its_games_and_counts_the_title(four):
    finished(four, 0, 1, 2, 3)
    finished(finished(match_of(four, games=2), 0, 1, 2, 3), 3, 0, 1, 2)
    page = four.tables.archive.page(1)
    final, first, single = page["games"]
    (match,) = page["matches"]
    assert (final["match"], first["match"], single["match"]) == (match["id"], match["id"], None)
    assert match["games"] == [first["id"], final["id"]]
    assert [match["standings"][each]["name"] for each in match["champions"]] == ["Bear"]
    assert {each["name"]: each["titles"] for each in page["players"] if each["titles"]} == {
        "Bear": 1
    }
    four.tables.delete_history()
    assert four.database.sql.execute("SELECT count(*) FROM matches").fetchone() == (0,)


def test_at_the_deadline_everyone_gets_one_more_turn_and_the_smallest_hand_wins(four):
    match_of(four, minutes=60).deal(*SPARE).turn("2S")
    assert four.view("Hare")["match"]["ms_left"] == pytest.approx(3_595_000, abs=500)
    assert not four.must("Fox", "pause").wait(3000).view()["match"]["final"]
    view = four.must("Fox", "resume").wait(590).view()
    assert (view["match"]["final"], view["last_lap"]) == (True, False)
    assert four.wait(10).view()["last_lap"]
    four.turn("3S 3H 3D").turn("4S").turn("5S 5H").turn("2H", challenger="Owl")
    # Fox is caught and picks up eight. Nobody went out, so there are no two points for that.
    assert points(four) == [("Bear", 3 * 2), ("Owl", 2 * 2), ("Hare", 1 * 2), ("Fox", 0)]
    assert (four.view()["result"]["how"], named(four, "champions")) == ("time", ["Bear"])


def test_the_final_is_announced_by_the_length_of_tonights_games(four):
    match_of(four, minutes=60)
    for _ in range(3):
        four.deal("AS", *SPARE[1:]).wait(110).turn("AS")
    while not four.must("Fox", "here").wait(5).view()["match"]["final"]:
        pass
    assert 120_000 <= four.view()["match"]["ms_left"] <= 240_000


def test_a_final_dealt_after_the_deadline_still_gets_three_minutes(four):
    match = match_of(four, minutes=10).wait(900).deal().view()["match"]
    assert (match["final"], match["ms_left"]) == (True, 180_000)


@pytest.mark.parametrize(("lapse_s", "left_s"), [(600, 3000), (86_400, 3600), (-86_400, 3600)])
def test_a_sleep_uses_up_the_evening_but_a_corrected_date_does_not(four, lapse_s, left_s):
    match_of(four, minutes=60).clock.lapse(lapse_s)
    assert four.must("Fox", "ping").view()["match"]["ms_left"] == left_s * 1000


def test_starting_with_a_wrong_date_never_makes_a_match_longer_than_was_asked(four):
    match_of(four, minutes=30).clock.lapse(-86_400)
    assert four.restart().wait(0).wake("Fox").view("Fox")["match"]["ms_left"] == 1_800_000
    four.clock.lapse(86_400)
    assert four.must("Fox", "ping").view()["match"]["ms_left"] == 1_800_000


def test_a_wrong_call_on_the_last_turn_of_a_last_lap_costs_no_place(four):
    match_of(four, minutes=10).deal(*SPARE[:3], "4S 5S 5H 5D").wait(601)
    four.turn("2S 2H 2D").turn("3S 3H").turn("4H").turn("4S", challenger="Fox")
    assert (four.view()["seats"][0]["cards"], named(four, "champions")) == (8, ["Fox"])


def test_a_final_from_which_everyone_was_removed_leaves_no_match(evening):
    match_of(evening.join("Fox", watch=True).add_bots(3), games=2).deal().end().deal()
    for seat in evening.view()["seats"]:
        evening.must("Fox", "remove", player=seat["id"])
    assert evening.end().restart().view()["match"] is None


def test_a_latecomers_arrival_moves_nobody_elses_arrow(evening):
    def arrows():
        standings = evening.view()["match"]["standings"]
        return {each["name"]: each["place_before"] - each["place"] for each in standings}

    evening.join("Fox", "Bear", "Hare").must("Fox", "match", games=4)
    evening.deal("AS", "2S 3S", "4S 5S 6S").turn("AS").deal("2S 3S", "4S 5S 6S", "AS", first=2)
    evening.turn("AS")
    before = arrows()
    evening.join("Owl")
    assert arrows() == before | {"Owl": 0}


def test_a_latecomers_line_counts_only_the_games_that_they_played(evening):
    match_of(evening.join(*NAMES[:3]), games=2).deal("5S 9S", "6S 6H", "7S 7H")
    evening.turn("5S").turn("6S").turn("7S").turn("9S").join("Owl")
    evening.deal("5S 5H", "6S 6H", "7S", "8S 8H").turn("5S").turn("6S").turn("7S")
    lines = {each["name"]: each["line"] for each in evening.view()["match"]["standings"]}
    assert lines["Owl"] == {"kind": "plays", "count": 0, "of": None}


def test_a_match_takes_only_so_many_and_anyone_else_may_watch(four, monkeypatch):
    monkeypatch.setattr(seating, "MAX_ENTRANTS", 5)
    finished(match_of(four, games=3), 0, 1, 2, 3).must("Owl", "leave").join("Pig")
    assert four.error("Hen", "join", name="Hen") == four.error("Fox", "add_bot") == "match_full"
    assert four.join("Hen", watch=True).error("Hen", "sit") == "match_full"
    assert len(points(four.join("Owl").deal())) == 5
