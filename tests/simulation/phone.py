"""A screen that checks each message as it is sent, against the table at that moment."""

import re
from collections import Counter

from msgspec import json

from cheatparty.party.tables import hash_token
from tests.evening import Device, token_of

CARD = re.compile(r'"([2-9TJQKA][SHDC]|XX)"')
HASH = re.compile(r'"[0-9a-f]{48}')


class Phone(Device):
    def __init__(self, tables, name, code):
        self.table = tables.find(code)
        self.token_hash = name and hash_token(token_of(name))
        super().__init__(tables, name and token_of(name), table=code)

    @property
    def you(self):
        return self.view["you"] or {"can": [], "host": False, "dealt": None, "seat": None}

    def _receive(self, name, body):
        room, game = self.table.scene.room, self.table.scene.game
        visible = Counter()
        me = room.holder_of(self.token_hash)
        if game and me and me.id in room.dealt:
            # A card can also be listed as picked up, and as waiting to be played.
            visible.update(game.hands[room.hand_of(me.id)] * 3)
            if game.challenge and game.challenge.challenger == room.hand_of(me.id):
                visible.update(game.challenge.paid)
        if game and game.phase == "reveal":
            visible.update(game.play.cards)
        if not (game and game.phase == "over"):
            assert not Counter(CARD.findall(body)) - visible, "a hidden card was sent"
        assert not HASH.search(body), "a token or its hash was sent"
        if name == "view":
            self.views = [json.decode(body)]
