"""A game on a real server: one phone page behind a relay, and two players who are plain clients."""

import re

from tests.browser.guests import BETWEEN_TAPS_MS
from tests.evening import token_of
from tests.server import wait_until

NAMES = ("Fox", "Bear", "Hare")  # The page is the last one's.


class Seated:
    seat = 2

    def __init__(self, windows, server, relay, **rules):
        self.tv = server.connect()  # Or the phone would carry the show.
        self.players = [server.connect(token_of(name)) for name in NAMES]
        for player, name in zip(self.players, NAMES, strict=True):
            player.must("join", name=name)
        self.host = self.players[0]
        self.host.must("rules", rules={"reveal_s": 0, **rules})
        self.host.must("start")

        self.phone, self.sockets = windows.new((375, 667), has_touch=True), []
        cookie = {"name": "cheat_party_token", "value": token_of(NAMES[-1]), "url": relay.origin}
        self.phone.context.add_cookies([cookie])
        self.phone.on("websocket", lambda socket: self.sockets.append(socket))
        self.phone.goto(relay.origin)
        self.shows(self.host.view["turn"], "play")

    def keep_alive(self):
        """A plain client answers the server's pings only while it reads."""
        for client in (self.tv, *self.players):
            client.must("ping")

    def shows(self, turn, phase):
        here = f'[data-turn="{turn}"][data-phase="{phase}"][data-online="true"]'
        self.phone.wait_for_selector(here, state="attached")

    def tap(self, name):
        self.phone.get_by_role("button", name=re.compile(f"^{name}")).tap()

    def open_a_claim(self):
        """Plays on until Bear has made a claim and the page shows it. Its turn."""
        turn = self._until_the_turn_of(1)
        self._play()
        self.shows(turn, "challenge")
        self.phone.wait_for_timeout(BETWEEN_TAPS_MS)
        return turn

    def until_the_phones_turn(self):
        turn = self._until_the_turn_of(self.seat)
        self.shows(turn, "play")
        return turn

    def let_the_host_call(self):
        self.host.must("challenge", turn=self.host.view["turn"])

    def challenger_of(self, turn):
        """Once that turn is over."""
        wait_until(lambda: self.host.view["turn"] > turn)
        return next(each["challenger"] for each in self.host.view["recent"] if each["turn"] == turn)

    def _until_the_turn_of(self, seat):
        """Every play on the way is challenged, which needs no answer from the page."""
        while True:
            self.keep_alive()
            view = self.host.view
            if view["phase"] == "over":
                self.host.must("start")
            elif view["phase"] == "challenge":
                self.players[view["to_play"] == 0].must("challenge", turn=view["turn"])
            elif view["phase"] == "play" and view["to_play"] == seat:
                return view["turn"]
            elif view["phase"] == "play":
                self._play()

    def _play(self):
        view = self.host.view
        player = self.players[view["to_play"]]
        player.must("play", turn=view["turn"], cards=player.view["you"]["hand"][:1])
