"""The champion, the records, the feuds and the cards, all from games that have ended."""

from contextlib import closing

import pytest

from tests.evening import Device
from tests.household.conftest import Evenings
from tests.storage.released import written_in

HARE = {"name": "Hare", "character": "frog"}
RECORDS = {
    "best_lie": ("Hare", 3),
    "smuggled": ("Hare", 4),
    "right_calls": ("Bear", 2),
    "biggest_pickup": ("Fox", 4),
}


def test_whoever_won_most_on_the_last_evening_is_the_champion(family):
    assert family.view()["house"]["champion"] is None
    house = family.next_evening().view()["house"]
    assert (house["champion"], house["last_evening"]["winners"]) == (HARE, [HARE | {"wins": 1}])
    assert family.next_evening().view()["house"] == house


def test_the_crown_finds_the_champion_under_any_name(family):
    assert family.next_evening().join("Fox").view()["house"]["crowns"] == []
    house = family.must("Hare", "join", name="Queen", member=family.card_id("Hare")).view()["house"]
    assert house["champions"] == [HARE | {"id": family.card_id("Hare")}]
    assert house["crowns"] == [family.id_of("Queen")]


def test_a_shared_title_crowns_all_who_share_it_and_people_first(family):
    family.must("Fox", "match", games=2).add_bots(1)
    family.must("Fox", "order", players=[4, 1, 2, 3])
    for _ in range(2):
        family.deal("2S", "AS 3S", "4S 5S", "6S", first=1).play("AS").move_on().must("Fox", "end")
    house = family.view()["house"]
    assert [each["name"] for each in house["champions"]] == ["Fox", "Hare", "Bolt"]
    assert (house["crowns"], house["crowned"], house["champion"]["name"]) == ([1, 3, 4], 1, "Fox")


def test_those_who_tied_for_the_last_evening_are_all_its_champions(family):
    house = family.deal("AS", "2S", "3S").turn("AS").next_evening().view()["house"]
    assert [each["name"] for each in house["champions"]] == ["Fox", "Hare"]


def test_other_tables_learn_of_a_new_champion_at_once(family):
    tv = Device(family.tables, table=family.tables.open())
    family.must("Fox", "match", games=2).deal("AS", "2S", "3S").turn("AS")
    family.deal("AS", "2S", "3S").turn("AS")
    assert tv.view["house"]["champion"]["name"] == "Fox"


def test_only_a_worthy_feat_is_a_record():
    with closing(Evenings().join("Fox", "Bear", "Hare")) as evenings:
        assert evenings.hare_wins().records() == {"best_lie": ("Hare", 3)}


def test_the_lengths_of_games_that_ran_their_course_are_kept(family):
    family.deal("AS", "2S", "3S").wait(7).play("AS").allow("Bear", "Hare").deal().end()
    lengths = family.next_evening().table.scene.known.lengths
    assert [each.game for each in lengths] == ["classic"] * 2
    assert (lengths[0].seconds, lengths[0].modelled_s > 0) == (7, True)


def test_starting_afresh_ends_the_evening(family):
    family.tables.start_afresh()
    assert family.view()["house"]["champion"] == HARE


def test_the_latest_match_names_the_champion_at_once(family):
    family.must("Fox", "match", games=2)
    for _ in range(2):
        family.deal("AS", "2S", "3S").turn("AS")
    assert family.view()["house"]["champion"]["name"] == "Fox"
    assert family.card("Fox")["by_game"] == [
        {"game": "classic", "games": 3, "wins": 2, "titles": 1}
    ]


def test_a_first_game_sets_records_and_breaks_none(family):
    assert family.records() == RECORDS
    assert not any(each["broke"] for each in family.view()["house"]["records"])


def test_a_record_falls_only_once_its_game_is_over_and_is_news_until_the_next(family):
    family.deal("2S 3S 4S 5S AS", "2H 6S", "3H 7S").turn("2S 3S 4S 5S")
    assert family.records() == RECORDS
    fallen = [each for each in family.end().view()["house"]["records"] if each["broke"]]
    assert [(each["name"], each["count"], each["broke"]) for each in fallen] == [
        ("Fox", 4, {"name": "Hare", "count": 3})
    ]
    assert not any(each["broke"] for each in family.deal().view()["house"]["records"])


