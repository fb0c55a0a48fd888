"""The owner renames, merges and forgets members, and that shows in all that is past."""

from contextlib import closing

import pytest

from cheatparty.game.refusal import Refusal
from cheatparty.storage.database import NotSaved
from tests.household.conftest import Evenings


def past(evenings):
    """The names in the latest game's row and in its replay, and on the latest podium."""
    page = evenings.tables.archive.page(1)
    game = page["games"][0]
    dealt = evenings.tables.archive.log_of(game["id"])[0]
    assert [each.name for each in dealt.players] == [each["name"] for each in game["players"]]
    podium = [each["name"] for match in page["matches"][:1] for each in match["standings"]]
    return [each.name for each in dealt.players], podium


def won_by_hare(evenings):
    evenings.must("Fox", "match", games=2)
    for _ in range(2):
        evenings.deal("2S 3S", "4S 5S 6S", "AS", first=2).turn("AS")
    return evenings


def test_a_rename_shows_in_the_history_the_records_and_at_the_table(family):
    won_by_hare(family).tables.rename_member(family.card_id("Hare"), "  Harriet ")
    assert past(family) == (["Fox", "Bear", "Harriet"], ["Harriet", "Fox", "Bear"])
    view = family.restart().view()
    assert (view["house"]["champion"]["name"], family.records()["best_lie"][0]) == ("Harriet",) * 2
    assert (
        view["match"]["standings"][0]["name"] == view["result"]["players"][2]["name"] == "Harriet"
    )
    assert family.deal().end().rows().keys() == {"Fox", "Bear", "Harriet"}


@pytest.mark.parametrize(
    ("name", "code"), [("b e a r", "member_named"), ("Owl", "name_taken"), (" ", "name_blank")]
)
def test_a_rename_that_is_refused_changes_nothing(family, name, code):
    family.next_evening().join("Hare", "Owl")
    with pytest.raises(Refusal) as refusal:
        family.tables.rename_member(family.card_id("Hare"), name)
    assert (refusal.value.code, "Hare" in family.rows()) == (code, True)
    assert family.view()["seats"][0]["name"] == "Hare"


def test_a_merge_adds_up_the_cards_the_feuds_and_the_past(family):
    family.next_evening().join("Fox").must("Bear", "join", name="Bruin").join("Hare")
    family.deal("AS 5S 9S KS", "2S 6S TS QS", "3S 7S").play("5S").move("Bear", "challenge").end()
    bruin, bear = family.card_id("Bruin"), family.card_id("Bear")
    family.tables.merge_member(bruin, bear)
    card = family.card("Bear")
    assert (card["games"], card["challenges_right"], card["bests"]["right_calls"]) == (2, 3, 2)
    assert [(each["name"], each["count"]) for each in family.card("Fox")["caught_by"]] == [
        ("Bear", 3)
    ]
    assert (past(family)[0], family.view("Bear")["you"]["member"]) == (
        ["Fox", "Bear", "Hare"],
        bear,
    )
    assert family.deal().end().rows()["Bear"]["games"] == 3
    you = family.next_evening().must("Bear", "join", member=bruin).view("Bear")["you"]
    assert (you["member"], you["name"]) == (bear, "Bear")


def test_two_rivals_who_are_merged_have_no_feud_and_a_second_merge_keeps_the_first(family):
    fox, bear, hare = map(family.card_id, ("Fox", "Bear", "Hare"))
    family.tables.merge_member(bear, fox)
    assert (family.card("Fox")["catches"], family.records()["right_calls"]) == ([], ("Fox", 2))
    with pytest.raises(Refusal, match="into itself"):
        family.tables.merge_member(fox, bear)
    family.tables.merge_member(fox, hare)
    assert past(family)[0] == ["Hare"] * 3
    assert {name: row["games"] for name, row in family.deal().end().rows().items()} == {"Hare": 6}


