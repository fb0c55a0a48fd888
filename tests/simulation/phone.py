"""A screen that checks each message as it is sent, against the table at that moment."""

import re
from collections import Counter

from msgspec import json

from cheatparty.party.tables import hash_token
from tests.evening import Device, changed, token_of

CARD = re.compile(r'"([2-9TJQKA][SHDC]|XX)"')
HASH = re.compile(r'"[0-9a-f]{48}')


class Phone(Device):
    def __init__(self, tables, name, code, *, changes=False, **auth):
        """One that takes changes has a twin tab, which is sent whole views."""
        self.table = tables.find(code)
        self.token_hash = name and hash_token(token_of(name))
        self.complaints = []  # A table would catch an exception that was raised as it sends.
        self.has_had_a_change = False  # Until then, its twin's first view may be a version older.
        self.twin = Phone(tables, name, code, **auth) if changes else None
        auth |= {"table": code, "changes": changes}
        super().__init__(tables, name and token_of(name), **auth)

    @property
    def you(self):
        return self.view["you"] or {"can": [], "host": False, "dealt": None, "seat": None}

    def close(self):
        super().close()
        if self.twin:
            self.twin.close()

    def fall_silent(self):
        self.is_silent = True
        if self.twin:
            self.twin.fall_silent()

    def _receive(self, name, body):
        if not self._may_see(body):
            self.complaints.append("a hidden card was sent")
        if HASH.search(body):  # A Showdown's secret is one too.
            self.complaints.append("a token or its hash was sent")
        if name == "view":
            self.views = [json.decode(body)]
        elif name == "change":
            self._take(json.decode(body))

    def _take(self, change):
        view, you = self.view, self.view["you"]
        repeats = [name for name in change if view[name] == change[name]]
        if you and change.get("you"):
            repeats += [name for name in change["you"] if you[name] == change["you"][name]]
        for seat, news in change["seats"].items() if isinstance(change.get("seats"), dict) else ():
            repeats += [name for name in news if view["seats"][int(seat)][name] == news[name]]
        if repeats:
            self.complaints.append(f"a change repeated {repeats}")
        self.views, self.has_had_a_change = [changed(view, change)], True

    def _may_see(self, body):
        room, game = self.table.scene.room, self.table.scene.game
        if game and game.phase == "over":
            return True
        visible = Counter()
        me = room.holder_of(self.token_hash)
        if game and me and me.id in room.dealt:
            # A card can also be listed as picked up, and as waiting to be played.
            visible.update(game.hands[room.hand_of(me.id)] * 3)
            if game.challenge and game.challenge.challenger == room.hand_of(me.id):
                visible.update(game.challenge.paid)
        if game and game.phase == "reveal":
            visible.update(game.play.cards)
        return not Counter(CARD.findall(body)) - visible
