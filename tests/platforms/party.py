"""The short party that is held on every platform."""

import re

import requests

from cheatparty.game.house_rules import PRESETS
from tests.evening import token_of
from tests.server import PATIENCE_S, wait_until

NAMES = ("Zoë", "Ben", "美咲")


def hold_a_party(server):
    """Every page is served with its files, and every game is played, stored and replayed."""
    games = play_every_game(server)
    for path in ("/", "/tv", "/history", f"/games/{games[0]}"):
        page = fetch(server, path).text
        files = re.findall(r'(?:src|href)="(static/[^"]+)"', page)
        types = {
            fetch(server, f"/{file}").headers["Content-Type"].partition(";")[0] for file in files
        }
        assert {"text/javascript", "text/css"} <= types
    assert {game["id"] for game in fetch(server, "/history.json").json()["games"]} == set(games)
    assert [fetch(server, f"/games/{game}.json").json()["preset"] for game in games] == [*PRESETS]
    assert fetch(server, "/network").json()["origin"] == server.origin
    assert "<svg" in fetch(server, "/qr.svg").text


def play_every_game(server):
    """Gives their ids."""
    phones = [server.connect(token_of(name)) for name in NAMES]
    for name, phone in zip(NAMES, phones, strict=True):
        phone.must("join", name=name)
    phones[0].must("rules", rules={"reveal_s": 0, "challenge_s": 30})
    return [play_a_game(phones, preset) for preset in PRESETS]


def play_a_game(phones, preset):
    host = phones[0]
    host.must("rules", preset=preset)
    host.must("start")
    first_turn = host.view["turn"]

    def is_over():
        for phone in phones:
            if move := quickest_move(phone.view, first_turn):
                phone.must(**move)
        return host.view["phase"] == "over"

    wait_until(is_over)
    assert host.view["result"]["preset"] == preset
    return host.view["game"]


def quickest_move(view, first_turn):
    """It calls a game's first play, and every play of a Showdown, and lets the rest go."""
    you, turn = view["you"], view["turn"]
    if "play" in you["can"]:
        cards = you["hand"][: view["rules"]["max_cards"] or None]
        return {"do": "play", "turn": turn, "cards": cards, "rank": view["ranks"][0]}
    if "challenge" in you["can"]:
        calls = turn == first_turn or view["round"]
        return {"do": "challenge" if calls else "allow", "turn": turn}
    if "lift" in you["can"]:
        return {"do": "lift", "turn": turn, "dish": view["seats"][you["seat"]]["dishes"][0]}
    return None


def fetch(server, path):
    response = requests.get(server.url + path, timeout=PATIENCE_S)
    response.raise_for_status()
    return response


def is_serving(url):
    try:
        return requests.get(f"{url}/health", timeout=PATIENCE_S).ok
    except requests.ConnectionError:
        return False
