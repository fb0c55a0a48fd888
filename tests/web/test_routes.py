import re

import pytest

from cheatparty.web.invitation import Choice, qr_svg
from cheatparty.web.wifi import Wifi
from tests.evening import token_of


def bearer(name):
    return {"Authorization": f"Bearer {token_of(name)}"}


@pytest.mark.parametrize("path", ["/", "/tv", "/history"])
def test_a_page_is_never_cached_and_has_a_strict_policy(phone, path):
    response = phone.get(path)
    policy = response.headers["Content-Security-Policy"]
    assert (response.status_code, response.headers["Cache-Control"]) == (200, "no-store")
    assert re.match(r"default-src 'none'; script-src 'self' 'sha256-[\w+/=]+';", policy)
    assert not re.search(r"unsafe|\*|https?:", policy)


@pytest.mark.parametrize("path", ["/", "/health", "/socket.io/?EIO=4&transport=polling"])
@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.example"},
        {"Host": "127.0.0.1.elsewhere.example:8052"},
        {"Host": "[::1"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(phone, path, headers):
    assert phone.get(path, headers=headers).status_code == 403


@pytest.mark.parametrize(
    "host", ["192.168.1.20:8052", "[::1]:8052", "localhost", "laptop.LOCAL:80"]
)
def test_the_machines_own_names_are_served(phone, host):
    assert phone.get("/", headers={"Host": host, "Origin": f"http://{host}"}).status_code == 200


def test_another_table_has_its_own_pages_and_qr_code(phone):
    code = phone.post("/tables", json={}).json["table"]
    for path in (f"/t/{code}", f"/t/{code.lower()}/tv"):
        assert f'data-table="{code}"' in phone.get(path).text
    assert phone.get(f"/t/{code}/qr.svg").data == qr_svg(f"http://192.168.1.20:8052/t/{code}")


@pytest.mark.parametrize("path", ["/TV", "/tv/", "/T/MAIN", "/t/main/", "/T/Main/TV/"])
def test_an_address_that_was_typed_with_a_remote_is_found(phone, path):
    assert 'data-table="MAIN"' in phone.get(path).text


def test_an_unknown_code_gets_the_friendly_page(phone):
    response = phone.get("/t/<b>")
    assert (response.status_code, "missing/main.js" in response.text) == (404, True)


@pytest.mark.parametrize("body", [b"[", b"[]", b'{"size": 3}', b"\xff", b"[" * 5000])
def test_a_body_that_cannot_be_read_is_refused(phone, body):
    response = phone.post("/tables", data=body)
    assert (response.status_code, response.json["error"]) == (400, "bad_command")


def test_only_the_owner_sees_and_switches_addresses(phone, laptop):
    assert phone.get("/network").json["choices"] == []
    assert phone.post("/network", json={"address": "10.8.0.2"}).status_code == 403
    assert laptop.post("/network", json={"address": "10.9.9.9"}).status_code == 400
    assert len(laptop.post("/network", json={"address": "10.8.0.2"}).json["choices"]) == 2
    assert phone.get("/qr.svg").data == qr_svg("http://10.8.0.2:8052/")


def test_the_address_follows_a_change_of_network(laptop, adapters):
    laptop.post("/network", json={"address": "10.8.0.2"})
    adapters[:] = [Choice("172.20.10.2", "Hotspot")]
    assert laptop.get("/network").json["origin"] == "http://172.20.10.2:8052"


def test_the_wifi_code_can_be_set_and_cleared(laptop):
    wifi = {"name": 'Our;"Home"', "password": "1234a:b,c\\"}
    assert laptop.post("/network", json={"wifi": wifi}).json["wifi"] == 'Our;"Home"'
    assert laptop.get("/wifi.svg").data == qr_svg(r"WIFI:T:WPA;S:Our\;\"Home\";P:1234a\:b\,c\\;;")
    laptop.post("/network", json={"wifi": None})
    assert laptop.get("/wifi.svg").status_code == 404
    assert Wifi("Open").as_code() == "WIFI:T:nopass;S:Open;;"


def test_nothing_of_a_game_can_be_had_until_it_has_ended(evening, phone):
    evening.join("Fox", "Bear", "Hare").deal("AS 5S", "2S", "3S").turn("5S", challenger="Hare")
    game = evening.play("2S").view()["game"]
    assert [phone.get(f"/games/{game}{end}").status_code for end in ("", ".json")] == [404, 404]
    assert phone.get("/history.json").json["players"] == []
    evening.move_on()
    assert phone.get(f"/games/{game}").status_code == 200
    fields = ("turn", "seat", "rank", "cards", "lie", "challenger")
    plays = phone.get(f"/games/{game}.json").json["plays"]
    assert [[play[field] for field in fields] for play in plays] == [
        [1, 0, "A", ["5S"], True, 2],
        [2, 1, "2", ["2S"], False, None],
    ]


def test_history_is_paged_newest_first_with_all_time_figures(evening, phone):
    evening.join("Fox", "Bear", "Hare")
    games = []
    for _ in range(21):
        evening.deal("AS 5S", "9S", "3S").turn("5S", challenger="Hare").turn("9S")
        games.insert(0, evening.view()["game"])
    first, second = (phone.get(f"/history.json?page={page}").json for page in (1, 99))
    assert [game["id"] for game in first["games"] + second["games"]] == games
    assert (len(first["games"]), second["page"], second["total"]) == (20, 2, 21)
    counts = ("name", "games", "wins", "lies", "lies_through", "challenges", "challenges_right")
    assert [[player[count] for count in counts] for player in first["players"]] == [
        ["Bear", 21, 21, 21, 21, 0, 0],
        ["Fox", 21, 0, 21, 0, 0, 0],
        ["Hare", 21, 0, 0, 0, 21, 21],
    ]


def test_only_the_owner_deletes_the_history(evening, phone, laptop):
    game = evening.join("Fox", "Bear", "Hare").deal().end().view()["game"]
    evening.deal()
    for headers in ({}, bearer("Bear"), bearer("Fox")):
        assert not phone.get("/history.json", headers=headers).json["can_delete"]
        assert phone.delete("/history", headers=headers).status_code == 403
    assert laptop.delete("/history").status_code == 200
    assert phone.get(f"/games/{game}.json").status_code == 404
    assert phone.get("/history.json").json["players"] == []
    assert evening.restart().view()["phase"] == "play"
