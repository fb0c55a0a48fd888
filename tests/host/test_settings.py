"""Flags and environment variables, the owner's key, the machine's names, and staying awake."""

import os
from pathlib import Path

import pytest
import requests
from click.testing import CliRunner

from cheatparty.host import cli, owner_key
from cheatparty.host.names import bookmark_name
from cheatparty.host.serve import Options
from cheatparty.storage.database import FILE_NAME
from cheatparty.web.address import Address, parse_address
from cheatparty.web.wifi import Wifi
from tests.evening import token_of
from tests.server import Server, command_after
from tests.storage.folders import backups_in, history_in, with_games


@pytest.fixture
def start(monkeypatch):
    """Gives the options that it would serve with, or else its error."""
    served = []
    monkeypatch.setattr(cli, "serve", served.append)

    def run(*arguments, **variables):
        named = {f"CHEAT_PARTY_{name}": value for name, value in variables.items()}
        result = CliRunner().invoke(cli.main, arguments, env=named, catch_exceptions=False)
        return result.stderr if result.exit_code else served.pop()

    return run


def test_every_flag_is_a_variable_and_the_flag_wins(start):
    variables = {
        "PORT": "81",
        "BIND": "127.0.0.1",
        "ADDRESS": "pi:82",
        "DATA": "~/games",
        "NO_BROWSER": "1",
        "FRESH": "yes",
        "RESTORE": __file__,
        "WIFI": "Our Home",
        "WIFI_PASSWORD": "open sesame",
        "WIFI_HIDDEN": "true",
        "WIFI_WPA3": "on",
    }
    assert {name.lower() for name in variables} | {"version"} == {x.name for x in cli.main.params}
    wifi, data = Wifi("Our Home", "open sesame", hidden=True, wpa3=True), Path.home() / "games"
    expected = Options(81, "127.0.0.1", Address("pi", 82), data, False, True, Path(__file__), wifi)
    assert start(**variables) == expected
    assert start("--port", "83", **variables).port == 83
    assert start(FRESH="0", NO_BROWSER="false", PORT="", ADDRESS="") == start()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PORT", "eighty"),
        ("BIND", "pi:80"),
        ("ADDRESS", "pi:0"),
        ("FRESH", "maybe"),
        ("RESTORE", "no such file"),
        ("DATA", __file__),
        ("WIFI", " "),
        ("WIFI_PASSWORD", "abc"),
    ],
)
def test_a_bad_variable_is_named(start, name, value):
    assert f"'CHEAT_PARTY_{name}'" in start(**{"WIFI": "Home", name: value})


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("192.168.1.20", "http://192.168.1.20:8052"),
        (" Pi.LAN:8640 ", "http://pi.lan:8640"),
        ("fd00::1", "http://[fd00::1]:8052"),
        ("[fd00::1]:81", "http://[fd00::1]:81"),
        ("http://pi", "http://pi"),
        ("HTTPS://Example.org:443/Cheat/", "https://example.org/Cheat"),
        ("https://example.org:8443//our/cheat", "https://example.org:8443/our/cheat"),
        ("pi.lan/cheat", "http://pi.lan/cheat"),
        ("http://küche.lan/süß", "http://xn--kche-0ra.lan/s%C3%BC%C3%9F"),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, url):
    assert parse_address(typed).url(8052) == url


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "http://",
        "ftp://pi",
        "pi:",
        "pi:0",
        "pi:65536",
        "pi:http",
        "pi lan",
        "pi..lan",
        "[::1",
        "192.168.1.300",
        "8052",
        "me@pi",
        "http://pi/?a",
        "http://pi/#a",
        "http://pi/../a",
        "pi;a",
    ],
)
def test_what_is_no_address_is_quoted_in_the_error(start, typed):
    assert f"{typed!r} is not an address" in start("--address", typed)


