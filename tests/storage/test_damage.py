"""One damaged row costs its own game or table, which is kept in the file, and nothing else."""

from contextlib import closing

import pytest

from cheatparty.party.tables import MAIN
from cheatparty.storage.database import FILE_NAME
from cheatparty.storage.formats import FORMAT_VERSION as LATEST
from tests.evening import Evening
from tests.storage.released import files_in, opened, written_in

ITS_GAME = "json_extract(CAST(room AS TEXT), '$.game')"
IN_PLAY = f"game = (SELECT {ITS_GAME} FROM tables WHERE code = '{MAIN}')"


def the_row_with(text):
    return f"{IN_PLAY} AND version = (SELECT min(version) FROM moves WHERE {IN_PLAY} AND {text})"


def holding(event):
    return the_row_with(f"instr(CAST(events AS TEXT), '\"{event}\"')")


def in_the_room(old, new):
    edited = f"replace(CAST(room AS TEXT), '{old}', '{new}')"
    return f"UPDATE tables SET room = CAST({edited} AS BLOB) WHERE code = '{MAIN}'"


TO_THE_GAME = [
    f"UPDATE moves SET events = substr(events, 1, 20) WHERE {holding('Played')}",
    f"UPDATE moves SET events = substr(events, 1, 20) WHERE {holding('Dealt')}",
    f"DELETE FROM moves WHERE {holding('Played')}",
    f"DELETE FROM moves WHERE {holding('Dealt')}",
    f"DELETE FROM moves WHERE {IN_PLAY}",
]
TO_THE_TABLE = [
    f"UPDATE tables SET room = substr(room, 1, 200) WHERE code = '{MAIN}'",
    f"UPDATE tables SET room = '{{}}' WHERE code = '{MAIN}'",
    f"UPDATE tables SET active_at = 'noon' WHERE code = '{MAIN}'",
    in_the_room('"name":', '"nome":'),
]
SINCE_FORMAT_2 = [in_the_room('"playing"', '"playng"'), in_the_room('"place":1,', "")]


def stored(version, folder):
    if version < LATEST:
        return written_in(version, folder)
    Evening(written_in(2, folder)).close()
    return folder


def opened_after(damage, folder):
    with opened(folder / FILE_NAME) as sql:
        assert sql.execute(damage).rowcount
    return closing(Evening(folder))


def count(evening, rows):
    return evening.database.sql.execute(f"SELECT count(*) FROM {rows}").fetchone()[0]


@pytest.mark.parametrize("version", [1, 2, LATEST])
@pytest.mark.parametrize("damage", TO_THE_GAME)
def test_a_damaged_game_is_set_aside_and_its_players_keep_their_seats(
    tmp_path, caplog, version, damage
):
    with opened_after(damage, stored(version, tmp_path)) as evening:
        view = evening.wake("Fox").view("Fox")
        assert (view["phase"], view["set_aside"], view["you"]["seat"]) == ("lobby", "game", 0)
        assert view["seats"][0]["wins"] == 1
        assert "The game at table MAIN was damaged" in caplog.text
        moves = count(evening, "moves")
        assert evening.restart().view()["set_aside"] == "game"
        view = evening.deal().view()
        assert (view["set_aside"], view["turn"] > 12) == (None, True)
        assert count(evening.must("Fox", "cancel"), "moves") == moves


@pytest.mark.parametrize(
    ("version", "damage"),
    [(version, damage) for version in (1, 2, LATEST) for damage in TO_THE_TABLE]
    + [(version, damage) for version in (2, LATEST) for damage in SINCE_FORMAT_2],
)
def test_a_damaged_table_is_set_aside_and_everything_else_opens(tmp_path, caplog, version, damage):
    with opened_after(damage, stored(version, tmp_path)) as evening:
        assert (evening.view()["set_aside"], evening.view()["seats"]) == ("table", [])
        assert "Table MAIN was damaged" in caplog.text
        assert (count(evening, "set_aside"), count(evening, "moves") > 0) == (1, True)
        assert evening.tables.archive.page(1)["total"] == (1 if version == 1 else 3)
        assert len(list(evening.tables)) == (1 if version == 1 else 2)
        evening.tables.start_afresh()
        assert evening.join("Pig").add_bots(2).deal().view()["phase"] == "play"


@pytest.mark.parametrize(
    "damage",
    [
        f"DELETE FROM moves WHERE {holding('Challenged')}",
        f"DELETE FROM moves WHERE {holding('Allowed')}",
        "UPDATE moves SET events = CAST(replace(CAST(events AS TEXT), '9S', '9H') AS BLOB)",
    ],
)
def test_a_seal_shows_up_damage_that_would_still_make_a_game(tmp_path, damage):
    with opened_after(damage, stored(LATEST, tmp_path)) as evening:
        assert evening.view()["set_aside"] == "game"


def test_a_room_whose_hands_were_swapped_shows_nobody_a_hand(tmp_path):
    swapped = in_the_room('"dealt":[1,2,', '"dealt":[2,1,')
    with opened_after(swapped, stored(LATEST, tmp_path)) as evening:
        assert evening.wake("Fox").view("Fox")["you"] is None


@pytest.mark.parametrize(("version", "table"), [(1, "players"), (2, "totals")])
def test_a_name_that_is_no_text_costs_only_its_own_letter(tmp_path, version, table):
    damage = f"UPDATE {table} SET name = CAST(x'ff41' AS TEXT) WHERE rowid = 1"
    with opened_after(damage, stored(version, tmp_path)) as evening:
        names = {each["name"] for each in evening.tables.archive.page(1)["players"]}
        assert {"\ufffdA", "Hare"} <= names
        evening.tables.delete_history()
        assert evening.tables.archive.page(1)["players"] == []


def test_deleting_the_history_deletes_what_was_set_aside(tmp_path):
    with opened_after(TO_THE_TABLE[0], stored(LATEST, tmp_path)) as evening:
        evening.tables.delete_history()
    assert not any(b"Fox" in file.read_bytes() for file in files_in(tmp_path))


def test_a_match_does_not_name_games_that_were_deleted(evening):
    evening.join("Fox", "Bear", "Hare").must("Fox", "match", games=2).deal().end()
    evening.tables.delete_history()
    final = evening.deal().end().view()["game"]
    assert [match["games"] for match in evening.tables.archive.page(1)["matches"]] == [[final]]
