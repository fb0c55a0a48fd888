"""The simulation's own books for one table: what was acknowledged, who won, and who is who."""

from collections import Counter

from cheatparty.game.events import (
    Allowed,
    Challenged,
    Guessed,
    Lifted,
    Passed,
    Played,
    PlayedAhead,
    WentOut,
)

EVENT_OF = {
    "play": Played,
    "pass": Passed,
    "allow": Allowed,
    "challenge": Challenged,
    "lift": Lifted,
    "guess": Guessed,
    "play_next": PlayedAhead,
    "pass_next": PlayedAhead,
}


class Ledger:
    def __init__(self):
        self.acknowledged = []
        self.version = 0
        self.wins = Counter()
        self.ids = {}  # By token.
        self.earners = {}  # For each finished game, whose each hand was. None if they were removed.
        self.match_games = []

    def note_command(self, scene, token_hash, command):
        """It was accepted at this scene."""
        do, room = command["do"], scene.room
        if do in EVENT_OF:
            sender = room.holder_of(token_hash).id
            who = sender if do == "guess" else room.hand_of(sender)
            self.acknowledged.append((room.game, EVENT_OF[do], command["turn"], who))
        elif do == "reset_score":
            self.wins.clear()
        elif do == "afresh":
            self.wins.clear()
            self.ids.clear()
            self.match_games = []
        elif do == "approve":
            self.ids.clear()
        elif do == "match" and room.running_match is None:
            self.match_games = []

    def note_result(self, scene):
        game = scene.game
        if game is None or not game.winners or game.id in self.earners:
            return
        ids = [None if each.standing == "removed" else each.id for each in scene.room.seats]
        self.earners[game.id] = ids
        self.wins.update(ids[hand] for hand in game.winners)
        if game.in_match:
            self.match_games.append(game.id)

    def check_versions(self, table):
        assert table.version >= self.version, "the version fell"
        self.version = table.version

    def check_wins(self, room):
        for person in room.known:
            assert person.wins == self.wins[person.id], "a win changed hands"
            if person.token_hash:
                known_as = self.ids.setdefault(person.token_hash, person.id)
                assert known_as == person.id, "a token became someone else"

    def check_standings(self, match, log_of):
        assert match["played"] == len(self.match_games), "the standings differ from a recount"
        points = Counter()
        for game in self.match_games:
            log, ids = log_of(game), self.earners[game]
            worth = 2 if match["over"] and game == self.match_games[-1] else 1
            places = log[-1].places
            for place, tied in enumerate(places):
                for hand in tied:
                    points[ids[hand]] += worth * sum(map(len, places[place + 1 :]))
            for first in [event for event in log if isinstance(event, WentOut)][:1]:
                points[ids[first.seat]] += worth * 2
        shown = [each["points"] for each in match["standings"]]
        recount = [each["start"] + points[each["id"]] for each in match["standings"]]
        assert shown == recount, "the standings differ from a recount"
        if match["over"] and match["decisive_final"]:
            final, standing = self.match_games[-1], {each["id"] for each in match["standings"]}
            winners = {self.earners[final][hand] for hand in log_of(final)[-1].places[0]}
            assert set(match["champions"]) <= (winners & standing or standing), "a wrong champion"
            shown = [each["points"] for each in match["standings"] if each["id"] not in winners]
            shown = shown if winners & standing else shown[1:]
        assert shown == sorted(shown, reverse=True), "the standings differ from a recount"

    def check_acknowledged(self, stored, log_of):
        """A game that was cancelled, or had no result, is rightly gone."""
        assert len(set(self.acknowledged)) == len(self.acknowledged), "a command counted twice"
        for game in {game for game, *_ in self.acknowledged}:
            if game == stored.room.game or game in self.earners:
                log = stored.log if game == stored.room.game else log_of(game)
                recorded = {
                    (game, type(event), event.turn, getattr(event, event.__struct_fields__[1]))
                    for event in log or ()
                    if type(event) in EVENT_OF.values()
                }
                sent = {each for each in self.acknowledged if each[0] == game}
                assert recorded >= sent, "an acknowledged command was lost"
