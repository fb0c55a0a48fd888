"""The routes to the household's members."""

import pytest

from tests.web.test_routes import bearer


@pytest.fixture
def bear(evening, phone):
    """The path of a member whose name is markup."""
    evening.join("Fox", "<b>Bear", "Hare").deal().end()
    (row,) = (each for each in phone.get("/history.json").json["players"] if "Bear" in each["name"])
    return f"/members/{row['id']}"


def test_a_members_card_is_for_anyone_to_read(phone, bear):
    card = phone.get(f"{bear}.json").json
    assert (card["name"], card["games"]) == ("<b>Bear", 1)


def test_the_names_on_offer_are_of_those_who_are_not_here(evening, phone, bear):
    evening.must("Hare", "leave")
    (hare,) = phone.get("/members").json["members"]
    assert (hare["name"], hare["character"]) == ("Hare", "hare")
    assert evening.must("new phone", "join", member=hare["id"]).view()["seats"][2]["name"] == "Hare"


def test_a_name_finds_those_whose_own_differs_at_most_in_accents(evening, phone):
    evening.join("Zoë", "Zoe", "Łukasz", "Kai").deal().end()

    def found(name):
        answer = phone.get("/members", query_string={"name": name})
        return [each["name"] for each in answer.json["members"]]

    assert (found(" Zoe"), found("Zoë"), found("lukasz.")) == (
        ["Zoe", "Zoë"],
        ["Zoë", "Zoe"],
        ["Łukasz"],
    )
    assert found("Kal") == []


def test_only_the_owner_renames_and_merges(evening, phone, laptop, bear):
    fox = evening.view("Fox")["you"]["member"]
    assert phone.post(bear, json={"name": "Bear"}, headers=bearer("Fox")).status_code == 403
    assert laptop.post(bear, json={"name": "Bear"}).json == {"ok": True}
    replay = phone.get(f"/games/{evening.view()['game']}.json").json
    assert [each["name"] for each in replay["players"]] == ["Fox", "Bear", "Hare"]
    assert laptop.post(bear, json={"merge_into": fox}).json == {"ok": True}
    assert phone.get(f"/members/{fox}.json").json["games"] == 2


@pytest.mark.parametrize(
    ("body", "code"),
    [
        *((each, "bad_command") for each in ("", "{}", "[]", '{"name": 1}', '{"nome": "A"}')),
        ('{"name": "A", "merge_into": "B"}', "bad_command"),
        ('{"name": "\\ud800"}', "bad_command"),
        ('{"name": "fox"}', "name_taken"),
        ('{"merge_into": "nobody"}', "no_such_member"),
    ],
)
def test_a_bad_edit_is_explained(laptop, bear, body, code):
    before = laptop.get(f"{bear}.json").json
    assert laptop.post(bear, data=body).json["error"] == code
    assert laptop.get(f"{bear}.json").json == before


def test_only_the_owner_forgets_a_member(phone, laptop, bear):
    assert phone.delete(bear, headers=bearer("Fox")).status_code == 403
    assert laptop.delete(bear).json == {"ok": True}
    for answer in (phone.get(f"{bear}.json"), laptop.delete(bear)):
        assert (answer.status_code, answer.json["error"]) == (404, "no_such_member")


def test_every_member_can_be_reached_however_many_there_are(phone, bear):
    def listed(first):
        answer = phone.get(f"/history.json?players_from={first}").json
        return answer["players_from"], answer["players_total"], answer["players"]

    everyone = listed(0)[2]
    assert listed(2) == (2, 3, everyone[2:])
    assert listed(3) == listed(-1) == listed("many") == listed(10**30) == (0, 3, everyone)
