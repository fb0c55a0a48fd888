"""What the screens say about getting in is what works."""

import pytest

from cheatparty.web.app import create_app
from cheatparty.web.invitation import Invitation, Survey, qr_svg


def set_wifi(laptop, **wifi):
    return laptop.post("/network", json={"wifi": wifi}).json


def free(count):
    return {"places_free": count}


def test_the_open_tables_are_listed_with_the_main_one_first(trio, phone):
    code = phone.post("/tables", json={}).json["table"]
    assert phone.get("/tables").json["tables"] == [
        {"table": "MAIN", "host": "Fox", "people": 3, "phase": "play"} | free(9),
        {"table": code, "host": None, "people": 0, "phase": "lobby"} | free(12),
    ]


def test_editing_only_the_wifi_name_keeps_the_password_and_a_blank_one_changes_nothing(laptop):
    set_wifi(laptop, name="Hmoe", password="open sesame")
    assert set_wifi(laptop, name="Home")["wifi_locked"]
    assert set_wifi(laptop, name="  ")["error"] == "bad_command"
    assert laptop.get("/wifi.svg").data == qr_svg("WIFI:T:WPA;S:Home;P:open sesame;;")
    assert not set_wifi(laptop, name="Home", password="")["wifi_locked"]


def test_another_screen_can_tell_that_the_password_was_corrected(laptop, phone):
    first = set_wifi(laptop, name="Home", password="open seasme")["revision"]
    assert phone.get("/network").json["revision"] == first
    set_wifi(laptop, name="Home", password="open sesame")
    assert phone.get("/network").json["revision"] != first


def test_the_chosen_address_outlasts_a_restart(trio, laptop, adapters, assets):
    laptop.post("/network", json={"address": "10.8.0.2"})
    invitation = Invitation(lambda: Survey(tuple(adapters)), 8052)
    app = create_app(trio.restart().tables, invitation, [], assets, "key")
    assert app.test_client().get("/network").json["origin"] == "http://10.8.0.2:8052"


def test_a_damaged_game_is_skipped_and_counted_and_its_replay_says_so(trio, phone):
    first, second = trio.end().view()["game"], trio.deal().end().view()["game"]
    trio.database.sql.execute("UPDATE games SET summary = '{' WHERE number = 1")
    trio.database.sql.execute("UPDATE logs SET events = x'00' WHERE game = ?", (first,))
    history = phone.get("/history.json").json
    assert ([game["id"] for game in history["games"]], history["damaged"]) == ([second], 1)
    assert phone.get(f"/games/{first}.json").json["error"] == "damaged_game"


@pytest.mark.parametrize(
    ("wifi", "code"),
    [
        ({"password": "", "hidden": True}, "WIFI:T:nopass;S:Home;H:true;;"),
        ({"password": "12345678", "wpa3": True}, "WIFI:T:SAE;S:Home;P:12345678;;"),
        ({"password": "aF" * 32}, f"WIFI:T:WPA;S:Home;P:{'aF' * 32};;"),
    ],
)
def test_a_hidden_or_wpa3_network_has_its_own_code_which_an_edit_keeps(laptop, wifi, code):
    set_wifi(laptop, name="Hmoe", **wifi)
    set_wifi(laptop, name="Home")
    assert laptop.get("/wifi.svg").data == qr_svg(code)


@pytest.mark.parametrize(
    ("wifi", "field"),
    [
        ({"name": "é" * 17}, "name"),
        ({"password": "abc"}, "password"),
        ({"password": "g" * 64}, "password"),
        ({"password": "a" * 64, "wpa3": True}, "password"),
        ({"password": "", "wpa3": True}, "password"),
    ],
)
def test_a_wifi_that_cannot_exist_is_refused_and_nothing_changes(laptop, wifi, field):
    before = laptop.get("/network").json
    change = {"address": "10.8.0.2", "wifi": {"name": "Home"} | wifi}
    assert laptop.post("/network", json=change).json["details"] == {"field": field}
    assert laptop.get("/network").json == before
