"""The duel, and a mixed match's final, where points buy dishes."""

import msgspec
import pytest

from cheatparty.game import dishes
from cheatparty.game.events import DishesLaid
from cheatparty.match.record import Match
from cheatparty.party.decisions.change import Change
from tests.commentary.listening import keys
from tests.game.script import players


def of_seats(evening, field):
    return [seat[field] for seat in evening.view()["seats"]]


def standings(evening, *fields):
    rows = evening.view()["match"]["standings"]
    return [tuple(row[field] for field in fields) for row in rows]


@pytest.mark.parametrize(
    ("points", "bought"),
    [
        ((0, 5, 9), (3, 4, 6)),
        ((9, 9, 4, 4, 0), (6, 6, 3, 3, 3)),
        ((9, 7, 7, 4, 1, 0), (6, 4, 4, 2, 2, 2)),
    ],
)
def test_points_buy_dishes_and_equal_points_get_the_better_number(points, bought):
    assert dishes.bought(players(len(points)), points).dishes == bought
    assert dishes.bought(players(len(points), cushioned=[0]), points).dishes[0] == bought[0] + 2


@pytest.fixture
def couple(evening):
    return evening.join("Fox", "Bear").rules(preset="showdown")


def test_a_duel_takes_three_pies_and_each_brings_new_dishes(couple):
    couple.must("Fox", "cushion", player=couple.id_of("Bear")).deal()
    couple.lose_a_round("Fox", pie=False).lose_a_round("Bear", pie=False)
    couple.lose_a_round("Fox", pie=True).restart().wake("Fox", "Bear").must("Fox", "resume")
    assert (of_seats(couple, "pies"), list(map(len, of_seats(couple, "dishes")))) == (
        [1, 0],
        [4, 5],
    )
    assert (couple.view()["recent"][-1]["wrong"], couple.view()["recent"][-1]["pie"]) == (0, True)
    couple.lose_a_round("Bear", pie=True).lose_a_round("Fox", pie=True)
    assert (of_seats(couple, "place"), len(of_seats(couple, "dishes")[1])) == ([None, None], 6)
    assert keys(couple)[-1].startswith("remark.fresh_dishes")
    result = couple.lose_a_round("Fox", pie=True).view()["result"]
    finishers = [(each["placed_by"], each["pies"]) for each in result["players"]]
    assert finishers == [("pied", 3), ("last_in", 1)]
    assert [each["out"] for each in result["recap"]["rounds"]] == [False] * 5 + [True]
    assert keys(couple)[-1].startswith("remark.duel_won")


def test_in_a_final_for_two_whoever_has_fewer_points_starts_a_pie_down(evening):
    evening.join("Fox", "Bear").must("Fox", "match", games=2, mix=True).deal()
    evening.lose_a_round("Bear", pie=True).must("Fox", "end")
    assert standings(evening, "name", "dishes", "pies") == [("Fox", 4, 0), ("Bear", 4, 1)]
    assert of_seats(evening.deal(), "pies") == [0, 1]
    evening.lose_a_round("Bear", pie=True).lose_a_round("Bear", pie=True)
    assert evening.view()["match"]["champions"] == [evening.id_of("Fox")]


def before_the_final(evening, games=4):
    """Fox has won every game, and Hare has been last."""
    evening.join("Fox", "Bear", "Hare").must("Fox", "match", games=games, mix=True)
    for _ in range(games - 1):
        evening.deal("AS", "2S 3S", "4S 5S 6S")
        evening.turn("AS", evening.view()["ranks"][0])
    return evening


def test_the_last_clean_face_is_the_champion_and_the_rest_go_by_points(evening):
    before_the_final(evening)
    assert standings(evening, "name", "dishes") == [("Fox", 6), ("Bear", 4), ("Hare", 3)]
    assert len(evening.view()["match"]["hopefuls"]) == 3
    showdown = evening.deal().view()["showdown"]
    assert (showdown["dishes"], showdown["handout_ms"]) == ([6, 4, 3], 8000)
    evening.lose_a_round("Fox", pie=True).lose_a_round("Bear", pie=True)
    assert standings(evening, "name", "points", "ahead_by") == [
        ("Hare", 8, "final"),
        ("Fox", 12, "points"),
        ("Bear", 5, None),
    ]
    (kept,) = evening.tables.archive.page(1)["matches"]
    assert [kept["standings"][each]["name"] for each in kept["champions"]] == ["Hare"]
    view = evening.view()
    assert (
        view["recap_ms_left"] == view["ending_ms"] == 35_000 + 5000 * len(view["match"]["awards"])
    )


def test_a_match_that_was_on_at_the_upgrade_ends_by_its_own_rules(evening):
    stored = msgspec.to_builtins(before_the_final(evening).table.scene.room.match)
    del stored["edition"]
    old = msgspec.json.decode(msgspec.json.encode(stored), type=Match)
    evening.table.run(lambda scene: Change(msgspec.structs.replace(scene.room, match=old)))
    assert evening.view()["match"]["hopefuls"] == [evening.id_of("Fox")]
    assert evening.deal().view()["showdown"]["dishes"] == [6, 6, 6]
    evening.lose_a_round("Fox", pie=True).lose_a_round("Bear", pie=True)
    assert evening.view()["match"]["champions"] == [evening.id_of("Fox")]


def test_dishes_that_were_stored_before_duels_take_one_pie():
    stored = b'{"is": "DishesLaid", "dishes": [6, 6], "pies": [0, 1], "secret": "s"}'
    assert msgspec.json.decode(stored, type=DishesLaid).pies_to_lose == 1


def test_someone_who_could_draw_level_and_win_the_tie_break_can_still_win(evening):
    evening.join("Fox", "Bear", "Hare").must("Fox", "match", games=4)
    evening.deal("AS", "2S 3S", "4S 5S").turn("AS").deal("AS", "2S 3S", "4S 5S").turn("AS")
    evening.deal("AS 2S", "3S 4S", "5S 6S").end()
    assert standings(evening, "points", "wins", "ahead_by") == [
        (8, 3, "points"),
        (0, 1, None),
        (0, 1, None),
    ]
    assert evening.view()["match"]["hopefuls"] == [evening.id_of("Fox")]
    evening.must("Fox", "match", games=0).must("Fox", "match", games=3)
    evening.deal("AS", "2S 3S", "4S 5S 6S").turn("AS").deal("AS", "2S 3S 7S", "4S 5S").turn("AS")
    assert len(evening.view()["match"]["hopefuls"]) == 3


def test_a_wrong_call_on_a_last_play_is_given_as_the_reason_for_a_place(evening):
    evening.join("Fox", "Bear", "Hare").must("Fox", "match", games=3)
    result = (
        evening.deal("AS AH AD", "2S", "4S 5S").turn("AS AH AD", challenger="Bear").view()["result"]
    )
    fields = ("place", "cards", "cards_counted", "placed_by")
    assert [tuple(each[field] for field in fields) for each in result["players"]] == [
        (1, 0, 0, "out"),
        (2, 4, 1, "cards_before_call"),
        (3, 2, 2, "cards"),
    ]
