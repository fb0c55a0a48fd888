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
    assert phone.get("/members").json == {"members": [{"name": "Hare", "character": "hare"}]}


def test_whoever_may_delete_the_history_may_forget_a_member(phone, laptop, bear):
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
