"""The short party that is held on every platform."""

import re

import requests

from tests.evening import token_of
from tests.server import PATIENCE_S, wait_until

NAMES = ("Zoë", "Ben", "美咲")


def hold_a_party(server):
    """Every page is served with its files, and a game is played, stored and replayed."""
    game = play_a_game(server)
    for path in ("/", "/tv", "/history", f"/games/{game}"):
        page = fetch(server, path).text
        files = re.findall(r'(?:src|href)="(/static/[^"]+)"', page)
        types = {fetch(server, file).headers["Content-Type"].partition(";")[0] for file in files}
        assert {"text/javascript", "text/css"} <= types
    assert fetch(server, "/history.json").json()["games"][0]["id"] == game
    assert fetch(server, f"/games/{game}.json").json()
    assert fetch(server, "/network").json()["origin"] == server.origin
    assert "<svg" in fetch(server, "/qr.svg").text


def play_a_game(server):
    """One play is challenged, and then a whole hand is let go. Gives the game's id."""
    phones = [server.connect(token_of(name)) for name in NAMES]
    for name, phone in zip(NAMES, phones, strict=True):
        phone.must("join", name=name)
    phones[0].must("rules", rules={"reveal_s": 0, "challenge_s": 30})
    phones[0].must("start")

    def play(count):
        """Gives the turn, and the other two."""
        wait_until(lambda: phones[0].view["phase"] == "play")
        player = phones[phones[0].view["to_play"]]
        view = player.view
        player.must("play", turn=view["turn"], cards=view["you"]["hand"][:count])
        return view["turn"], [phone for phone in phones if phone is not player]

    turn, others = play(1)
    others[0].must("challenge", turn=turn)
    turn, others = play(52)
    for phone in others:
        phone.must("allow", turn=turn)
    wait_until(lambda: phones[0].view["phase"] == "over")
    return phones[0].view["game"]


def fetch(server, path):
    response = requests.get(server.url + path, timeout=PATIENCE_S)
    response.raise_for_status()
    return response


def is_serving(url):
    try:
        return requests.get(f"{url}/health", timeout=PATIENCE_S).ok
    except requests.ConnectionError:
        return False