def test_the_key_is_private_and_lasts_until_its_file_is_deleted(tmp_path):
    key, path = owner_key.read_or_make(tmp_path), tmp_path / "owner.key"
    assert path.read_text().strip() == key
    assert os.name != "posix" or path.stat().st_mode & 0o777 == 0o600
    path.write_text(f"\ufeff{key}\r\n", "utf-8")
    assert owner_key.read_or_make(tmp_path) == key
    path.write_text("\n")
    second = owner_key.read_or_make(tmp_path)
    path.unlink()
    assert len({key, second, owner_key.read_or_make(tmp_path), ""}) == 4


@pytest.mark.slow
def test_a_family_moves_to_a_new_computer_and_only_the_key_makes_an_owner(tmp_path):
    games = history_in(with_games(tmp_path / "old", 2))[0]
    with Server(tmp_path / "old") as old:
        old.connect(token_of("Fox")).must("join", name="Fox")
        assert old.connect().act("lock")["error"] == "not_host"
        assert old.connect(key="wrong \ud800").refusal["error"] == "bad_auth"
        assert old.connect(key="wrong").act("lock")["error"] == "not_host"
        old.connect(key=old.key).must("lock")
        assert requests.get(f"{old.url}/backup").status_code == 403
        saved = requests.get(f"{old.url}/backup", headers=old.as_owner).content
    assert old.key.encode() not in saved
    (tmp_path / "saved").write_bytes(saved)
    with Server(tmp_path / "new", "--restore", tmp_path / "saved") as new:
        assert [x["id"] for x in requests.get(f"{new.url}/history.json").json()["games"]] == games
        assert requests.delete(f"{new.url}/history", headers=old.as_owner).status_code == 403
        assert requests.delete(f"{new.url}/history", headers=new.as_owner).ok
        assert backups_in(new.data) == []


@pytest.mark.slow
def test_a_variable_that_is_left_set_restores_its_backup_once(tmp_path):
    backup, data = with_games(tmp_path / "old", 2) / FILE_NAME, tmp_path / "new"
    service = {"env": os.environ | {"CHEAT_PARTY_RESTORE": str(backup)}}

    def total(server):
        return requests.get(f"{server.url}/history.json").json()["total"]

    with Server(data, **service) as server:
        assert total(server) == 2
        assert requests.delete(f"{server.url}/history", headers=server.as_owner).ok
    with Server(data, **service) as server:
        assert total(server) == 0
    with Server(data, "--restore", backup) as server:
        assert total(server) == 2


@pytest.mark.slow
def test_the_window_and_the_tv_are_told_of_a_fallback(tmp_path):
    (with_games(tmp_path, 1) / FILE_NAME).write_text("damaged")
    backups_in(tmp_path)[0].rename(tmp_path / "backups" / "cheat-party-2026-12-24.sqlite3")
    with Server(tmp_path) as server:
        assert "the backup of 2026-12-24 has been opened" in server.output
        assert requests.get(f"{server.url}/network").json()["fallback"] == {"backup": "2026-12-24"}


@pytest.mark.parametrize(
    ("hostname", "name"),
    [("Pi", "pi.local"), ("mac.fritz.box", "mac.local"), ("localhost", None), ("10.0.0.2", None)],
)
def test_a_machine_with_a_name_offers_it(hostname, name):
    assert bookmark_name(hostname) == name


SAYS_WHEN_AWAKE = command_after("""
import contextlib, os, types, wakepy
from cheatparty.host import serve
@contextlib.contextmanager
def presenting(on_fail):
    os.write(1, b"held\\n")
    yield types.SimpleNamespace(active=True)
    os.write(1, b"released\\n")
wakepy.keep.presenting, serve.CHECK_EVERY_S = presenting, 0.01""")


@pytest.mark.slow
def test_the_machine_is_kept_awake_only_while_a_screen_is_connected(tmp_path):
    with Server(tmp_path, command=SAYS_WHEN_AWAKE) as server:
        for _ in range(2):
            screen = server.connect()
            assert server.process.stdout.readline() == "held\n"
            screen.close()
            assert server.process.stdout.readline() == "released\n"
