"""What a28bad1 stored opens whole. format_3.sql was written by that version."""

import json
from contextlib import closing

import pytest

from cheatparty.storage.database import FILE_NAME
from cheatparty.story.plays import bare
from cheatparty.story.replay import replay_json
from tests.household.conftest import Evenings
from tests.storage.folders import holding
from tests.storage.released import opened, written_in

GAMES = [
    ("classic", ["Sam", "D'Arcy", "D’Arcy"], (1, 2)),
    ("classic", ["Fox", "Harriet", "Bear", "Sam"], (0, 1, 2, 3)),
    ("showdown", ["Fox", "Harriet", "Bear"], (1,)),
    ("classic", ["Fox", "Harriet", "Bear"], (2,)),
    ("showdown", ["Fox", "Harriet"], (1,)),
    ("payback", ["Fox", "Bear", "Harriet"], (0, 1, 2)),
    ("classic", ["Fox", "Bear", "Harriet"], (2,)),  # She was Hare then.
]


@pytest.fixture
def upgraded(tmp_path):
    with closing(Evenings(written_in(3, tmp_path))) as evening:
        yield evening.wake("Fox", "Bear", "Hare")


def names(players):
    return [each["name"] for each in players]


def test_its_history_and_replays_are_whole(upgraded):
    archive = upgraded.tables.archive
    games = archive.page(1)["games"]
    assert [(each["preset"], names(each["players"]), each["winners"]) for each in games] == GAMES
    for game, (_, players, winners) in zip(games, GAMES, strict=True):
        replay = json.loads(replay_json(bare(archive.log_of(game["id"]))))
        assert (names(replay["players"]), tuple(replay["winners"])) == (players, winners)
    (match,) = archive.page(1)["matches"]
    assert [(each["name"], each["points"]) for each in match["standings"]] == [
        ("Harriet", 8),
        ("Bear", 2),
        ("Fox", 2),
    ]


def test_its_cards_and_its_champion_are_as_they_were(upgraded):
    rows = upgraded.tables.archive.page(1)["players"]
    assert [(each["name"], each["games"], each["wins"], each["titles"]) for each in rows] == [
        *[("Harriet", 6, 5, 1), ("Fox", 6, 2, 0), ("Bear", 5, 3, 0)],
        *[("D'Arcy", 1, 1, 0), ("D’Arcy", 1, 1, 0), ("Sam", 1, 1, 0), ("Sam", 1, 0, 0)],
    ]
    view = upgraded.view()
    assert (view["house"]["crowns"], view["house"]["feud"]["count"]) == ([3], 4)
    assert view["set_aside"] is None


def test_its_game_goes_on_and_whoever_was_removed_from_it_gets_no_card(upgraded):
    view = upgraded.view("Hare")
    assert (view["claim"], view["you"]["hand"]) == (
        {"seat": 1, "rank": "2", "count": 1},
        ["2S", "TS"],
    )
    rows = upgraded.must("Fox", "resume").end().rows()
    assert (rows["Harriet"]["games"], "Crasher" in rows) == (7, False)
    assert upgraded.view()["match"]["played"] == 1


def test_those_who_had_played_that_evening_stay_their_members(upgraded):
    upgraded.must("Fox", "cancel").must("Bear", "join", name="Bruin")
    assert upgraded.view("Bear")["you"]["member"] == upgraded.card_id("Bear")


def test_a_former_name_finds_nobody(upgraded):
    assert upgraded.next_evening().on_a_new_phone("Hare").view["you"]["member"] is None


def sams_seats(archive):
    """Their names and members, in the history and then in the replays."""
    one, other, *_ = archive.page(1)["games"]
    listed = (one["players"][0], other["players"][3])
    dealt = (archive.log_of(one["id"])[0].players[0], archive.log_of(other["id"])[0].players[3])
    return {(each["name"], each.get("member")) for each in listed} | {
        (each.name, each.member) for each in dealt
    }


def test_a_name_that_two_members_had_is_tied_to_neither_and_goes_with_the_last(upgraded, tmp_path):
    tables = upgraded.next_evening().tables
    for sam in tables.archive.members.named("Sam"):
        assert sams_seats(tables.archive) == {("Sam", None)}
        tables.forget_member(sam.id)
    assert sams_seats(tables.archive) == {("", None)}
    upgraded.database.settle()
    assert holding(tmp_path, "Sam") == []


def test_such_a_name_goes_when_whoever_remains_has_another(upgraded):
    tables, bear = upgraded.next_evening().tables, upgraded.card_id("Bear")
    one, other = tables.archive.members.named("Sam")
    tables.rename_member(one.id, "Samira")
    tables.merge_member(other.id, bear)
    tables.forget_member(upgraded.card_id("Fox"))
    assert sams_seats(tables.archive) == {("Sam", None)}
    tables.forget_member(bear)
    assert sams_seats(tables.archive) == {("", None)}


def test_forgetting_reaches_old_games_and_former_names(upgraded, tmp_path):
    upgraded.next_evening().tables.forget_member(upgraded.card_id("Harriet"))
    upgraded.database.settle()
    archive = upgraded.tables.archive
    logs = repr([archive.log_of(each["id"]) for each in archive.page(1)["games"]]).encode()
    files = b"".join(each.read_bytes() for each in tmp_path.rglob("*") if each.is_file())
    assert [each for each in (b"Harriet", b"Hare", b"Owl") if each in logs + files] == []


@pytest.mark.parametrize(
    ("damage", "members"),
    [
        ("UPDATE members SET card = x'ff' WHERE name = 'Fox'", 6),
        ("UPDATE settings SET value = 'noon' WHERE name = 'house'", 7),
    ],
)
def test_what_was_damaged_already_is_set_aside_with_a_word(tmp_path, damage, members):
    with opened(written_in(3, tmp_path) / FILE_NAME) as sql:
        sql.execute(damage)
    with closing(Evenings(tmp_path)) as evening:
        page = evening.tables.archive.page(1)
        assert (evening.view()["set_aside"], page["players_total"]) == ("member", members)
        assert [names(each["players"]) for each in page["games"]] == [each[1] for each in GAMES]
