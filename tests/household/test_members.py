"""Who is who, from one evening to the next."""

import pytest

from cheatparty.game.refusal import Refusal
from tests.evening import Device, token_of


def faces(evening):
    return {seat["name"]: seat["character"] for seat in evening.view()["seats"]}


def test_a_member_on_a_new_phone_gets_their_face_back_and_nothing_of_the_last_table(family):
    family.next_evening().join("Bear")
    you = family.on_a_new_phone("HARE").view["you"]
    assert (you["character"], you["host"], family.view()["score"]) == ("frog", False, [])


def test_newcomers_and_bots_are_given_faces_that_no_member_has(family):
    family.next_evening().join("Zed").add_bots(1).join("Fox")
    assert faces(family) == {"Zed": "hare", "Bolt": "hen", "Fox": "fox"}


def test_one_of_the_cast_gives_a_member_their_face(family):
    family.next_evening().join("Fox").must("Fox", "add_bot", who="lulu").join("Hare")
    assert (faces(family)["Hare"], len(set(faces(family).values()))) == ("frog", 3)


def test_a_guest_who_chose_a_face_keeps_it(family):
    family.next_evening().join("Zed").must("Zed", "character", character="frog").join("Hare")
    assert faces(family)["Zed"] == "frog" != faces(family)["Hare"]


def test_a_new_name_is_one_more_of_a_members_names(family):
    family.must("Hare", "join", name="Harriet")
    assert family.rows()["Harriet"]["wins"] == 1
    assert family.deal().end().rows().keys() == {"Fox", "Bear", "Harriet"}
    for name in ("Hare", "Harriet"):
        assert family.next_evening().on_a_new_phone(name).view["you"]["character"] == "frog"


def test_taking_an_absent_members_name_is_being_that_member(family):
    family.next_evening().join("Fox").add_bots(2).must("Fox", "join", name="Hare")
    family.must("Fox", "start").wait(10).must("Fox", "give_to_bot", player=family.id_of("Hare"))
    family.wait(10).must("Fox", "end")
    assert (family.rows()["Hare"]["games"], family.rows()["Fox"]["games"]) == (2, 1)


def test_a_name_that_is_another_members_does_not_become_ones_own(family):
    family.must("Hare", "join", name="Harriet").must("Bear", "join", name="Hare").deal().end()
    assert {name: row["games"] for name, row in family.rows().items()} == dict.fromkeys(
        ("Fox", "Bear", "Harriet"), 2
    )


def test_nobody_is_a_member_whom_another_token_is_tonight(family):
    elsewhere = family.on_a_new_phone("Hare", table=family.tables.open())
    assert elsewhere.view["you"]["character"] != "frog"


def test_a_member_who_moves_to_another_table_is_themselves_there(family):
    phone = Device(family.tables, token_of("Hare"), table=family.tables.open())
    phone.act("join", name="Hare", move=True)
    assert phone.view["you"]["character"] == "frog"


def test_someone_who_was_removed_is_not_expected_back(family):
    family.join("Zed").deal().must("Fox", "remove", player=family.id_of("Zed")).end()
    assert "Zed" not in [each.name for each in family.next_evening().tables.household.expected()]


def test_the_door_offers_the_names_of_members_who_are_not_here(family):
    family.next_evening().join("Bear")
    assert {each.name for each in family.tables.household.expected()} == {"Fox", "Hare"}


def test_a_cushion_is_remembered_and_caps_a_pickup(family):
    family.must("Fox", "cushion", player=family.id_of("Bear"), on=True)
    family.next_evening().join("Fox", "Bear", "Hare")
    assert [seat["cushion"] for seat in family.view()["seats"]] == [False, True, False]
    family.deal("AS AH AD AC 5S", "6S 7S", "3S").turn("AS AH AD AC").play("6S").challenge("Fox")
    assert (family.view()["reveal"]["taken"], family.view()["retired"]) == (3, 2)


def test_only_the_host_gives_a_cushion_to_a_person_and_between_games(family):
    bear, bot = family.id_of("Bear"), family.add_bots(1).id_of("Bolt")
    assert family.error("Bear", "cushion", player=bear, on=True) == "not_host"
    assert family.error("Fox", "cushion", player=bot, on=True) == "not_a_person"
    assert family.deal().error("Fox", "cushion", player=bear, on=True) == "in_game"


def test_forgetting_a_member_takes_their_card_face_records_and_feuds(family):
    bear = family.rows()["Bear"]["id"]
    family.next_evening().tables.forget_member(bear)
    assert "Bear" not in family.rows()
    assert family.records()["right_calls"] == ("Fox", 1)
    assert family.card("Fox")["catches"] == family.card("Fox")["caught_by"] == []
    assert family.join("Fox", "Zed", "Bear").view()["house"]["feud"] is None
    assert faces(family)["Zed"] == "bear"
    with pytest.raises(Refusal, match="Nobody in the household"):
        family.tables.forget_member(bear)


def test_someone_forgotten_at_the_table_starts_a_new_card(family):
    family.tables.forget_member(family.rows()["Bear"]["id"])
    assert family.deal().end().rows()["Bear"]["games"] == 1


def test_deleting_the_history_forgets_everyone(family):
    family.next_evening().tables.delete_history()
    nothing = {"champion": None, "crowned": None, "records": [], "last_evening": None, "feud": None}
    assert (family.view()["house"], family.tables.household.expected()) == (nothing, [])


def test_a_damaged_member_costs_only_that_member(family):
    family.database.sql.execute("UPDATE members SET card = x'ff' WHERE name = 'Hare'")
    assert family.next_evening().rows().keys() == {"Fox", "Bear"}
    assert family.join("Fox", "Bear", "Hare").deal().end().rows()["Hare"]["games"] == 1
