"""Who is who, from one evening to the next."""

import pytest

from tests.evening import Device, token_of

HARE = {"name": "Hare", "character": "frog"}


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


def test_a_borrowed_face_costs_its_owner_a_night_and_nobody_else_anything(family):
    before = {name: row["character"] for name, row in family.rows().items()}
    family.next_evening().join("Kid").must("Kid", "character", character="fox")
    family.join("Fox", "Bear", "Hare").deal().end()
    assert faces(family) == {"Kid": "fox", "Fox": "hare", "Bear": "bear", "Hare": "frog"}
    assert {name: family.rows()[name]["character"] for name in before} == before


def test_a_chosen_face_goes_on_the_card_once_they_have_played(family):
    family.next_evening().join("Fox", "Bear", "Hare").must("Fox", "character", character="owl")
    assert family.rows()["Fox"]["character"] == "fox"
    assert family.restart().wake("Fox").deal().end().rows()["Fox"]["character"] == "owl"
    assert family.must("Fox", "character", character="pig").rows()["Fox"]["character"] == "pig"


@pytest.mark.parametrize("first_name", ["Hare", "Zed"])
def test_a_slip_that_is_put_right_before_a_game_costs_nothing(family, first_name):
    card = family.card("Hare")
    family.next_evening().join("Fox", "Bear").must("Zoe", "join", name=first_name)
    family.must("Zoe", "join", name="Hare").must("Fox", "cushion", player=family.id_of("Hare"))
    you = family.join("Zoe").deal().end().view("Zoe")["you"]
    assert (family.card("Hare"), family.rows()["Zoe"]["games"]) == (card, 1)
    assert (you["character"], family.card("Zoe")["cushion"]) == ("hare", False)


def test_a_new_name_goes_on_the_card_with_a_game_and_the_old_one_finds_nobody(family):
    hare = family.card_id("Hare")
    assert "Hare" in family.must("Hare", "join", name="Harriet").rows()
    assert family.deal().end().card_id("Harriet") == hare
    assert family.next_evening().on_a_new_phone("Hare").view["you"]["member"] is None
    assert family.on_a_new_phone("harriet!").view["you"]["member"] == hare


@pytest.mark.parametrize("claim", [{}, {"new": True}])
def test_after_a_game_they_stay_that_member_under_any_name_and_at_any_table(family, claim):
    bear = family.card_id("Bear")
    family.must("Hare", "leave").must("Bear", "join", name="Hare", **claim).add_bots(1).deal().end()
    assert [family.rows()[each]["games"] for each in ("Bear", "Hare")] == [2, 1]
    there = Device(family.tables, token_of("Bear"), table=family.tables.open())
    there.act("join", name="Zed", move=True, **claim)
    assert there.view["you"]["member"] == bear


def test_a_visitor_who_shares_a_name_says_so_and_gets_a_card_of_their_own(family):
    card = family.card("Hare")
    family.next_evening().join("Fox", "Bear").join("Hare", new=True).must("Hare", "leave")
    visitor = family.join("Hare").deal().end().view("Hare")["you"]["member"]
    named = family.tables.archive.members.named("hare")
    assert {each.id: each.games for each in named} == {card["id"]: 1, visitor: 1}


def test_a_member_can_go_by_another_name_from_the_start_or_give_none(family):
    family.next_evening().must("Hare", "join", name="Mum", member=family.card_id("Hare"))
    family.must("Fox", "join", member=family.card_id("Fox"))
    family.must("Hare", "leave").must("Hare", "join", member=family.card_id("Hare"))
    assert faces(family) == {"Mum": "frog", "Fox": "fox"}


@pytest.mark.parametrize(
    ("claim", "code"),
    [
        ({}, "bad_command"),
        ({"name": "Zed", "member": "nobody"}, "no_such_member"),
        ({"name": "Zed", "member": ""}, "no_such_member"),
        ({"name": "Zed", "member": "bot steady bolt"}, "no_such_member"),
        ({"name": "Zed", "member": "nobody", "new": True}, "bad_command"),
    ],
)
def test_a_claim_that_makes_no_sense_is_refused(family, claim, code):
    assert family.add_bots(1).deal().end().error("Zed", "join", **claim) == code


def test_a_member_whose_phone_died_asks_for_their_place_or_is_themselves_elsewhere(family):
    hare = family.card_id("Hare")
    assert family.error("Zed", "join", name="Zed", member=hare) == "member_here"
    assert family.sleep("Hare").error("Zed", "join", name="Zed", member=hare) == "name_away"
    assert family.on_a_new_phone("Hare", table=family.tables.open()).view["you"]["member"] == hare


def standings(evening):
    return [(each["name"], each["points"]) for each in evening.view()["match"]["standings"]]


def test_a_member_who_leaves_and_is_added_to_a_shared_phone_keeps_their_points(family):
    family.must("Fox", "match", games=3).hare_wins()
    before = standings(family)
    family.must("Hare", "leave").on_a_new_phone("Hare", {"member": family.card_id("Hare")})
    assert (standings(family), family.view()["score"][0]["wins"]) == (before, 2)
    assert len(standings(family.deal().end().deal().end())) == 3


def test_points_that_were_claimed_by_mistake_go_back(family):
    family.must("Fox", "match", games=3).hare_wins().must("Hare", "leave")
    before = standings(family)
    family.must("Kid", "join", member=family.card_id("Hare")).restart().join("Kid")
    assert standings(family) == [*before, ("Kid", before[-1][1])]
    assert family.join("Hare").view()["score"] == [{"id": 3, **HARE, "bot": False, "wins": 2}]


def test_the_host_renames_a_guest_in_mid_game_and_they_stay_who_they_were(family):
    hare = family.deal().id_of("Hare")
    assert family.error("Bear", "rename", player=hare, name="Mum") == "not_host"
    assert family.sleep("Bear").error("Fox", "rename", player=hare, name="BEAR") == "name_taken"
    assert (
        family.must("Fox", "rename", player=hare, name=" Mum ").view("Hare")["you"]["name"] == "Mum"
    )
    assert "Mum" not in family.rows()
    result = family.end().view()["result"]
    assert result["players"][2]["name"] == result["recap"]["players"][2]["name"] == "Mum"
    assert (family.restart().view()["result"], family.rows()["Mum"]["games"]) == (result, 2)


def test_nobody_is_a_member_whom_another_token_is_tonight(family):
    elsewhere = family.on_a_new_phone("Hare", table=family.tables.open())
    assert elsewhere.view["you"]["character"] != "frog"


def test_a_member_who_moves_to_another_table_is_themselves_there(family):
    phone = Device(family.tables, token_of("Hare"), table=family.tables.open())
    phone.act("join", name="Hare", move=True)
    assert phone.view["you"]["character"] == "frog"


def test_a_gatecrasher_who_is_removed_gets_no_card_and_no_congratulations(family):
    family.join("Zed").deal("2S", "3S", "4S", "AS", first=3).play("AS")
    view = family.must("Fox", "remove", player=family.id_of("Zed")).move_on().view()
    assert [view["result"]["players"][each]["name"] for each in view["winners"]] == ["Bolt"]
    assert "Zed" not in repr([view, family.tables.archive.page(1), family.log_of(view["game"])])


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