@pytest.mark.parametrize(("twos", "record"), [("2S 2H 2D", ("Fox", 5)), ("2S 2H", None)])
def test_a_comeback_is_the_most_that_a_winner_held_after_a_real_setback(family, twos, record):
    family.deal("5S", f"{twos} 6S", "3S 7S").turn("5S", challenger="Bear").turn(twos)
    family.turn("3S", challenger="Fox").turn(f"5S {twos} 3S")
    assert family.records().get("comeback") == record


def test_the_recap_the_match_and_the_house_agree_on_the_best_of_equal_lies(evening):
    evening.join("Fox", "Bear", "Hare").must("Fox", "match", games=2)
    evening.deal("5S 6S 7S 8S", "2H 5H 6H 7H", "5D 6D 7D 8D")
    view = evening.turn("5S 6S 7S").turn("5H 6H 7H").turn("5D 6D 7D").end().view()
    moments = view["result"]["recap"]["moments"]
    assert [each["seat"] for each in moments if each["kind"] == "boldest_lie"] == [1]
    view = evening.deal("AS 2S", "2H 3H", "3D 4D", first=0).turn("AS").end().view()
    for told in (view["house"]["records"], view["match"]["awards"]):
        assert [each["name"] for each in told if each["kind"] == "best_lie"] == ["Bear"]


def test_a_feud_shows_when_its_rivals_sit_down_together(family):
    assert family.next_evening().join("Fox", "Hare").view()["house"]["feud"] is None
    feud = family.join("Bear").view()["house"]["feud"]
    assert feud == {"name": "Bear", "other": "Fox", "count": 2, "back": 1}


def test_a_card_says_whom_they_catch_and_who_catches_them(family):
    card = family.card("Fox")
    assert (card["plays"], card["lies"], card["lies_through"]) == (2, 2, 0)
    assert [(each["name"], each["count"]) for each in card["catches"]] == [("Bear", 1)]
    assert [(each["name"], each["count"]) for each in card["caught_by"]] == [("Bear", 2)]


def test_a_card_counts_the_tells_that_were_seen_and_then_turned_over(family):
    family.must("Fox", "add_bot", who="pip").deal()
    seen = []
    tv = family.devices[None]
    while (view := family.view())["phase"] != "over":
        if view["phase"] == "challenge" and view["to_play"] == 3:
            has_gasped = any(each["reaction"] == "gasp" for each in tv.reactions)
            lie = family.challenge("Fox").view()["reveal"]["lie"]
            seen += [lie] * has_gasped
        elif view["phase"] == "play" and view["to_play"] < 3:
            hand = family.view(view["seats"][view["to_play"]]["name"])["you"]["hand"]
            family.play(hand[0])
        else:
            tv.reactions.clear()
            family.wait(0.25)
    tell = {"who": "pip", "games": 1, "reaction": "gasp", "plays": len(seen), "lies": sum(seen)}
    assert family.card("Fox")["tells"] == [tell]


def test_old_games_give_the_records_feuds_and_cards_that_they_would_today(family, tmp_path):
    """The first game in format_2.sql is `hare_wins`, and the second has one more catch."""
    family.deal("AS 5S", "2S 6S", "3S").turn("5S", challenger="Bear").turn("2S").turn("3S")
    with closing(Evenings(written_in(2, tmp_path))) as old:
        assert old.records() == family.records()
        assert old.card("Bear") | {"id": ""} == family.card("Bear") | {"id": ""}
        assert old.card("Hare")["by_game"] == [
            {"game": "classic", "games": 3, "wins": 2, "titles": 1}
        ]
        house = old.next_evening().join("Fox", "Bear").view()["house"]
        assert (house["champion"], house["feud"]["count"]) == (HARE, 3)
        assert house["last_evening"]["games"] == 3


def test_people_at_a_table_that_was_upgraded_are_their_members(tmp_path):
    with closing(Evenings(written_in(2, tmp_path))) as old:
        rows = old.wake("Fox", "Bear").must("Fox", "resume").end().rows()
        assert (rows["Fox"]["games"], rows["Bolt"]["games"], len(rows)) == (4, 2, 5)