def test_forgetting_a_member_takes_their_card_face_records_feuds_and_name(family):
    bear = won_by_hare(family).card_id("Bear")
    family.next_evening().tables.forget_member(bear)
    assert "Bear" not in family.rows()
    assert past(family) == (["Fox", "", "Hare"], ["Hare", "Fox", ""])
    assert family.records()["right_calls"] == ("Fox", 1)
    assert family.card("Fox")["catches"] == family.card("Fox")["caught_by"] == []
    assert family.join("Fox", "Zed", "Bear").view()["house"]["feud"] is None
    assert family.view()["seats"][1]["character"] == "bear"
    with pytest.raises(Refusal, match="Nobody in the household"):
        family.tables.forget_member(bear)


def test_a_champion_who_is_forgotten_at_the_table_starts_from_nothing(family):
    won_by_hare(family).next_evening().join("Fox", "Bear", "Hare")
    family.tables.forget_member(family.card_id("Hare"))
    house = family.deal("AS", "2S", "3S").turn("AS").view()["house"]
    assert (house["crowns"], house["last_evening"]["winners"]) == ([], [])
    assert family.rows()["Hare"]["games"] == 1


def test_a_forgotten_name_is_in_no_file_and_on_no_screen(tmp_path):
    with closing(Evenings(tmp_path)) as evenings:
        evenings.join("Rudeword", "Fox", "Bear", "Hare").must("Rudeword", "match", games=3)
        evenings.deal().end().must("Rudeword", "watch").deal("5S 6S", "2S 3S", "4S 7S").play("5S")
        evenings.move("Rudeword", "guess", lie=True).challenge("Bear").end()
        evenings.must("Rudeword", "sit").deal().end().must("Rudeword", "leave")
        evenings.tables.forget_member(evenings.card_id("Rudeword"))
        evenings.database.settle()
        assert "Rudeword" not in repr(evenings.view())
        files = [each for each in tmp_path.rglob("*") if each.is_file()]
        assert [each.name for each in files if b"udeword" in each.read_bytes()] == []


def test_forgetting_that_cannot_be_saved_does_not_happen(family):
    refuse = "BEGIN SELECT RAISE(FAIL, 'full'); END"
    family.database.sql.execute(f"CREATE TRIGGER full BEFORE UPDATE ON tables {refuse}")
    with pytest.raises(NotSaved):
        family.tables.forget_member(family.card_id("Bear"))
    assert family.view("Bear")["you"]["member"] == family.card_id("Bear")


def test_deleting_the_history_forgets_everyone(family):
    family.next_evening().tables.delete_history()
    assert not any(family.view()["house"].values())
    assert family.tables.household.expected() == []


@pytest.mark.parametrize(
    "damage",
    ["x'ff'", """replace(CAST(card AS TEXT), '"games":1', '"games":7')"""],
)
def test_a_damaged_card_is_set_aside_with_a_word_and_costs_only_that_card(family, caplog, damage):
    family.database.sql.execute(f"UPDATE members SET card = {damage} WHERE name = 'Hare'")
    assert family.restart().rows().keys() == {"Fox", "Bear"}
    assert (family.view()["set_aside"], "'Hare' was damaged" in caplog.text) == ("member", True)
    assert family.database.sql.execute("SELECT count(*) FROM set_aside").fetchone() == (1,)
    assert past(family)[0] == ["Fox", "Bear", "Hare"]
    assert family.wake("Fox").deal().end().rows()["Hare"]["games"] == 1
    assert family.restart().view()["set_aside"] is None


def test_damage_beside_a_card_is_mended_from_the_card(family):
    family.database.sql.execute("UPDATE members SET name = 'Hair', games = 0 WHERE name = 'Hare'")
    assert (family.restart().rows()["Hare"]["games"], family.view()["set_aside"]) == (1, None)


def test_a_changed_digit_in_the_records_is_not_served(family, caplog):
    records = family.records()
    changed = """replace(CAST(card AS TEXT), '"count":3', '"count":8')"""
    family.database.sql.execute(f"UPDATE house SET card = {changed}")
    assert (family.restart().records(), family.view()["set_aside"]) == (records, "member")
    assert "were damaged" in caplog.text
