"""What f302c2b stored opens whole. format_1.sql was written by that version."""

import json
from contextlib import closing

import pytest

from cheatparty.game.state import fold
from cheatparty.storage.database import FILE_NAME
from tests.evening import Evening
from tests.storage.released import dump, opened, written_in
from tests.story.stories import replay

BACKUP = "cheat-party.format-1.sqlite3"


@pytest.fixture
def folder(tmp_path):
    return written_in(1, tmp_path)


def edit_room(folder, edit):
    with opened(folder / FILE_NAME) as sql:
        room = json.loads(sql.execute("SELECT room FROM tables").fetchone()[0])
        edit(room)
        sql.execute("UPDATE tables SET room = ?", (json.dumps(room).encode(),))


def test_a_database_in_format_1_opens_whole(folder):
    with closing(Evening(folder)) as evening:
        view = evening.wake("Fox", "Owl").view("Fox")
        assert (view["preset"], view["claim"]) == ("bluff", {"seat": 2, "rank": "3", "count": 1})
        assert (view["you"]["hand"], view["you"]["allowed"]) == (["AS", "5S", "9S"], True)
        assert [seat["wins"] for seat in view["seats"]] == [1, 0, 0]
        assert view["requests"][0]["seat"] == 1
        assert evening.view("Owl")["you"]["spotted"]["right"] == 1
        history = evening.tables.archive.page(1)
        totals = [
            (row["name"], row["games"], row["wins"], row["lies"]) for row in history["players"]
        ]
        assert totals == [("Fox", 1, 1, 1), ("Bear", 1, 0, 0), ("Hare", 1, 0, 0)]
        log = evening.log_of(history["games"][0]["id"])
        assert (fold(log).retired, replay(log)["winners"]) == (("AS",), [0])


def test_its_open_window_can_be_called_and_the_game_played_to_its_end(folder):
    with closing(Evening(folder)) as evening:
        evening.wake("Fox", "Bear", "Hare").must("Fox", "resume").challenge("Bear").play_out()
        assert [row["games"] for row in evening.tables.archive.page(1)["players"]] == [2, 2, 2]


def test_a_result_on_show_is_still_on_show(folder):
    edit_room(folder, lambda room: room.update(game="be3e1ef2a4f0", paused_by=None))
    with closing(Evening(folder)) as evening:
        assert (evening.view()["phase"], evening.view()["winners"]) == ("over", [0])


@pytest.mark.parametrize(
    ("flags", "standing"),
    [
        ({}, "playing"),
        ({"wants_seat": False}, "rising"),
        ({"level": "steady"}, "held"),
        ({"level": "steady", "wants_seat": False}, "benched"),
        ({"level": "steady", "leaving": True}, "left"),
        ({"level": "steady", "leaving": True, "token_hash": None}, "removed"),
        ({"level": "shark", "token_hash": None}, "bot"),
    ],
)
def test_each_mix_of_flags_becomes_its_standing(folder, flags, standing):
    def edit(room):
        flagged = room["seats"][2] | flags
        room["seats"][2] = {key: value for key, value in flagged.items() if value is not None}

    edit_room(folder, edit)
    with closing(Evening(folder)) as evening:
        seat = evening.view()["seats"][2]
        assert (seat["standing"], seat["level"]) == (standing, flags.get("level"))


def test_someone_who_was_out_of_the_room_gets_their_wins_back(folder):
    edit_room(folder, lambda room: room["wins"].update(Hen=2))
    with closing(Evening(folder)) as evening:
        score = evening.join("Hen").view()["score"]
        assert [(each["name"], each["wins"]) for each in score] == [("Hen", 2), ("Fox", 1)]


def test_rows_for_one_name_are_added_together(folder):
    with opened(folder / FILE_NAME) as sql:
        sql.execute("INSERT INTO players VALUES ('fox', 0, 'fox', 3, 2, 0, 0, 0, 0)")
        sql.execute("INSERT INTO players VALUES ('Fox', 1, 'owl', 2, 0, 0, 0, 0, 0)")
    with closing(Evening(folder)) as evening:
        rows = evening.tables.archive.page(1)["players"][:2]
        assert [(row["bot"], row["games"], row["wins"]) for row in rows] == [(0, 4, 3), (1, 2, 0)]


def test_the_file_is_backed_up_first_until_the_history_is_deleted(folder):
    before = dump(folder / FILE_NAME)
    with closing(Evening(folder)) as evening:
        assert dump(folder / BACKUP) == before
        evening.tables.delete_history()
    assert not (folder / BACKUP).exists()
